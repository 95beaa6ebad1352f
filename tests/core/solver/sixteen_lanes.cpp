#include "tests/core/solver/sixteen_lanes.hpp"

#include "core/solver/kernel.hpp"

namespace yams::test {

constinit const solver::Kernels kSixteenPortableLanes{16, solver::solveSlots<solver::Lanes<16>>};

}  // namespace yams::test
