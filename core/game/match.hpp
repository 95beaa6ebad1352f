// A game as front ends play it: a Game, who plays it, and where its dice come from.
//
// With a seed the match rolls, and the first roll of each turn is automatic. Without one the
// players roll real dice and enter each turn's last five, or only its score.
#pragma once

#include <bitset>
#include <optional>
#include <string>
#include <vector>

#include "core/base/random.hpp"
#include "core/base/result.hpp"
#include "core/game/draw.hpp"
#include "core/game/game.hpp"
#include "core/rules/first_presets.hpp"
#include "core/yams/player.hpp"

namespace yams {

struct Setup {
  Rules rules = yamsRules();
  std::vector<Player> players;  // 1 to kMaxPlayers.
  std::optional<Seed> seed = std::nullopt;
  std::string code = {};  // Free text.
  std::string date = {};  // YYYY-MM-DD.
  std::string id = {};    // Tells this game from all others. Empty in records that have none.
  std::optional<Draw> draw = std::nullopt;  // At a table. Its seed is hidden until the end.
  std::bitset<kMaxPlayers> helped = {};     // By seat: who has had a hint, or undone a turn.

  bool operator==(const Setup&) const = default;
};

class Match {
 public:
  explicit Match(const Setup& setup);

  // Goes on with a game that was played under `setup`.
  Match(Setup setup, Game game);

  const Setup& setup() const { return setup_; }
  const Game& game() const { return game_; }
  const Player& player(Seat seat) const { return setup_.players[seat]; }
  bool hasRealDice() const { return !setup_.seed && !setup_.draw; }
  bool isAtTable() const { return setup_.draw.has_value(); }

  // Hints and undo. There are none at a table, nor in the daily game.
  bool allowsHelp() const;
  void markHelped(std::bitset<kMaxPlayers> seats) { setup_.helped |= seats; }

  // Keeps these dice and rolls the others.
  [[nodiscard]] std::optional<Refusal> keep(const Dice& kept);

  // Enters real dice, in place of any that were entered for this turn.
  [[nodiscard]] std::optional<Refusal> enter(const Dice& dice);

  [[nodiscard]] std::optional<Refusal> score(Cell cell, Mark mark = Mark::Scored);
  [[nodiscard]] std::optional<Refusal> write(Cell cell, int typed);
  [[nodiscard]] std::optional<Refusal> call(Cell cell) { return game_.call(cell); }

  // Takes back a call that no roll has followed, or else the last cell that a person filled, and
  // with it the bots' turns since, which they would otherwise play again at once.
  [[nodiscard]] std::optional<Refusal> undo();

  // Changes an earlier turn of real dice. It is refused if a later turn would no longer stand.
  [[nodiscard]] std::optional<Refusal> correct(int turn, const Dice& dice, Cell cell,
                                               Mark mark = Mark::Scored);

  // The game that this correction would give.
  Result<Game, RefusedTurn> corrected(int turn, const Dice& dice, Cell cell,
                                      Mark mark = Mark::Scored) const;

 private:
  void openTurn();

  Setup setup_;
  Game game_;
};

}  // namespace yams
