#include "core/solver/isa/instantiate.hpp"

namespace yams::solver {

constinit const Kernels kKernelsScalar = instantiate<Lanes<1>>();

}  // namespace yams::solver
