// Chance as a pure function of a seed. The standard distributions differ between libraries, so
// they would give other dice in WASM than natively. Saved games depend on every bit here.
#pragma once

#include <cstdint>
#include <limits>

namespace yams {

using Seed = std::uint64_t;

// One step of SplitMix64: a bijection in which every input bit reaches every output bit.
constexpr std::uint64_t mix(std::uint64_t x) {
  x += 0x9e3779b97f4a7c15;
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
  x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
  return x ^ (x >> 31);
}

// The seed of the independent stream that `index` names within `seed`.
constexpr Seed derive(Seed seed, std::uint64_t index) { return mix(mix(seed) ^ index); }

// A number in [0, bound) from well-mixed bits. The incomplete last block of values is drawn again,
// so that no number is favoured.
constexpr std::uint32_t uniformBelow(std::uint32_t bound, std::uint64_t bits) {
  const std::uint64_t limit = std::numeric_limits<std::uint64_t>::max() / bound * bound;
  while (bits >= limit) bits = mix(bits);
  return static_cast<std::uint32_t>(bits % bound);
}

}  // namespace yams
