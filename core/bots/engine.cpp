#include "core/bots/engine.hpp"

#include <cassert>
#include <utility>

namespace yams::solver {

Engine::Engine(TaskRunner run, Isa isa) : run_(std::move(run)), isa_(isa) {}

Engine::Solved& Engine::solved(const Rules& rules) {
  assert(isSolvable(rules));
  for (Solved& known : solved_) {
    if (known.table->rules() == rules) return known;
  }
  return solved_.emplace_back(Solved{std::make_unique<ExactWorth>(rules, isa_, run_)});
}

const Worth& Engine::table(const Rules& rules) { return *solved(rules).table; }

const Bots& Engine::bots(const Rules& rules) {
  Solved& known = solved(rules);
  if (!known.bots) known.bots = std::make_unique<Bots>(*known.table);
  return *known.bots;
}

Result<std::vector<Option>, Refusal> Engine::advise(const Game& game) {
  if (!isSolvable(game.rules())) return Refusal::RulesNotSolved;
  const auto position = positionOf(game);
  if (!position) return position.error();
  return solver::advise(table(game.rules()), *position);
}

Action Engine::botMove(BotLevel level, const Game& game) {
  // Each game starts with new bots, or the champion's memory would grow for ever.
  if (game.round() == 0) solved(game.rules()).bots.reset();
  return bots(game.rules()).choose(level, game);
}

}  // namespace yams::solver
