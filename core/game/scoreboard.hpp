// Every player's card, and whose turn it is. Each turn fills one open cell, with 0 where the dice
// do not fit. The turn goes to whoever has had the fewest and is at the table, then by seat. Those
// who are away come back when nobody else has a turn left.
//
// Playing, undoing, verifying and reviewing all go forward by `step`, so the order of turns and the
// way that dice fill a card are written here alone.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "core/game/cell_rules.hpp"
#include "core/game/score_card.hpp"
#include "core/game/turn.hpp"
#include "core/yams/hand.hpp"

namespace yams {

class Scoreboard {
 public:
  // For 1 to kMaxPlayers players.
  Scoreboard(const Rules& rules, int playerCount);

  // As many cards of one rule set, however they came to be filled.
  explicit Scoreboard(std::vector<ScoreCard> filled);

  const Rules& rules() const { return cards_.front().rules(); }
  int playerCount() const { return static_cast<int>(cards_.size()); }
  std::span<const ScoreCard> cards() const { return cards_; }
  int turnsOf(Seat player) const { return turns_[player]; }

  // The turn under way, and the card that it fills. Round n, from 0, has each player's nth turn.
  Seat seat() const { return seat_.value_or(0); }
  int round() const { return seat_ ? turns_[*seat_] : rules().roundCount(); }
  const ScoreCard& card() const { return cards_[seat()]; }
  bool finished() const { return !seat_; }
  bool stopped() const { return stopped_; }

  // Why the turn under way can do nothing at all with this hand, if it cannot.
  std::optional<Refusal> whyIdle(const Hand& hand) const;

  // Why it may not be this whole turn, as a log has it: any call that it needs is taken as made.
  std::optional<Refusal> refusal(const Hand& hand, Cell cell, Mark mark = Mark::Scored) const;

  // The same for the next turn of `turn.seat`, with dice or without.
  std::optional<Refusal> refusal(const Turn& turn) const;

  // What the hand would write in an open cell, whether or not it may. No dice score 0.
  Points worth(const Hand& hand, Cell cell, Mark mark = Mark::Scored) const;

  // Ends the turn under way: writes the hand's worth in the cell, which must be open, and returns
  // it. A game asks for the refusal first. A faulty record has to go on, even with no cell to fill.
  Points step(const Hand& hand, std::optional<Cell> cell, Mark mark = Mark::Scored);

  // The same for the next turn of `turn.seat`, with dice or without.
  Points step(const Turn& turn);

  // Gives the turn to a player whose card is not full, for a log does not say who was away when.
  void turnTo(Seat player) { seat_ = player; }

  void addPlayer();
  void setPresence(Seat player, Presence presence);
  void setStopped(bool isStopped);

 private:
  Points endTurn(std::optional<Cell> cell, Points points, Mark mark);
  std::optional<Seat> nextAmong(Presence presence) const;
  void passTurn();

  std::vector<ScoreCard> cards_;
  std::array<int, kMaxPlayers> turns_{};
  std::optional<Seat> seat_ = 0;
  bool stopped_ = false;
};

}  // namespace yams
