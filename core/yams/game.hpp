// A game is its rule set, its seats and a log of turns, with the scoreboard that they lead to.
//
// Dice are an input, so seeded dice, real dice and a loaded record all take this one path.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/yams/hand.hpp"
#include "core/yams/score_card.hpp"
#include "core/yams/scoreboard.hpp"

namespace yams {

struct Turn {
  Hand hand;
  Box box;
  Points points;

  bool operator==(const Turn&) const = default;
};

class Game {
 public:
  // For 1 to kMaxPlayers players.
  Game(const RuleSet& rules, int playerCount);

  const RuleSet& rules() const { return board_.rules(); }
  int playerCount() const { return board_.playerCount(); }
  std::span<const ScoreCard> cards() const { return board_.cards(); }
  const ScoreCard& card(Seat seat) const { return cards()[seat]; }

  // Turn i was played by seatOf(i) in roundOf(i).
  std::span<const Turn> turns() const { return turns_; }
  int turnCount() const { return static_cast<int>(turns_.size()); }
  Seat seatOf(int turn) const { return board_.seatOf(turn); }
  int roundOf(int turn) const { return board_.roundOf(turn); }

  // The turn under way. Rounds count from 0.
  Seat seat() const { return board_.seat(); }
  int round() const { return board_.round(); }
  const Hand& hand() const { return hand_; }
  bool finished() const { return board_.finished(); }

  // What the dice in hand would earn in a box; nothing where it may not be taken.
  std::optional<Points> offer(Box box) const;

  // Why it may not be taken, if it may not.
  std::optional<Refusal> whyNot(Box box) const { return board_.refusal(hand_, box); }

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
  Scoreboard board_;
  std::vector<Turn> turns_;
  Hand hand_;
};

}  // namespace yams
