// Games for the tests of the bots and of the review.
#pragma once

#include <stdexcept>
#include <vector>

#include "core/bots/bots.hpp"
#include "core/rules/first_presets.hpp"
#include "tests/core/solver/solved.hpp"
#include "tests/support/boxes.hpp"

namespace yams::test {

inline void must(std::optional<Refusal> refusal) {
  if (refusal) throw std::logic_error("a legal move was refused");
}

inline Match newMatch(const Rules& rules, int playerCount, Seed seed) {
  return Match({.rules = rules, .players = std::vector<Player>(playerCount), .seed = seed});
}

inline Match playedBy(const std::vector<BotLevel>& levels, const Rules& rules, Seed seed) {
  const solver::Bots bots(exactWorth(rules));
  Match match = newMatch(rules, static_cast<int>(levels.size()), seed);
  while (!match.game().finished()) bots.playTurn(levels[match.game().seat()], match);
  return match;
}

// A game of Yam's in which the players are level, with only Chance left. The first of them then
// score these dice in it.
inline Game downToChance(int playerCount, const std::vector<Dice>& lastTurns) {
  Game game(yamsRules(), playerCount);
  for (const Box box : yamsRules().boxSet().without(test::kChance)) {
    for (Seat seat = 0; seat < playerCount; ++seat) {
      must(game.play(Hand::entered({1, 2, 3, 4, 5}), box));
    }
  }
  for (const Dice& dice : lastTurns) must(game.play(Hand::entered(dice), test::kChance));
  return game;
}

}  // namespace yams::test
