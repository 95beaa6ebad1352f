// The computer's players.
//
//   novice    collects the face that it has most of, and takes the box that pays most
//   casual    plays each turn well, but has only a rough idea of what a box is worth later
//   expert    plays for the best expected score
//   champion  plays to win: it gambles when behind and plays safe when ahead
//
// A move is a pure function of a Game, which holds neither the seed nor any roll to come.
#pragma once

#include <optional>

#include "core/bots/casual.hpp"
#include "core/bots/novice.hpp"
#include "core/bots/win_model.hpp"
#include "core/game/match.hpp"
#include "core/solver/turn_action.hpp"

namespace yams::solver {

// Every level, for one rule set. Keep it from move to move: the champion remembers what it works
// out, which changes its speed and never its moves. Threads may share it.
class Bots {
 public:
  // `worth` must outlive this.
  explicit Bots(const Worth& worth);

  const Rules& rules() const { return worth_->rules(); }
  const Worth& worth() const { return *worth_; }
  const WinModel& winModel() const { return winModel_; }

  // Frees what the champion remembers. It is for one thread at a time.
  void forget() { winModel_.forget(); }

  // The move of the player whose turn it is. There must be dice on the table.
  Action choose(BotLevel level, const Game& game) const;

  // Makes those moves until a cell is filled. It is quicker than asking for each.
  void playTurn(BotLevel level, Match& match) const;

 private:
  // Calls `use` with a function that gives the level's next move, throughout the turn under way.
  auto withPlan(BotLevel level, const Game& game, auto use) const;

  const Worth* worth_;
  Novice novice_;
  Casual casual_;
  WinModel winModel_;
};

[[nodiscard]] std::optional<Refusal> play(Match& match, const Action& action);

}  // namespace yams::solver
