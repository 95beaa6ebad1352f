// Every player's card, and whose turn it is. Players take turns in seat order, and each turn fills
// one open box, with 0 where the dice do not fit, until the cards are full.
//
// Playing, undoing, verifying and reviewing all go forward by `step`, so the order of turns and the
// way that dice fill a card are written here alone.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/yams/hand.hpp"
#include "core/yams/score_card.hpp"

namespace yams {

inline constexpr int kMaxPlayers = 16;

// Why these dice may not go in this box, if they may not.
std::optional<Refusal> refusalOf(const ScoreCard& card, const Dice& dice, Box box);

class Scoreboard {
 public:
  // For 1 to kMaxPlayers players.
  Scoreboard(const RuleSet& rules, int playerCount);

  const RuleSet& rules() const { return cards_.front().rules(); }
  int playerCount() const { return static_cast<int>(cards_.size()); }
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

  // Why the turn under way may not end with this hand in this box, if it may not.
  std::optional<Refusal> refusal(const Hand& hand, Box box) const;

  // What the hand is worth in an open box, whether or not it may go there. No dice are worth 0.
  Points worth(const Hand& hand, Box box) const;

  // Ends the turn under way: writes the hand's worth in the box, which must be open, and returns
  // it. A game asks for the refusal first. A faulty record has to go on, even with no box to fill.
  Points step(const Hand& hand, std::optional<Box> box);

  // Goes past turns that a record lacks.
  void skipTo(int laterTurn);

 private:
  std::vector<ScoreCard> cards_;
  int turn_ = 0;
};

}  // namespace yams
