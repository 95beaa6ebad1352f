// Release 1.0's cards, game and match. Each holds the live one of core/game, whose header these
// names would clash with, and a copy in the released types of what it hands out by reference.
#pragma once

#include <any>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/base/random.hpp"
#include "core/base/result.hpp"
#include "core/released/rule_set.hpp"
#include "core/yams/hand.hpp"
#include "core/yams/player.hpp"
#include "core/yams/seat.hpp"

namespace yams::released {

struct Bridge;

// One player's card. The total is the boxes, the bonus and the joker's extras.
class ScoreCard {
 public:
  explicit ScoreCard(const RuleSet& rules);

  const RuleSet& rules() const { return *rules_; }
  const CardState& state() const { return state_; }

  // Nothing while the box is open.
  std::optional<int> scoreIn(Box box) const;

  int upper() const { return state_.upper; }
  int bonus() const;
  int extra() const;
  int total() const;

  // What the upper boxes still need; 0 once the bonus is earned.
  int missingForBonus() const;
  bool canReachBonus() const;

  // Writes a turn's points in an open box.
  void fill(Box box, Points points);

 private:
  friend Bridge;
  ScoreCard() = default;

  const RuleSet* rules_ = nullptr;
  CardState state_;
  std::any live_;
};

// Best first.
std::vector<Standing> ranking(std::span<const ScoreCard> cards);

// Several winners are a tie.
std::vector<Seat> winners(std::span<const ScoreCard> cards);

// Why these dice may not go in this box, if they may not.
std::optional<Refusal> refusalOf(const ScoreCard& card, const Dice& dice, Box box);

struct Turn {
  Hand hand;
  Box box;
  Points points;

  bool operator==(const Turn&) const = default;
};

// A rule set, its seats and a log of turns, whose dice are an input.
class Game {
 public:
  // For 1 to kMaxPlayers players.
  Game(const RuleSet& rules, int playerCount);

  const RuleSet& rules() const { return *rules_; }
  int playerCount() const { return static_cast<int>(cards_.size()); }
  std::span<const ScoreCard> cards() const { return cards_; }
  const ScoreCard& card(Seat player) const { return cards_[player]; }

  // Turn i was played by seatOf(i) in roundOf(i).
  std::span<const Turn> turns() const { return turns_; }
  int turnCount() const { return static_cast<int>(turns_.size()); }
  Seat seatOf(int turn) const;
  int roundOf(int turn) const;

  // The turn under way. Rounds count from 0.
  Seat seat() const;
  int round() const;
  const Hand& hand() const { return hand_; }
  bool finished() const;

  // What the dice in hand would earn in a box; nothing where it may not be taken.
  std::optional<Points> offer(Box box) const;

  // Why it may not be taken, if it may not.
  std::optional<Refusal> whyNot(Box box) const;

  [[nodiscard]] std::optional<Refusal> roll(const Dice& dice);
  [[nodiscard]] std::optional<Refusal> reroll(const Dice& keep, const Dice& dice);

  // Puts a whole hand on the table, in place of the one that is there.
  [[nodiscard]] std::optional<Refusal> take(const Hand& whole);

  [[nodiscard]] std::optional<Refusal> score(Box box);

  // Takes and scores a hand in one step.
  [[nodiscard]] std::optional<Refusal> play(const Hand& whole, Box box);

  // Takes back the last box filled. Its turn is under way again, with the dice and the rolls left
  // that it ended with.
  [[nodiscard]] std::optional<Refusal> undo();

 private:
  friend Bridge;

  const RuleSet* rules_;
  std::vector<ScoreCard> cards_;
  std::vector<Turn> turns_;
  Hand hand_;
  std::any live_;
};

struct Setup {
  const RuleSet* rules = &defaultRules();
  std::vector<Player> players;  // 1 to kMaxPlayers.
  std::optional<Seed> seed = std::nullopt;
  std::string code = {};  // Free text.
  std::string date = {};  // YYYY-MM-DD.
  std::string id = {};    // Tells this game from all others. Empty in records that have none.

  bool operator==(const Setup&) const = default;
};

// The first turn that does not stand once a turn is corrected, which may be that turn itself.
struct RefusedTurn {
  Refusal refusal;
  int turn;
};

// A Game, who plays it, and where its dice come from. With a seed the match rolls, and the first
// roll of each turn is automatic. Without one the players enter each turn's last five dice.
class Match {
 public:
  explicit Match(const Setup& setup);

  // Goes on with a game that was played under `setup`.
  Match(Setup setup, Game game);

  const Setup& setup() const { return setup_; }
  const Game& game() const { return game_; }
  const Player& player(Seat seat) const { return setup_.players[seat]; }
  bool hasRealDice() const { return !setup_.seed; }

  // Keeps these dice and rolls the others.
  [[nodiscard]] std::optional<Refusal> keep(const Dice& kept);

  // Enters real dice, in place of any that were entered for this turn.
  [[nodiscard]] std::optional<Refusal> enter(const Dice& dice);

  [[nodiscard]] std::optional<Refusal> score(Box box);

  // Takes back the last box that a person filled, and with it the bots' turns since.
  [[nodiscard]] std::optional<Refusal> undo();

  // Changes an earlier turn of real dice. It is refused if a later turn would no longer stand.
  [[nodiscard]] std::optional<Refusal> correct(int turn, const Dice& dice, Box box);

  // The game that this correction would give.
  Result<Game, RefusedTurn> corrected(int turn, const Dice& dice, Box box) const;

 private:
  friend Bridge;

  Setup setup_;
  Game game_;
  std::any live_;
};

}  // namespace yams::released
