#include "core/solver/isa/instantiate.hpp"

namespace yams::solver {

constinit const Kernels kKernels128 = instantiate<Lanes<4>>();

}  // namespace yams::solver
