// The one step of the kernel that compilers do not find from portable code.
#pragma once

#include <cstdint>

#if defined(__AVX2__)
#include <immintrin.h>
#endif

#include "core/solver/lanes.hpp"

namespace yams::solver {

// Each lane takes `change` of the lane of `from` at its place. Where that is negative, it is left.
template <class Vector>
void permuteInto(Vector& to, Vector from, const std::int8_t* places, auto change) {
#if defined(__AVX512F__)
  if constexpr (kLaneCount<Vector> == 16) {
    const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(places));
    const __m512i indices = _mm512_maskz_cvtepi8_epi32(0xFFFF, bytes);
    const __mmask16 taken = _mm512_cmpge_epi32_mask(indices, _mm512_setzero_si512());
    const Vector moved = _mm512_maskz_permutexvar_ps(0xFFFF, indices, from);
    to = _mm512_mask_blend_ps(taken, to, change(moved));
    return;
  }
#endif
#if defined(__AVX2__)
  if constexpr (kLaneCount<Vector> == 8) {
    const __m256i indices = _mm256_cvtepi8_epi32(_mm_loadu_si64(places));
    const Vector moved = _mm256_permutevar8x32_ps(from, indices);
    to = _mm256_blendv_ps(change(moved), to, _mm256_castsi256_ps(indices));
    return;
  }
#endif
  Vector moved{};
  for (int lane = 0; lane < kLaneCount<Vector>; ++lane) {
    if (places[lane] >= 0) moved[lane] = from[places[lane]];
  }
  moved = change(moved);
  for (int lane = 0; lane < kLaneCount<Vector>; ++lane) {
    if (places[lane] >= 0) to[lane] = moved[lane];
  }
}

}  // namespace yams::solver
