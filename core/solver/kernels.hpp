// The code that is built once for each instruction set, as the rest of the core calls it.
#pragma once

namespace yams::solver {

struct Row;

struct Kernels {
  int laneCount;

  // Solves the slots from `begin` to `end` of a row, which do not depend on each other.
  void (*solveSlots)(const Row& row, int begin, int end);
};

extern const Kernels kKernelsScalar;
extern const Kernels kKernels128;
extern const Kernels kKernelsAvx2;
extern const Kernels kKernelsAvx512;

}  // namespace yams::solver
