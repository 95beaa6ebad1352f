#include "core/solver/isa/instantiate.hpp"

namespace yams::solver {

constinit const Kernels kKernelsAvx2 = instantiate<Lanes<8>>();

}  // namespace yams::solver
