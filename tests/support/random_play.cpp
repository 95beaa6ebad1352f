#include "tests/support/random_play.hpp"

#include <stdexcept>
#include <vector>

namespace yams::test {
namespace {

// One roll in eight is five alike, so that jokers come up.
Dice randomDice(Random& random) {
  const bool alike = random.below(8) == 0;
  Dice dice{1 + random.below(kFaceCount)};
  while (!dice.isWholeRoll()) dice.add(alike ? dice[0] : 1 + random.below(kFaceCount));
  return dice;
}

Dice randomKeep(const Dice& dice, Random& random) {
  const int kept = random.below((1 << kDiceCount) - 1);
  Dice keep;
  for (int i = 0; i < kDiceCount; ++i) {
    if ((kept >> i & 1) != 0) keep.add(dice[i]);
  }
  return keep;
}

std::vector<Cell> cellsWhere(const Game& game, auto allows) {
  std::vector<Cell> cells = game.rules().cells();
  std::erase_if(cells, [&](Cell cell) { return !allows(cell); });
  return cells;
}

Cell anyOf(const std::vector<Cell>& cells, Random& random) {
  return cells.at(random.below(static_cast<int>(cells.size())));
}

// Under the three first presets it never strikes, so that their games stay in format 1.
std::optional<Refusal> endTurn(Match& match, Random& random) {
  const Game& game = match.game();
  const auto scores = cellsWhere(game, [&](Cell cell) { return !game.whyNot(cell); });
  if (firstPreset(game.rules()) == nullptr) {
    const auto strikes =
        cellsWhere(game, [&](Cell cell) { return !game.whyNot(cell, Mark::Struck); });
    if (scores.empty() || (!strikes.empty() && random.below(6) == 0)) {
      return match.score(anyOf(strikes, random), Mark::Struck);
    }
  }
  return match.score(anyOf(scores, random));
}

}  // namespace

void playRandomMove(Match& match, Random& random) {
  const Hand& hand = match.game().hand();
  const auto calls =
      cellsWhere(match.game(), [&](Cell cell) { return !match.game().whyNotCall(cell); });
  std::optional<Refusal> refusal;
  if (hand.empty()) {
    refusal = match.enter(randomDice(random));
  } else if (!calls.empty() && random.below(4) == 0) {
    refusal = match.call(anyOf(calls, random));
  } else if (hand.rerollsLeft() > 0 && random.below(4) != 0) {
    refusal = match.keep(randomKeep(hand.dice(), random));
  } else {
    refusal = endTurn(match, random);
  }
  if (refusal) throw std::logic_error("a legal move was refused");
}

Match randomMatch(const Rules& rules, int playerCount, Seed seed) {
  Setup setup{.rules = rules, .players = {}, .seed = seed, .code = "test", .date = "2026-01-31"};
  for (int i = 1; i <= playerCount; ++i) setup.players.push_back({"P" + std::to_string(i)});
  Match match(setup);
  Random random(mix(seed));
  while (!match.game().finished()) playRandomMove(match, random);
  return match;
}

}  // namespace yams::test
