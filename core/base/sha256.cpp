#include "core/base/sha256.hpp"

#include <string>

namespace yams {
namespace {

using HashWords = std::array<std::uint32_t, 8>;

constexpr std::size_t kHashBlockBytes = 64;

// The first 32 bits after the point, in the square roots and the cube roots of the first primes.
constexpr HashWords kSquareRoots{0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a,
                                 0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19};
constexpr std::array<std::uint32_t, 64> kCubeRoots{
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2};

constexpr std::uint32_t rotated(std::uint32_t word, int bits) {
  return word >> bits | word << (32 - bits);
}

void absorb(HashWords& hash, std::string_view block) {
  std::array<std::uint32_t, kCubeRoots.size()> schedule{};
  for (std::size_t i = 0; i < kHashBlockBytes; ++i) {
    schedule[i / 4] = schedule[i / 4] << 8 | static_cast<std::uint8_t>(block[i]);
  }
  for (std::size_t i = kHashBlockBytes / 4; i < schedule.size(); ++i) {
    const std::uint32_t early = schedule[i - 15];
    const std::uint32_t late = schedule[i - 2];
    schedule[i] = schedule[i - 16] + (rotated(early, 7) ^ rotated(early, 18) ^ early >> 3) +
                  schedule[i - 7] + (rotated(late, 17) ^ rotated(late, 19) ^ late >> 10);
  }

  HashWords words = hash;
  for (std::size_t i = 0; i < schedule.size(); ++i) {
    const auto [a, b, c, d, e, f, g, h] = words;
    const std::uint32_t choice = h + (rotated(e, 6) ^ rotated(e, 11) ^ rotated(e, 25)) +
                                 ((e & f) ^ (~e & g)) + kCubeRoots[i] + schedule[i];
    const std::uint32_t majority =
        (rotated(a, 2) ^ rotated(a, 13) ^ rotated(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    words = {choice + majority, a, b, c, d + choice, e, f, g};
  }
  for (std::size_t i = 0; i < hash.size(); ++i) hash[i] += words[i];
}

// The bytes, a set bit, zeros, and their length in bits, in whole blocks.
std::string paddedForHash(std::string_view bytes) {
  constexpr std::size_t kLengthBytes = 8;
  std::string padded = std::string(bytes) + '\x80';
  while ((padded.size() + kLengthBytes) % kHashBlockBytes != 0) padded += '\0';
  const std::uint64_t bits = std::uint64_t{bytes.size()} * 8;
  for (int shift = 56; shift >= 0; shift -= 8) padded += static_cast<char>(bits >> shift);
  return padded;
}

}  // namespace

Digest sha256Of(std::string_view bytes) {
  const std::string padded = paddedForHash(bytes);
  HashWords hash = kSquareRoots;
  for (std::size_t start = 0; start < padded.size(); start += kHashBlockBytes) {
    absorb(hash, std::string_view(padded).substr(start, kHashBlockBytes));
  }
  Digest digest{};
  for (std::size_t i = 0; i < digest.size(); ++i) {
    digest[i] = static_cast<std::uint8_t>(hash[i / 4] >> (24 - i % 4 * 8));
  }
  return digest;
}

}  // namespace yams
