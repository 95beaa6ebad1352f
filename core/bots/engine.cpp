#include "core/bots/engine.hpp"

#include <algorithm>
#include <utility>

#include "core/solver/exact_worth.hpp"
#include "core/solver/learner.hpp"
#include "core/solver/shipped_weights.hpp"
#include "core/solver/weights_file.hpp"

namespace yams::solver {
namespace {

// The tables of all the presets fit in it.
constexpr std::size_t kBytesOfKeptTables = 32 << 20;

}  // namespace

Engine::Engine(TaskRunner run, Isa isa, LearningHooks hooks)
    : run_(std::move(run)), isa_(isa), hooks_(std::move(hooks)) {}

Engine::Engine(Engine&& other) noexcept = default;
Engine::~Engine() = default;

Engine::Entry& Engine::entryOf(const Rules& rules) {
  for (Entry& entry : entries_) {
    if (entry.rules == rules) return entry;
  }
  return entries_.emplace_back(Entry{rules, nullptr, nullptr, nullptr});
}

void Engine::dropLargeTables() {
  std::size_t bytes = 0;
  for (Entry& entry : entries_) {
    const Table* table = entry.worth ? entry.worth->table() : nullptr;
    if (table == nullptr) continue;
    if (bytes + table->bytes() <= kBytesOfKeptTables) {
      bytes += table->bytes();
    } else {
      entry.bots.reset();
      entry.worth.reset();
    }
  }
}

bool Engine::adopt(const Rules& rules, std::string_view weights) {
  if (hasExactTable(rules)) return false;
  auto read = worthFrom(rules, weights, isa_);
  if (!read) return false;
  Entry& entry = entryOf(rules);
  if (!entry.worth) entry.worth = std::make_unique<LearnedWorth>(*std::move(read));
  entry.learner.reset();
  return true;
}

bool Engine::mustLearn(const Rules& rules) {
  if (hasExactTable(rules) || entryOf(rules).worth) return false;
  if (entryOf(rules).learner) return true;
  if (adopt(rules, shippedWeights(rules))) return false;
  return !hooks_.load || !adopt(rules, hooks_.load(fingerprintOf(rules)));
}

double Engine::learnSome(const Rules& rules) {
  if (!mustLearn(rules)) return 1;
  Entry& entry = entryOf(rules);
  if (!entry.learner) entry.learner = std::make_unique<Learner>(rules, isa_);
  entry.learner->step();
  if (!entry.learner->done()) return std::min(entry.learner->progress(), 0.99);

  auto learned = std::make_unique<LearnedWorth>(entry.learner->result());
  if (hooks_.keep) hooks_.keep(fingerprintOf(rules), bytesOf(*learned));
  entry.worth = std::move(learned);
  entry.learner.reset();
  return 1;
}

const Worth& Engine::worth(const Rules& rules) {
  while (mustLearn(rules)) {
    const double progress = learnSome(rules);
    if (hooks_.watch) hooks_.watch(progress);
  }
  Entry& entry = entryOf(rules);
  if (!entry.worth) {
    dropLargeTables();
    entry.worth = std::make_unique<ExactWorth>(rules, isa_, run_);
  }
  return *entry.worth;
}

std::string Engine::weightsOf(const Rules& rules) {
  const Worth& known = worth(rules);
  return known.isExact() ? std::string() : bytesOf(static_cast<const LearnedWorth&>(known));
}

Bots& Engine::botsOf(const Rules& rules) {
  const Worth& known = worth(rules);
  Entry& entry = entryOf(rules);
  if (!entry.bots) entry.bots = std::make_unique<Bots>(known);
  return *entry.bots;
}

const Bots& Engine::bots(const Rules& rules) { return botsOf(rules); }

Result<std::vector<Option>, Refusal> Engine::advise(const Game& game) {
  const auto position = positionOf(game);
  if (!position) return position.error();
  return solver::advise(worth(game.rules()), *position);
}

Action Engine::botMove(BotLevel level, const Game& game) {
  Bots& known = botsOf(game.rules());
  // A phone need not hold what the champion worked out in earlier games.
  if (game.round() == 0) known.forget();
  return known.choose(level, game);
}

}  // namespace yams::solver
