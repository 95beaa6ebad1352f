#include "native_cli/print/stats.hpp"

#include <array>

#include <nlohmann/json.hpp>

#include "core/text/stats_text.hpp"
#include "core/view/stats_view.hpp"
#include "native_cli/cli/options.hpp"
#include "native_cli/commands/commands.hpp"
#include "native_cli/solving/engine.hpp"
#include "native_cli/system/name_key.hpp"
#include "native_cli/system/progress.hpp"
#include "native_cli/system/record_files.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

constexpr std::array kStatsOptions{kRecordFiles, kJson};

Exit runStats(const Call& call) {
  const text::Language language = call.language();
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

  const solver::RecordStatistics stats = records.statistics();
  print(call.has(kJson) ? toLine(view::statsView(language, stats)) + '\n'
                        : statsText(language, stats, outputWidth()));
  return readAny ? Exit::Success : Exit::BadInput;
}

}  // namespace

constexpr Command kStatsCommand{
    .name = "stats",
    .summary = text::tr("Sum up each player’s games"),
    .details = text::tr(
        "For each player: games, wins, scores, the bonus, the points that decisions lose and "
        "their trend, head-to-head results and the costliest boxes. A game counts once, however "
        "many copies there are. Copies, unfinished games and files that cannot be read are "
        "listed, and do not stop the rest. The exit status is 2 only if no file can be read."),
    .options = kStatsOptions,
    .example = "yams stats games/",
    .run = runStats};

}  // namespace yams::cli
