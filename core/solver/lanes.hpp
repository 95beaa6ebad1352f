// The vector type that kernels are written over. The compiler maps it to the target's registers.
#pragma once

#include <cstring>

namespace yams::solver {

template <int kCount>
struct LanesOf {
  using Type [[gnu::vector_size(kCount * sizeof(float))]] = float;
};

template <>
struct LanesOf<1> {
  using Type = float;
};

template <int kCount>
using Lanes = typename LanesOf<kCount>::Type;

template <class Vector>
inline constexpr int kLaneCount = sizeof(Vector) / sizeof(float);

// Written so that it is one instruction: maxps on x86, and pmax in WASM.
template <class Vector>
Vector larger(Vector a, Vector b) {
  return a < b ? b : a;
}

template <class Vector>
Vector load(const float* from) {
  Vector lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

template <class Vector>
void store(float* to, Vector lanes) {
  std::memcpy(to, &lanes, sizeof lanes);
}

}  // namespace yams::solver
