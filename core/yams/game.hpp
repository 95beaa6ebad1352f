// A game is its rule set, its seats and a log of turns. Players take turns in seat order, and each
// turn fills one open box, with 0 where the dice do not fit, until the cards are full.
//
// Dice are an input, so seeded dice, real dice and a loaded record all take this one path.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/yams/hand.hpp"
#include "core/yams/score_card.hpp"

namespace yams {

inline constexpr int kMaxPlayers = 16;

struct Turn {
  Hand hand;
  Box box;
  Points points;

  bool operator==(const Turn&) const = default;
};

// Why these dice may not go in this box, if they may not.
std::optional<Refusal> refusalOf(const ScoreCard& card, const Dice& dice, Box box);

class Game {
 public:
  // For 1 to kMaxPlayers players.
  Game(const RuleSet& rules, int playerCount);

  const RuleSet& rules() const { return *rules_; }
  int playerCount() const { return static_cast<int>(cards_.size()); }
  std::span<const ScoreCard> cards() const { return cards_; }
  const ScoreCard& card(Seat seat) const { return cards_[seat]; }

  // Turn i was played by seatOf(i) in roundOf(i).
  std::span<const Turn> turns() const { return turns_; }
  int turnCount() const { return static_cast<int>(turns_.size()); }
  Seat seatOf(int turn) const { return turn % playerCount(); }
  int roundOf(int turn) const { return turn / playerCount(); }

  // The turn under way. Rounds count from 0.
  Seat seat() const { return seatOf(turnCount()); }
  int round() const { return roundOf(turnCount()); }
  const Hand& hand() const { return hand_; }
  bool finished() const { return round() == rules_->roundCount(); }

  // What the dice in hand would earn in a box; nothing where it may not be taken.
  std::optional<Points> offer(Box box) const;

  [[nodiscard]] std::optional<Refusal> roll(const Dice& dice);
  [[nodiscard]] std::optional<Refusal> reroll(const Dice& keep, const Dice& dice);

  // Puts a whole hand on the table, in place of the one that is there.
  [[nodiscard]] std::optional<Refusal> take(const Hand& hand);

  [[nodiscard]] std::optional<Refusal> score(Box box);

  // Takes and scores a hand in one step.
  [[nodiscard]] std::optional<Refusal> play(const Hand& hand, Box box);

  // Takes back the last box filled. Its turn is under way again, with the dice and the rolls left
  // that it ended with.
  [[nodiscard]] std::optional<Refusal> undo();

 private:
  const RuleSet* rules_;
  std::vector<ScoreCard> cards_;
  std::vector<Turn> turns_;
  Hand hand_;
};

}  // namespace yams
