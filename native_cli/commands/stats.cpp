#include "native_cli/print/stats.hpp"

#include <array>

#include <nlohmann/json.hpp>

#include "core/base/unicode.hpp"
#include "core/text/stats_text.hpp"
#include "core/view/stats_view.hpp"
#include "native_cli/cli/options.hpp"
#include "native_cli/commands/commands.hpp"
#include "native_cli/solving/engine.hpp"
#include "native_cli/system/name_key.hpp"
#include "native_cli/system/progress.hpp"
#include "native_cli/system/record_files.hpp"
#include "native_cli/system/terminal.hpp"
#include "native_cli/system/today.hpp"

namespace yams::cli {
namespace {

constexpr Option kSince{
    .name = "--since",
    .value = "DAY",
    .help = text::tr("Count the games from this day on: a date, today or week")};
constexpr Option kMerge{.name = "--merge",
                        .value = "NAME=NAME",
                        .help = text::tr("Count the first name’s games for the second"),
                        .repeats = true};
constexpr std::array kStatsOptions{kRecordFiles, kSince, kMerge, kJson};

constexpr text::Phrase kNotTwoNames =
    text::tr("write two names with = between them, as in Léo=Léon.");

solver::Selection selectionOf(const Call& call) {
  solver::Selection selection;
  if (const auto period = call.text(kSince)) {
    const auto day = solver::firstDayOf(*period, today());
    if (!day) call.reject(kSince, text::kNoSuchPeriod(call.language(), printable(*period)));
    selection.since = *day;
  }
  for (const std::string& pair : call.texts(kMerge)) {
    const std::size_t sign = pair.find('=');
    if (sign == 0 || sign >= pair.size() - 1 || pair.empty())
      call.reject(kMerge, kNotTwoNames(call.language()));
    selection.merges.push_back({tidyName(pair.substr(0, sign)), tidyName(pair.substr(sign + 1))});
  }
  return selection;
}

Exit runStats(const Call& call) {
  const text::Language language = call.language();
  const solver::Selection selection = selectionOf(call);
  solver::Engine engine = programEngine(call.language());
  solver::RecordCollection records(engine, nameKey);

  const std::vector<std::string> paths = call.texts(kRecordFiles);
  Progress progress(isTerminal(Stream::Error) ? countRecords(paths) : 0);
  bool readAny = false;
  forEachRecord(language, paths, [&](const RecordFile& file) {
    records.add(file.report, text::labelsOf(language, file.path.native(), file.report));
    readAny = readAny || file.report.verdict != record::Verdict::Unreadable;
    progress.advance();
  });
  progress.wipe();

  const solver::RecordStatistics stats = records.statistics(selection);
  print(call.has(kJson) ? toLine(view::statsView(language, stats)) + '\n'
                        : statsText(language, stats, outputWidth()));
  return readAny ? Exit::Success : Exit::BadInput;
}

}  // namespace

constexpr Command kStatsCommand{
    .name = "stats",
    .summary = text::tr("Sum up each player’s games"),
    .details = text::tr(
        "The standings under each rule set: games, wins, points, mean and best. Then the bonus, "
        "the points that decisions lose and "
        "their trend, head-to-head results and the costliest boxes. A game counts once, however "
        "many copies there are. Copies, unfinished games and files that cannot be read are "
        "listed, and do not stop the rest. The exit status is 2 only if no file can be read."),
    .options = kStatsOptions,
    .example = "yams stats games/ --since week",
    .run = runStats};

}  // namespace yams::cli
