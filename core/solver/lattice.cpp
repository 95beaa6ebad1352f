#include "core/solver/lattice.hpp"

#include <algorithm>

namespace yams::solver {
namespace {

Dice diceOf(const Half& low, const Half& high) {
  Dice dice;
  Face face = 0;
  for (const Half* half : {&low, &high}) {
    for (const int count : half->count) {
      ++face;
      for (int i = 0; i < count; ++i) dice.add(face);
    }
  }
  return dice;
}

Dice withoutDie(const Dice& dice, int place) {
  Dice rest;
  for (int i = 0; i < dice.size(); ++i) {
    if (i != place) rest.add(dice[i]);
  }
  return rest;
}

}  // namespace

Lattice::Lattice() {
  Node node = 0;
  int rank = 0;
  for (int size = 0; size <= kDiceCount; ++size) {
    for (int low = firstHalf(size); low < firstHalf(size + 1); ++low) {
      for (int high = 0; high < firstHalf(kDiceCount - size + 1); ++high, ++node) {
        dice_[node] = diceOf(kHalves[low], kHalves[high]);
        if (dice_[node].isWholeRoll()) {
          rolls_[rank++] = node;
          addKeepsOf(node);
        }
        firstKeep_[node + 1] = keeps_.size();
      }
    }
  }
}

// Breadth first, so that larger keeps come before smaller ones.
void Lattice::addKeepsOf(Node roll) {
  std::size_t next = keeps_.size();
  for (Node from = roll; from != nodeOf({}); from = keeps_[next++]) {
    for (int place = 0; place < dice_[from].size(); ++place) {
      const Node keep = nodeOf(withoutDie(dice_[from], place));
      if (std::count(keeps_.begin() + next, keeps_.end(), keep) == 0) keeps_.push_back(keep);
    }
  }
}

const Lattice& lattice() {
  static const Lattice kLattice;
  return kLattice;
}

}  // namespace yams::solver
