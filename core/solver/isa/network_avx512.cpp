#include "core/solver/network_kernel.hpp"

namespace yams::solver {

constinit const NetworkKernels kNetworkAvx512 = network::instantiate<Lanes<16>>();

}  // namespace yams::solver
