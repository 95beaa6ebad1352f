// A game as front ends play it: a Game, who plays it, and where its dice come from.
//
// With a seed the match rolls, and the first roll of each turn is automatic. Without one the
// players roll real dice and enter each turn's last five.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/random.hpp"
#include "core/base/result.hpp"
#include "core/yams/game.hpp"
#include "core/yams/player.hpp"

namespace yams {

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

  // Takes back the last box that a person filled, and with it the bots' turns since, which they
  // would otherwise play again at once.
  [[nodiscard]] std::optional<Refusal> undo();

  // Changes an earlier turn of real dice. It is refused if a later turn would no longer stand.
  [[nodiscard]] std::optional<Refusal> correct(int turn, const Dice& dice, Box box);

  // The game that this correction would give.
  Result<Game, RefusedTurn> corrected(int turn, const Dice& dice, Box box) const;

 private:
  void openTurn();

  Setup setup_;
  Game game_;
};

}  // namespace yams
