#include "tests/support/random_play.hpp"

#include <stdexcept>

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

Box randomBox(const Game& game, Random& random) {
  std::vector<Box> allowed;
  for (const Box box : game.rules().boxes()) {
    if (game.offer(box)) allowed.push_back(box);
  }
  return allowed[random.below(static_cast<int>(allowed.size()))];
}

}  // namespace

void playRandomMove(Match& match, Random& random) {
  const Hand& hand = match.game().hand();
  std::optional<Refusal> refusal;
  if (hand.empty()) {
    refusal = match.enter(randomDice(random));
  } else if (hand.rerollsLeft() > 0 && random.below(4) != 0) {
    refusal = match.keep(randomKeep(hand.dice(), random));
  } else {
    refusal = match.score(randomBox(match.game(), random));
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
