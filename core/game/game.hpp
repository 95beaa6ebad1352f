// A game is its rules, its seats and a log of turns, with the scoreboard that they lead to.
//
// Dice are an input, so seeded dice, real dice and a loaded record all take this one path.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/base/result.hpp"
#include "core/game/scoreboard.hpp"

namespace yams {

// The first turn of a log that does not stand, by its index.
struct RefusedTurn {
  Refusal refusal;
  int turn;
};

class Game {
 public:
  // For 1 to kMaxPlayers players.
  Game(const Rules& rules, int playerCount);

  const Rules& rules() const { return board_.rules(); }
  int playerCount() const { return board_.playerCount(); }
  const Scoreboard& board() const { return board_; }
  std::span<const ScoreCard> cards() const { return board_.cards(); }
  const ScoreCard& card(Seat player) const { return cards()[player]; }

  // By round, then by seat, as in a record. Turn i was played by seatOf(i) in roundOf(i).
  std::span<const Turn> turns() const { return turns_; }
  int turnCount() const { return static_cast<int>(turns_.size()); }
  Seat seatOf(int turn) const { return turns_[turn].seat; }
  int roundOf(int turn) const { return turns_[turn].round; }
  int turnsOf(Seat player) const { return board_.turnsOf(player); }
  std::optional<int> turnThatFilled(Seat player, Cell cell) const;

  // The cards as a turn of the log found them, with that turn under way. Those who have played all
  // their turns and left are marked so.
  Scoreboard boardBefore(int turn) const;

  // The turn that was played last, as far as the log tells: the latest that its player would play
  // again at once, or else the log's last.
  std::optional<int> lastTurn() const;

  // The turn under way. Rounds count from 0.
  Seat seat() const { return board_.seat(); }
  int round() const { return board_.round(); }
  const Hand& hand() const { return hand_; }
  const std::optional<Cell>& called() const { return called_; }
  bool finished() const { return board_.finished(); }
  bool stopped() const { return board_.stopped(); }

  // What the turn would write in a cell; nothing where it may not end there.
  std::optional<Points> offer(Cell cell, Mark mark = Mark::Scored) const;

  // Why it may not end there, or may not call it, if it may not. A strike needs no dice.
  std::optional<Refusal> whyNot(Cell cell, Mark mark = Mark::Scored) const;
  std::optional<Refusal> whyNotCall(Cell cell) const;

  // The same for a score without dice, and the scores that a cell allows.
  std::optional<Refusal> whyNotWrite(Cell cell, int typed) const;
  std::vector<int> writableScores(Cell cell) const;

  [[nodiscard]] std::optional<Refusal> roll(const Dice& dice);
  [[nodiscard]] std::optional<Refusal> reroll(const Dice& keep, const Dice& dice);

  // After the first roll, binds the turn to end in this cell of a `called` column.
  [[nodiscard]] std::optional<Refusal> call(Cell cell);

  // Puts a whole hand on the table, in place of the one that is there, with the call that was made
  // after its first roll.
  [[nodiscard]] std::optional<Refusal> take(const Hand& whole,
                                            std::optional<Cell> itsCall = std::nullopt);

  [[nodiscard]] std::optional<Refusal> score(Cell cell, Mark mark = Mark::Scored);

  // Ends the turn with a score and no dice, whatever is on the table.
  [[nodiscard]] std::optional<Refusal> write(Cell cell, int typed);

  // Plays a whole turn, as a log has it.
  [[nodiscard]] std::optional<Refusal> play(const Hand& whole, Cell cell, Mark mark = Mark::Scored);

  // The same for the next turn of `turn.seat`, whoever's turn it is.
  [[nodiscard]] std::optional<Refusal> play(const Turn& turn);

  // Where one of these passes the turn on, the dice on the table are dropped.
  void addPlayer();
  void setPresence(Seat player, Presence presence);
  void setStopped(bool isStopped);

  // This game with another log, in which each player's turns are in the order of play.
  Result<Game, RefusedTurn> withTurns(std::span<const Turn> log) const;

  // Takes back an early end, a call that no roll has followed, or else the last cell filled. That
  // turn is under way again, with the dice, the rolls left and the call that it ended with.
  [[nodiscard]] std::optional<Refusal> undo();

 private:
  void endTurn(Turn turn);
  bool holds(const Turn& turn) const;
  void dropHandUnlessOf(Seat player);

  Scoreboard board_;
  std::vector<Turn> turns_;
  Hand hand_;
  std::optional<Cell> called_;
};

}  // namespace yams
