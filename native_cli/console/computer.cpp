#include "native_cli/console/computer.hpp"

#include "native_cli/solving/threads.hpp"

namespace yams::cli {
namespace {

constexpr std::size_t kHintLength = 4;

}  // namespace

const solver::Table& Computer::table() {
  if (!table_) table_.emplace(solveOnThreads(rules_));
  return *table_;
}

Result<std::vector<solver::Option>, Refusal> Computer::hint(const Game& game) {
  const auto position = solver::positionOf(game);
  if (!position) return position.error();
  std::vector<solver::Option> options = solver::advise(table(), *position);
  if (options.size() > kHintLength) options.resize(kHintLength);
  return options;
}

solver::Action Computer::moveOfBot(const Match& match) {
  if (!bots_) bots_.emplace(table());
  return bots_->choose(*match.player(match.game().seat()).bot, match.game());
}

}  // namespace yams::cli
