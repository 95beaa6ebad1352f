#include "native_cli/print/review.hpp"

#include <array>

#include <nlohmann/json.hpp>

#include "core/view/review_view.hpp"
#include "native_cli/cli/options.hpp"
#include "native_cli/commands/commands.hpp"
#include "native_cli/solving/threads.hpp"
#include "native_cli/system/record_files.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

constexpr Option kBrief{.name = "--brief",
                        .help = {"Show the summary only, not every decision",
                                 "N'afficher que le résumé, sans le détail des décisions"}};
constexpr std::array kReviewOptions{kRecordFile, kBrief, kJson};

Exit runReview(const Call& call) {
  const text::Language language = call.language();
  const record::Report report = readRecord(language, call.texts(kRecordFile).front()).report;
  solver::Engine engine = engineOnThreads();
  const solver::Table& table = engine.table(*report.record->setup.rules);
  if (call.has(kJson)) {
    printLine(toLine(view::reviewView(language, table, report)));
  } else {
    const ReviewLayout layout{.width = outputWidth(), .everyDecision = !call.has(kBrief)};
    print(reviewText(language, table, report, layout));
  }
  return Exit::Success;
}

}  // namespace

constexpr Command kReviewCommand{
    .name = "review",
    .summary = {"Tell luck from skill in a game, and grade each decision",
                "Démêler la chance du talent, et noter chaque décision"},
    .details =
        {"For each player, total = start + luck - lost. Start is the score to expect before the "
         "first roll, luck is what the rolls did to it, and lost is what the decisions gave up. A "
         "decision is best, fine (under 0.5 point), an inaccuracy (under 2), a mistake (under 5) "
         "or a blunder.",
         "Pour chaque joueur, total = départ + chance - perdu. Le départ est le score à attendre "
         "avant le premier lancer, la chance est ce que les lancers en ont fait, et les points "
         "perdus sont "
         "ce "
         "que les décisions ont coûté. Une décision est parfaite, correcte (moins de 0,5 point), "
         "une "
         "imprécision (moins de 2), une erreur (moins de 5) ou une gaffe."},
    .options = kReviewOptions,
    .example = "yams review game.json",
    .run = runReview};

}  // namespace yams::cli
