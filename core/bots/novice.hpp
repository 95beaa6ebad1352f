// The player who has just learnt the rules. It settles for a fair score too soon, and else
// collects the face that it has most of. It gives no thought to the bonus or to later turns.
#pragma once

#include <array>
#include <optional>

#include "core/game/cell_rules.hpp"
#include "core/solver/turn_action.hpp"

namespace yams::solver {

class Novice {
 public:
  // `rules` must outlive this.
  explicit Novice(const Rules& rules);

  Action best(const TurnState& turn) const;

 private:
  struct Offer {
    Cell cell;
    int points = -1;  // Where no cell takes the dice.
  };

  Offer bestOffer(const TurnState& turn) const;
  std::optional<Cell> worthCalling(const TurnState& turn, bool hasOtherUse) const;
  Dice worthKeeping(const Dice& dice, BoxSet wanted, const Offer& offer) const;

  const Rules* rules_;
  std::array<BoxSet, kFaceCount> paying_;  // By face: the boxes in which five of it score.
  BoxSet ofPairs_;
};

}  // namespace yams::solver
