#include "core/game/game.hpp"

namespace yams {

Game::Game(const Rules& rules, int playerCount) : board_(rules, playerCount) {
  turns_.reserve(board_.turnsInGame());
}

std::optional<Points> Game::offer(Cell cell, Mark mark) const {
  if (whyNot(cell, mark)) return std::nullopt;
  return board_.worth(hand_, cell, mark);
}

std::optional<Refusal> Game::whyNot(Cell cell, Mark mark) const {
  if (const auto idle = board_.whyIdle(hand_)) return idle;
  return whyNotFilled({board_.card(), hand_, called_}, cell, mark);
}

std::optional<Refusal> Game::whyNotCall(Cell cell) const {
  if (const auto idle = board_.whyIdle(hand_)) return idle;
  return whyNotCalled({board_.card(), hand_, called_}, cell);
}

std::optional<Refusal> Game::roll(const Dice& dice) {
  return finished() ? Refusal::GameOver : hand_.roll(dice);
}

std::optional<Refusal> Game::reroll(const Dice& keep, const Dice& dice) {
  return finished() ? Refusal::GameOver : hand_.reroll(keep, dice);
}

std::optional<Refusal> Game::call(Cell cell) {
  if (const auto refusal = whyNotCall(cell)) return refusal;
  called_ = cell;
  return std::nullopt;
}

std::optional<Refusal> Game::take(const Hand& whole, std::optional<Cell> itsCall) {
  if (finished()) return Refusal::GameOver;
  if (const auto refusal = whyCallIsFalse({board_.card(), whole, itsCall})) return refusal;
  hand_ = whole;
  called_ = itsCall;
  return std::nullopt;
}

std::optional<Refusal> Game::score(Cell cell, Mark mark) {
  const auto refusal = whyNot(cell, mark);
  if (!refusal) endTurn(hand_, cell, mark);
  return refusal;
}

std::optional<Refusal> Game::play(const Hand& whole, Cell cell, Mark mark) {
  const auto refusal = board_.refusal(whole, cell, mark);
  if (!refusal) endTurn(whole, cell, mark);
  return refusal;
}

void Game::endTurn(const Hand& whole, Cell cell, Mark mark) {
  turns_.push_back({whole, cell, board_.step(whole, cell, mark), mark});
  hand_ = {};
  called_.reset();
}

std::optional<Refusal> Game::undo() {
  if (called_ && hand_.rolls().size() == 1) {
    called_.reset();
    return std::nullopt;
  }
  if (turns_.empty()) return Refusal::NothingToUndo;
  hand_ = turns_.back().hand;
  called_ = impliedCall(rules(), hand_, turns_.back().cell, turns_.back().mark);
  turns_.pop_back();

  // The cards are filled again from the log, so that nothing of the undone turn lingers in them.
  board_ = Scoreboard(rules(), playerCount());
  for (const Turn& turn : turns_) board_.step(turn.hand, turn.cell, turn.mark);
  return std::nullopt;
}

}  // namespace yams
