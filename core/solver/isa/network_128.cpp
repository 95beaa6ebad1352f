#include "core/solver/network_kernel.hpp"

namespace yams::solver {

constinit const NetworkKernels kNetwork128 = network::instantiate<Lanes<4>>();

}  // namespace yams::solver
