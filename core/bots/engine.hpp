// The one owner of what is slow to make: the table and the bots of each rule set. A front end keeps
// one engine, and each rule set is solved when it is first needed.
#pragma once

#include <memory>
#include <vector>

#include "core/bots/bots.hpp"
#include "core/solver/exact_worth.hpp"
#include "core/solver/turn_advice.hpp"

namespace yams::solver {

// For one thread at a time, though threads may share the tables and the bots that it gives. It
// takes only rules that are solvable, but for `advise`, which refuses the others.
class Engine {
 public:
  explicit Engine(TaskRunner run = runInTurn, Isa isa = bestIsa());

  // It lasts as long as the engine.
  const Worth& table(const Rules& rules);

  // They last until the next botMove.
  const Bots& bots(const Rules& rules);

  // Every action of the player whose turn it is, best first.
  Result<std::vector<Option>, Refusal> advise(const Game& game);

  // What a bot would do for the player whose turn it is. There must be dice on the table.
  Action botMove(BotLevel level, const Game& game);

 private:
  struct Solved {
    std::unique_ptr<ExactWorth> table;
    std::unique_ptr<Bots> bots = nullptr;
  };

  Solved& solved(const Rules& rules);

  TaskRunner run_;
  Isa isa_;
  std::vector<Solved> solved_;
};

}  // namespace yams::solver
