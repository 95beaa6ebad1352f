#include "core/game/scoreboard.hpp"

#include <cassert>

namespace yams {

Scoreboard::Scoreboard(const Rules& rules, int playerCount)
    : cards_(playerCount, ScoreCard(rules)), playerCount_(playerCount) {
  assert(playerCount >= 1 && playerCount <= kMaxPlayers);
}

std::optional<Refusal> Scoreboard::whyIdle(const Hand& hand) const {
  if (finished()) return Refusal::GameOver;
  return hand.empty() ? std::optional(Refusal::NotRolledYet) : std::nullopt;
}

std::optional<Refusal> Scoreboard::refusal(const Hand& hand, Cell cell, Mark mark) const {
  if (const auto idle = whyIdle(hand)) return idle;
  return whyNotFilled({card(), hand, impliedCall(rules(), hand, cell, mark)}, cell, mark);
}

Points Scoreboard::worth(const Hand& hand, Cell cell, Mark mark) const {
  if (hand.empty() && mark == Mark::Scored) return {};
  return card().worth(hand.dice(), cell, mark);
}

Points Scoreboard::step(const Hand& hand, std::optional<Cell> cell, Mark mark) {
  assert(!finished());
  const Points points = cell ? worth(hand, *cell, mark) : Points{};
  if (cell) cards_[seat()].fill(*cell, points, mark);
  ++turn_;
  return points;
}

void Scoreboard::skipTo(int laterTurn) {
  assert(laterTurn >= turn_ && laterTurn <= turnsInGame());
  turn_ = laterTurn;
}

}  // namespace yams
