#include "core/solver/network_kernel.hpp"

namespace yams::solver {

constinit const NetworkKernels kNetworkAvx2 = network::instantiate<Lanes<8>>();

}  // namespace yams::solver
