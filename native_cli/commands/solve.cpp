#include <array>
#include <chrono>

#include <nlohmann/json.hpp>

#include "core/base/json.hpp"
#include "core/text/game_text.hpp"
#include "core/text/sheet_text.hpp"
#include "native_cli/cli/options.hpp"
#include "native_cli/commands/commands.hpp"
#include "native_cli/solving/engine.hpp"
#include "native_cli/solving/threads_option.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

using solver::Isa;

constexpr text::Phrase kIsaMissing = text::tr("this processor lacks {0}. It can run {1}.");
constexpr text::Phrase kExpected = text::tr("{0}: best play scores {1} points on average.");
constexpr text::Counted kSolved =
    text::plural("Solved in {1} ms ({2}, {0} thread).", "Solved in {1} ms ({2}, {0} threads).");

constexpr text::Phrase kEstimate = text::tr("{0}: good play scores about {1} points on average.");
constexpr text::Phrase kLearnedIn = text::tr("This is an estimate, learned in {0} s ({1}).");
constexpr text::Phrase kLearnedBefore = text::tr("This is an estimate, from earlier learning.");

Choices isaIds() {
  Choices ids;
  for (const Isa isa : solver::kIsas) {
    if (isa != Isa::Simd || isAvailable(isa)) ids.push_back(idOf(isa));
  }
  return ids;
}

constexpr Option kIsa{.name = "--isa",
                      .value = "ISA",
                      .help = text::tr("Instruction set (default: this processor’s fastest)"),
                      .choices = isaIds};

Isa isaOf(const Call& call) {
  const auto id = call.text(kIsa);
  if (!id) return solver::bestIsa();
  std::vector<std::string> available;
  for (const Isa isa : solver::availableIsas()) {
    if (idOf(isa) == *id) return isa;
    available.emplace_back(idOf(isa));
  }
  call.reject(kIsa, kIsaMissing(call.language(), *id, text::listOf(call.language(), available)));
}

Exit runSolve(const Call& call) {
  const Rules rules = rulesOf(call);
  const int threads = threadsOf(call);
  const Isa isa = isaOf(call);

  solver::Engine engine = programEngine(call.language(), threads, isa);
  const auto start = std::chrono::steady_clock::now();
  const bool learns = engine.mustLearn(rules);
  const solver::Worth& worth = engine.worth(rules);
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;

  if (call.has(kJson)) {
    printLine(toLine({{"expected", worth.expected()},
                      {"exact", worth.isExact()},
                      {"seconds", time.count()},
                      {"isa", idOf(isa)}}));
    return Exit::Success;
  }
  const text::Language language = call.language();
  if (!worth.isExact()) {
    printLine(kEstimate(language, text::titleOf(language, rules),
                        text::decimal(language, worth.expected(), 1)));
    printLine(learns ? kLearnedIn(language, text::decimal(language, time.count(), 1), idOf(isa))
                     : kLearnedBefore(language));
    return Exit::Success;
  }
  printLine(kExpected(language, text::titleOf(language, rules),
                      text::decimal(language, worth.expected(), 3)));
  printLine(kSolved(language, threads, text::decimal(language, time.count() * 1000, 1), idOf(isa)));
  return Exit::Success;
}

constexpr std::array kSolveOptions{kRules, kThreads, kIsa, kJson};

}  // namespace

constexpr Command kSolveCommand{
    .name = "solve",
    .summary = text::tr("Solve the game, and show the best expected score"),
    .details =
        text::tr("For one free column, finds the exact value of every score card for a lone "
                 "player, which the other commands find again in a moment. For other rules, learns "
                 "an estimate in a few seconds, and keeps it in the user’s cache folder."),
    .options = kSolveOptions,
    .example = "yams solve --rules yahtzee",
    .run = runSolve};

}  // namespace yams::cli
