#include "core/yams/game.hpp"

namespace yams {

Game::Game(const RuleSet& rules, int playerCount) : board_(rules, playerCount) {
  turns_.reserve(board_.turnsInGame());
}

std::optional<Points> Game::offer(Box box) const {
  if (whyNot(box)) return std::nullopt;
  return board_.worth(hand_, box);
}

std::optional<Refusal> Game::roll(const Dice& dice) {
  return finished() ? Refusal::GameOver : hand_.roll(dice);
}

std::optional<Refusal> Game::reroll(const Dice& keep, const Dice& dice) {
  return finished() ? Refusal::GameOver : hand_.reroll(keep, dice);
}

std::optional<Refusal> Game::take(const Hand& hand) {
  if (finished()) return Refusal::GameOver;
  hand_ = hand;
  return std::nullopt;
}

std::optional<Refusal> Game::score(Box box) { return play(hand_, box); }

std::optional<Refusal> Game::play(const Hand& hand, Box box) {
  if (const auto refusal = board_.refusal(hand, box)) return refusal;
  turns_.push_back({hand, box, board_.step(hand, box)});
  hand_ = {};
  return std::nullopt;
}

std::optional<Refusal> Game::undo() {
  if (turns_.empty()) return Refusal::NothingToUndo;
  hand_ = turns_.back().hand;
  turns_.pop_back();

  // The cards are filled again from the log, so that nothing of the undone turn lingers in them.
  board_ = Scoreboard(rules(), playerCount());
  for (const Turn& turn : turns_) board_.step(turn.hand, turn.box);
  return std::nullopt;
}

}  // namespace yams
