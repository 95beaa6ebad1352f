#include "native_cli/print/review.hpp"

#include <array>

#include <nlohmann/json.hpp>

#include "core/view/review_view.hpp"
#include "native_cli/cli/options.hpp"
#include "native_cli/commands/commands.hpp"
#include "native_cli/solving/engine.hpp"
#include "native_cli/solving/past_turn.hpp"
#include "native_cli/system/record_files.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

constexpr Option kBrief{.name = "--brief",
                        .help = text::tr("Show the summary only, not every decision")};
constexpr std::array kReviewOptions{kRecordFile, kPlayerOfGame, kBrief, kJson};

Exit runReview(const Call& call) {
  const text::Language language = call.language();
  const record::Report report = readRecord(language, call.texts(kRecordFile).front()).report;
  const std::optional<Seat> only = seatAsked(call, record::replay(report));
  solver::Engine engine = programEngine(language);
  const solver::Bots& bots = engine.bots(report.record->setup.rules);
  if (call.has(kJson)) {
    printLine(toLine(view::reviewView(language, bots, report, view::Depth::Whole, only)));
  } else {
    const ReviewLayout layout{
        .width = outputWidth(), .everyDecision = !call.has(kBrief), .only = only};
    print(reviewText(language, bots, report, layout));
  }
  return Exit::Success;
}

}  // namespace

constexpr Command kReviewCommand{
    .name = "review",
    .summary = text::tr("Tell luck from skill in a game, and grade each decision"),
    .details = text::tr(
        "For each player, total = start + luck - lost. Start is the score to expect before the "
        "first roll, luck is what the rolls did to it, and lost is what the decisions gave up. A "
        "decision is best, fine (under 0.5 point), an inaccuracy (under 2), a mistake (under 5) "
        "or a blunder. One that gives up points for a better chance to win is a play to win."),
    .options = kReviewOptions,
    .example = "yams review game.json",
    .run = runReview};

}  // namespace yams::cli
