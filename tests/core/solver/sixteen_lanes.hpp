#pragma once

#include "core/solver/kernels.hpp"

namespace yams::test {

// The kernel at the width of AVX-512, from ordinary instructions, so that any CPU tests that width.
extern const solver::Kernels kSixteenPortableLanes;

}  // namespace yams::test
