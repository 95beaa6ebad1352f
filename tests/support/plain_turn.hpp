// A turn solved the plain way, under any rules, for the plan and the learned value to be checked
// against. It asks the game itself what is allowed and what it scores.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "core/game/cell_rules.hpp"
#include "core/solver/turn_action.hpp"

namespace yams::test {

// The final total to expect from a card, before its next turn.
using CardValue = std::function<double(const ScoreCard&)>;

class PlainTurn {
 public:
  struct Valued {
    solver::Action action;
    double value;
  };

  PlainTurn(ScoreCard card, CardValue after);

  // Every action that the game allows, with the final total that it leads to.
  std::vector<Valued> actions(const Hand& hand, std::optional<Cell> called);

  double beforeRolling();

 private:
  double ofRoll(const Hand& hand, std::optional<Cell> called);
  double ofKeep(const Hand& hand, const Dice& kept, std::optional<Cell> called);
  double ofCell(const Dice& dice, Cell cell, Mark mark);

  ScoreCard card_;
  CardValue after_;
  std::map<std::tuple<int, int, int, int>, double> known_;
};

}  // namespace yams::test
