#pragma once

#include <optional>
#include <vector>

#include "core/bots/bots.hpp"
#include "core/solver/advice.hpp"

namespace yams::cli {

// Hints and bots for one rule set. The game is solved when first needed.
class Computer {
 public:
  explicit Computer(const RuleSet& rules) : rules_(rules) {}
  Computer(const Computer&) = delete;
  Computer& operator=(const Computer&) = delete;

  const solver::Table& table();

  // The best few actions, best first.
  Result<std::vector<solver::Option>, Refusal> hint(const Game& game);

  // The next move of the bot whose turn it is.
  solver::Action moveOfBot(const Match& match);

 private:
  const RuleSet& rules_;
  std::optional<solver::Table> table_;
  std::optional<solver::Bots> bots_;
};

}  // namespace yams::cli
