// The one owner of what is slow to make: each rule set's worth and its bots. A front end keeps one
// engine, and a rule set is solved or learned when it is first needed.
//
// Rules that have no exact table take the first there is of: the weights that ship with a preset,
// those that the front end kept, and new ones. All three play alike on every device.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/bots/bots.hpp"
#include "core/solver/isa.hpp"
#include "core/solver/tasks.hpp"
#include "core/solver/turn_advice.hpp"

namespace yams::solver {

class Learner;

// What a front end may lend to the learning. Any of them may be empty.
struct LearningHooks {
  // By the fingerprint of the rules. What `load` gives may be damaged, outdated or empty.
  std::function<std::string(const std::string& fingerprint)> load = {};
  std::function<void(const std::string& fingerprint, std::string_view weights)> keep = {};

  // Told how far the learning is, from 0 to 1, while a caller waits for all of it.
  std::function<void(double progress)> watch = {};
};

// For one thread at a time, though threads may share the worths and the bots that it gives.
class Engine {
 public:
  explicit Engine(TaskRunner run = runInTurn, Isa isa = bestIsa(), LearningHooks hooks = {});
  Engine(Engine&& other) noexcept;
  ~Engine();

  // They last until the engine is asked about other rules; longer but for the largest tables.
  const Worth& worth(const Rules& rules);
  const Bots& bots(const Rules& rules);

  // Whether `worth` would have to learn first, which takes seconds.
  bool mustLearn(const Rules& rules);

  // Takes a step of some hundredths of a second, if it must learn. Returns how far it is: 1 once
  // it is done, and less until then.
  double learnSome(const Rules& rules);

  // Takes weights in place of learning. False if they are damaged, outdated or for other rules.
  bool adopt(const Rules& rules, std::string_view weights);

  // For rules that have no exact table: what `adopt` takes.
  std::string weightsOf(const Rules& rules);

  // Every action of the player whose turn it is, best first.
  Result<std::vector<Option>, Refusal> advise(const Game& game);

  // What a bot would do for the player whose turn it is. There must be dice on the table.
  Action botMove(BotLevel level, const Game& game);

 private:
  struct Entry {
    Rules rules;
    std::unique_ptr<Learner> learner;  // Until there is a worth.
    std::unique_ptr<Worth> worth;
    std::unique_ptr<Bots> bots;
  };

  Entry& entryOf(const Rules& rules);
  Bots& botsOf(const Rules& rules);
  void dropLargeTables();

  TaskRunner run_;
  Isa isa_;
  LearningHooks hooks_;
  std::vector<Entry> entries_;
};

}  // namespace yams::solver
