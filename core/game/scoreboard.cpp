#include "core/game/scoreboard.hpp"

#include <cassert>
#include <utility>

namespace yams {

Scoreboard::Scoreboard(const Rules& rules, int playerCount)
    : cards_(playerCount, ScoreCard(rules)) {
  assert(playerCount >= 1 && playerCount <= kMaxPlayers);
}

Scoreboard::Scoreboard(std::vector<ScoreCard> filled) : cards_(std::move(filled)) {
  assert(playerCount() >= 1 && playerCount() <= kMaxPlayers);
  for (Seat player = 0; player < playerCount(); ++player) {
    for (const Cell cell : rules().cells()) turns_[player] += cards_[player].isOpen(cell) ? 0 : 1;
  }
  passTurn();
}

std::optional<Refusal> Scoreboard::whyIdle(const Hand& hand) const {
  if (finished()) return Refusal::GameOver;
  return hand.empty() ? std::optional(Refusal::NotRolledYet) : std::nullopt;
}

std::optional<Refusal> Scoreboard::refusal(const Hand& hand, Cell cell, Mark mark) const {
  if (const auto idle = whyIdle(hand)) return idle;
  return refusal({hand, cell, {}, mark, seat()});
}

std::optional<Refusal> Scoreboard::refusal(const Turn& turn) const {
  const ScoreCard& own = cards_[turn.seat];
  if (turn.isTyped()) return whyNotWritten(own, turn.cell, turn.points.score);
  const std::optional<Cell> called = impliedCall(rules(), turn.hand, turn.cell, turn.mark);
  return whyNotFilled({own, turn.hand, called}, turn.cell, turn.mark);
}

Points Scoreboard::worth(const Hand& hand, Cell cell, Mark mark) const {
  if (hand.empty() && mark == Mark::Scored) return {};
  return card().worth(hand.dice(), cell, mark);
}

Points Scoreboard::step(const Hand& hand, std::optional<Cell> cell, Mark mark) {
  return endTurn(cell, cell ? worth(hand, *cell, mark) : Points{}, mark);
}

Points Scoreboard::step(const Turn& turn) {
  turnTo(turn.seat);
  return turn.isTyped() ? endTurn(turn.cell, {.score = turn.points.score}, turn.mark)
                        : step(turn.hand, turn.cell, turn.mark);
}

Points Scoreboard::endTurn(std::optional<Cell> cell, Points points, Mark mark) {
  assert(!finished());
  if (cell) cards_[seat()].fill(*cell, points, mark);
  ++turns_[seat()];
  passTurn();
  return points;
}

void Scoreboard::addPlayer() {
  assert(playerCount() < kMaxPlayers);
  cards_.push_back(ScoreCard(rules()));
  passTurn();
}

void Scoreboard::setPresence(Seat player, Presence presence) {
  cards_[player].setPresence(presence);
  passTurn();
}

void Scoreboard::setStopped(bool isStopped) {
  stopped_ = isStopped;
  passTurn();
}

std::optional<Seat> Scoreboard::nextAmong(Presence presence) const {
  std::optional<Seat> next;
  int fewest = rules().roundCount();
  for (Seat player = 0; player < playerCount(); ++player) {
    if (turns_[player] >= fewest || cards_[player].presence() != presence) continue;
    next = player;
    fewest = turns_[player];
  }
  return next;
}

void Scoreboard::passTurn() {
  seat_ = stopped_ ? std::nullopt : nextAmong(Presence::Present);
  if (seat_ || stopped_) return;
  seat_ = nextAmong(Presence::Away);
  for (ScoreCard& own : cards_) {
    if (!own.hasLeft()) own.setPresence(Presence::Present);
  }
}

}  // namespace yams
