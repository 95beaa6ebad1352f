#include "core/solver/isa/instantiate.hpp"

namespace yams::solver {

constinit const Kernels kKernelsAvx512 = instantiate<Lanes<16>>();

}  // namespace yams::solver
