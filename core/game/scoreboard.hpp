// Every player's card, and whose turn it is. Players take turns in seat order, and each turn fills
// one open cell, with 0 where the dice do not fit, until the cards are full.
//
// Playing, undoing, verifying and reviewing all go forward by `step`, so the order of turns and the
// way that dice fill a card are written here alone.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/game/cell_rules.hpp"
#include "core/game/score_card.hpp"
#include "core/yams/hand.hpp"

namespace yams {

class Scoreboard {
 public:
  // For 1 to kMaxPlayers players.
  Scoreboard(const Rules& rules, int playerCount);

  const Rules& rules() const { return cards_.front().rules(); }
  int playerCount() const { return playerCount_; }
  std::span<const ScoreCard> cards() const { return cards_; }

  // Turns and rounds count from 0. Turn i is played by seatOf(i) in roundOf(i).
  int turnsInGame() const { return rules().roundCount() * playerCount(); }
  Seat seatOf(int turn) const { return turn % playerCount(); }
  int roundOf(int turn) const { return turn / playerCount(); }
  int turnOf(int roundIndex, Seat player) const { return roundIndex * playerCount() + player; }

  // The turn under way, and the card that it fills.
  int turn() const { return turn_; }
  Seat seat() const { return seatOf(turn_); }
  int round() const { return roundOf(turn_); }
  const ScoreCard& card() const { return cards_[seat()]; }
  bool finished() const { return turn_ == turnsInGame(); }

  // Why the turn under way can do nothing at all with this hand, if it cannot.
  std::optional<Refusal> whyIdle(const Hand& hand) const;

  // Why it may not be this whole turn, as a log has it: any call that it needs is taken as made.
  std::optional<Refusal> refusal(const Hand& hand, Cell cell, Mark mark = Mark::Scored) const;

  // What the hand would write in an open cell, whether or not it may. No dice score 0.
  Points worth(const Hand& hand, Cell cell, Mark mark = Mark::Scored) const;

  // Ends the turn under way: writes the hand's worth in the cell, which must be open, and returns
  // it. A game asks for the refusal first. A faulty record has to go on, even with no cell to fill.
  Points step(const Hand& hand, std::optional<Cell> cell, Mark mark = Mark::Scored);

  // Goes past turns that a record lacks.
  void skipTo(int laterTurn);

 private:
  std::vector<ScoreCard> cards_;
  int playerCount_;
  int turn_ = 0;
};

}  // namespace yams
