#include "core/game/game.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace yams {
namespace {

bool isEarlierInLog(const Turn& a, const Turn& b) {
  return std::pair(a.round, a.seat) < std::pair(b.round, b.seat);
}

}  // namespace

Game::Game(const Rules& rules, int playerCount) : board_(rules, playerCount) {
  turns_.reserve(static_cast<std::size_t>(rules.roundCount()) * playerCount);
}

std::optional<int> Game::turnThatFilled(Seat player, Cell cell) const {
  for (int turn = 0; turn < turnCount(); ++turn) {
    if (seatOf(turn) == player && turns_[turn].cell == cell) return turn;
  }
  return std::nullopt;
}

Scoreboard Game::boardBefore(int turn) const {
  Scoreboard before(rules(), playerCount());
  for (int i = 0; i < turn; ++i) before.step(turns_[i]);
  for (Seat player = 0; player < playerCount(); ++player) {
    if (card(player).hasLeft() && before.turnsOf(player) == turnsOf(player)) {
      before.setPresence(player, Presence::Left);
    }
  }
  before.turnTo(turns_[turn].seat);
  return before;
}

std::optional<int> Game::lastTurn() const {
  const Turn underWay{.hand = {}, .cell = {}, .points = {}, .seat = seat(), .round = round()};
  for (int index = turnCount() - 1; index >= 0; --index) {
    const Turn& turn = turns_[index];
    if (turn.round + 1 == turnsOf(turn.seat) && isEarlierInLog(turn, underWay) &&
        card(turn.seat).presence() == Presence::Present) {
      return index;
    }
  }
  return turns_.empty() ? std::nullopt : std::optional(turnCount() - 1);
}

std::optional<Points> Game::offer(Cell cell, Mark mark) const {
  if (whyNot(cell, mark)) return std::nullopt;
  return board_.worth(hand_, cell, mark);
}

std::optional<Refusal> Game::whyNot(Cell cell, Mark mark) const {
  const auto idle = board_.whyIdle(hand_);
  if (idle && (finished() || mark == Mark::Scored)) return idle;
  return whyNotFilled({board_.card(), hand_, called_}, cell, mark);
}

std::optional<Refusal> Game::whyNotCall(Cell cell) const {
  if (const auto idle = board_.whyIdle(hand_)) return idle;
  return whyNotCalled({board_.card(), hand_, called_}, cell);
}

std::optional<Refusal> Game::whyNotWrite(Cell cell, int typed) const {
  return finished() ? Refusal::GameOver : whyNotWritten(board_.card(), cell, typed);
}

std::vector<int> Game::writableScores(Cell cell) const {
  return finished() ? std::vector<int>() : yams::writableScores(board_.card(), cell);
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
  if (!refusal) endTurn({hand_, cell, {}, mark, seat()});
  return refusal;
}

std::optional<Refusal> Game::write(Cell cell, int typed) {
  return finished() ? Refusal::GameOver : play({{}, cell, {.score = typed}, Mark::Scored, seat()});
}

std::optional<Refusal> Game::play(const Hand& whole, Cell cell, Mark mark) {
  const auto refusal = board_.refusal(whole, cell, mark);
  if (!refusal) endTurn({whole, cell, {}, mark, seat()});
  return refusal;
}

std::optional<Refusal> Game::play(const Turn& turn) {
  const auto refusal = board_.refusal(turn);
  if (!refusal) endTurn(turn);
  return refusal;
}

void Game::endTurn(Turn turn) {
  turn.round = turnsOf(turn.seat);
  turn.points = board_.step(turn);
  turns_.insert(std::upper_bound(turns_.begin(), turns_.end(), turn, isEarlierInLog), turn);
  hand_ = {};
  called_.reset();
}

void Game::addPlayer() {
  const Seat before = seat();
  board_.addPlayer();
  dropHandUnlessOf(before);
}

void Game::setPresence(Seat player, Presence presence) {
  const Seat before = seat();
  board_.setPresence(player, presence);
  dropHandUnlessOf(before);
}

void Game::setStopped(bool isStopped) {
  board_.setStopped(isStopped);
  dropHandUnlessOf(seat());
}

void Game::dropHandUnlessOf(Seat player) {
  if (!finished() && seat() == player) return;
  hand_ = {};
  called_.reset();
}

bool Game::holds(const Turn& turn) const {
  const auto found = std::lower_bound(turns_.begin(), turns_.end(), turn, isEarlierInLog);
  return found != turns_.end() && *found == turn;
}

Result<Game, RefusedTurn> Game::withTurns(std::span<const Turn> log) const {
  Game game(rules(), playerCount());
  // Up to a player's first changed turn, theirs are known to stand.
  std::array<bool, kMaxPlayers> changed{};
  for (const Turn& turn : log) {
    changed[turn.seat] =
        changed[turn.seat] || turn.round != game.turnsOf(turn.seat) || !holds(turn);
    const auto refusal = changed[turn.seat] ? game.board_.refusal(turn) : std::nullopt;
    if (refusal) return RefusedTurn{*refusal, game.turnCount()};
    game.endTurn(turn);
  }
  game.setStopped(stopped());
  for (Seat player = 0; player < playerCount(); ++player) {
    game.setPresence(player, card(player).presence());
  }
  game.hand_ = hand_;
  game.called_ = called_;
  game.dropHandUnlessOf(seat());
  return game;
}

std::optional<Refusal> Game::undo() {
  if (stopped()) {
    setStopped(false);
    return std::nullopt;
  }
  if (called_ && hand_.rolls().size() == 1) {
    called_.reset();
    return std::nullopt;
  }
  const std::optional<int> last = lastTurn();
  if (!last) return Refusal::NothingToUndo;
  const Turn undone = turns_[*last];
  std::vector<Turn> log = turns_;
  log.erase(log.begin() + *last);

  // The cards are filled again from the log, so that nothing of the undone turn lingers in them.
  *this = *withTurns(log);
  hand_ = undone.hand;
  called_ = impliedCall(rules(), hand_, undone.cell, undone.mark);
  dropHandUnlessOf(undone.seat);
  return std::nullopt;
}

}  // namespace yams
