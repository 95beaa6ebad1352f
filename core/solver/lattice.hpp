// The 462 multisets of 0 to 5 dice, each linked to those with one die more or fewer: the 252 rolls,
// and the 210 ways to keep part of one.
//
// A multiset is a low half (its faces 1 to 3) and a high half (4 to 6). The nodes that share a low
// half form a block, in the order of their high halves. So taking a die away always leads to an
// earlier node, and a pass over the lattice is the same short code for every block of a size.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/yams/dice.hpp"

namespace yams::solver {

using Node = std::uint16_t;

inline constexpr int kNodeCount = 462;
inline constexpr int kRollCount = 252;
inline constexpr int kHalfFaces = kFaceCount / 2;

// Halves are numbered by size. This is the first one with `size` dice.
constexpr int firstHalf(int size) { return size * (size + 1) * (size + 2) / 6; }

inline constexpr int kHalfCount = firstHalf(kDiceCount + 1);

// The number of the half that shows its three faces this many times.
constexpr int halfOf(int first, int second, int third) {
  return firstHalf(first + second + third) + (second + third) * (second + third + 1) / 2 + third;
}

struct Half {
  std::array<std::uint8_t, kHalfFaces> count{};
  std::array<std::uint8_t, kHalfFaces> more{};   // The halves with one die more.
  std::array<std::uint8_t, kHalfFaces> fewer{};  // Those with one die fewer: `faces` of them.
  std::uint8_t faces = 0;                        // How many different faces it shows.
  std::uint8_t orders = 0;                       // In how many orders its dice can fall.
  Node block = 0;                                // The first node whose low half this is.
};

constexpr int factorial(int n) { return n == 0 ? 1 : n * factorial(n - 1); }

inline constexpr std::array<Half, kHalfCount> kHalves = [] {
  std::array<Half, kHalfCount> halves{};
  int block = 0;
  for (int size = 0; size <= kDiceCount; ++size) {
    for (int a = size; a >= 0; --a) {
      for (int b = size - a, c = 0; b >= 0; --b, ++c) {
        Half& half = halves[halfOf(a, b, c)];
        for (int face = 0; face < kHalfFaces; ++face) {
          std::array count{a, b, c};
          half.count[face] = count[face]++;
          half.more[face] = halfOf(count[0], count[1], count[2]);
          count[face] -= 2;
          if (count[face] >= 0) half.fewer[half.faces++] = halfOf(count[0], count[1], count[2]);
        }
        half.orders = factorial(size) / (factorial(a) * factorial(b) * factorial(c));
        half.block = block;
        block += firstHalf(kDiceCount - size + 1);
      }
    }
  }
  return halves;
}();

constexpr Node nodeOf(const Dice& dice) {
  return kHalves[halfOf(dice.count(1), dice.count(2), dice.count(3))].block +
         halfOf(dice.count(4), dice.count(5), dice.count(6));
}

class Lattice {
 public:
  Lattice();

  // In ascending order.
  const Dice& dice(Node node) const { return dice_[node]; }

  // The nodes of five dice, in ascending order. A roll's place here is its rank.
  std::span<const Node, kRollCount> rolls() const { return rolls_; }

  // What may be kept of a roll, from four dice down to none.
  std::span<const Node> keepsOf(Node roll) const {
    return {keeps_.data() + firstKeep_[roll], keeps_.data() + firstKeep_[roll + 1]};
  }

 private:
  void addKeepsOf(Node roll);

  std::array<Dice, kNodeCount> dice_;
  std::array<Node, kRollCount> rolls_{};
  std::array<std::uint16_t, kNodeCount + 1> firstKeep_{};
  std::vector<Node> keeps_;
};

const Lattice& lattice();

}  // namespace yams::solver
