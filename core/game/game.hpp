// A game is its rules, its seats and a log of turns, with the scoreboard that they lead to.
//
// Dice are an input, so seeded dice, real dice and a loaded record all take this one path.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/game/scoreboard.hpp"

namespace yams {

struct Turn {
  Hand hand;
  Cell cell;
  Points points;
  Mark mark = Mark::Scored;

  bool operator==(const Turn&) const = default;
};

class Game {
 public:
  // For 1 to kMaxPlayers players.
  Game(const Rules& rules, int playerCount);

  const Rules& rules() const { return board_.rules(); }
  int playerCount() const { return board_.playerCount(); }
  std::span<const ScoreCard> cards() const { return board_.cards(); }
  const ScoreCard& card(Seat player) const { return cards()[player]; }

  // Turn i was played by seatOf(i) in roundOf(i).
  std::span<const Turn> turns() const { return turns_; }
  int turnCount() const { return static_cast<int>(turns_.size()); }
  Seat seatOf(int turn) const { return board_.seatOf(turn); }
  int roundOf(int turn) const { return board_.roundOf(turn); }

  // The turn under way. Rounds count from 0.
  Seat seat() const { return board_.seat(); }
  int round() const { return board_.round(); }
  const Hand& hand() const { return hand_; }
  const std::optional<Cell>& called() const { return called_; }
  bool finished() const { return board_.finished(); }

  // What the turn would write in a cell; nothing where it may not end there.
  std::optional<Points> offer(Cell cell, Mark mark = Mark::Scored) const;

  // Why it may not end there, or may not call it, if it may not.
  std::optional<Refusal> whyNot(Cell cell, Mark mark = Mark::Scored) const;
  std::optional<Refusal> whyNotCall(Cell cell) const;

  [[nodiscard]] std::optional<Refusal> roll(const Dice& dice);
  [[nodiscard]] std::optional<Refusal> reroll(const Dice& keep, const Dice& dice);

  // After the first roll, binds the turn to end in this cell of a `called` column.
  [[nodiscard]] std::optional<Refusal> call(Cell cell);

  // Puts a whole hand on the table, in place of the one that is there, with the call that was made
  // after its first roll.
  [[nodiscard]] std::optional<Refusal> take(const Hand& whole,
                                            std::optional<Cell> itsCall = std::nullopt);

  [[nodiscard]] std::optional<Refusal> score(Cell cell, Mark mark = Mark::Scored);

  // Plays a whole turn, as a log has it.
  [[nodiscard]] std::optional<Refusal> play(const Hand& whole, Cell cell, Mark mark = Mark::Scored);

  // Takes back a call that no roll has followed, or else the last cell filled. That turn is under
  // way again, with the dice, the rolls left and the call that it ended with.
  [[nodiscard]] std::optional<Refusal> undo();

 private:
  void endTurn(const Hand& whole, Cell cell, Mark mark);

  Scoreboard board_;
  std::vector<Turn> turns_;
  Hand hand_;
  std::optional<Cell> called_;
};

}  // namespace yams
