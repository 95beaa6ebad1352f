// Each file of this folder builds the kernels with one instruction set's compiler flags.
//
// The linker keeps any one copy of an inline function. If it kept one from the AVX2 file, the
// program would crash on an older CPU. So every entry point is flattened, leaving no such copy.
#pragma once

#include "core/solver/kernel.hpp"
#include "core/solver/kernels.hpp"

namespace yams::solver {

template <auto kKernel, class... Arguments>
[[gnu::flatten]] static void flattened(Arguments... arguments) {
  kKernel(arguments...);
}

template <class Vector>
consteval Kernels instantiate() {
  return {.laneCount = kLaneCount<Vector>, .solveSlots = flattened<solveSlots<Vector>>};
}

}  // namespace yams::solver
