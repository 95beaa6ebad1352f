#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "core/base/unicode.hpp"
#include "core/text/game_text.hpp"
#include "core/text/report_text.hpp"
#include "core/text/sheet_text.hpp"
#include "native_cli/cli/options.hpp"
#include "native_cli/commands/commands.hpp"
#include "native_cli/print/cards.hpp"
#include "native_cli/system/record_files.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

using text::Language;
using text::Phrase;
using text::tr;

constexpr Option kRound{.name = "--round",
                        .value = "N",
                        .help = tr("Show this round, and the cards as they then stood")};
constexpr std::array kShowOptions{kRecordFile, kRound};

constexpr Phrase kRoundTitle = tr("Round {0} of {1}");
constexpr Phrase kNoRound = tr("no round has been played.");
constexpr Phrase kRoll = tr("  roll {0}: {1}");
constexpr Phrase kKept = tr(", keeps {0}");
constexpr Phrase kShowDice = tr("  dice: {0}");
constexpr Phrase kShownWithoutDice = tr("  written without its dice");
constexpr Phrase kScored = tr("  {0}: {1}");
constexpr Phrase kShownStruck = tr("  {0}: {1}, struck");
constexpr text::Counted kTurnsWithoutDice = text::plural(
    "{0} turn was written without its dice.", "{0} turns were written without their dice.");
constexpr Phrase kNoResult = tr("  no result is given");
constexpr Phrase kNoBox = tr("no box");
constexpr Phrase kShownInvalid = tr(
    "This record is invalid, so the scores above are the recomputed ones. See `yams verify {0}`.");

std::string gameTitleOf(Language language, const Setup& setup) {
  std::string title = text::titleOf(language, setup.rules);
  for (const std::string& part : {setup.code, setup.date}) {
    if (!part.empty()) title += ", " + printable(part);
  }
  return title;
}

void printTurn(Language language, const Rules& rules, const record::JudgedTurn& turn) {
  int number = 0;
  for (const Roll& roll : turn.hand.rolls()) {
    printLine(kRoll(language, ++number, roll.dice.toString(" ")) +
              (roll.keep.empty() ? "" : kKept(language, roll.keep.toString(" "))));
  }
  if (number == 0 && !turn.hand.empty())
    printLine(kShowDice(language, turn.hand.dice().toString(" ")));
  if (turn.withoutDice) printLine(kShownWithoutDice(language));
  const Phrase& filled = turn.mark == Mark::Struck ? kShownStruck : kScored;
  printLine(filled(language, turn.cell ? labelOf(language, rules, *turn.cell) : kNoBox(language),
                   turn.points.score));
  if (turn.points.extra > 0)
    printLine(kScored(language, text::kExtra(language), turn.points.extra));
}

// As against a turn that is still to be played.
bool isMissing(const record::Report& report, int round, Seat seat) {
  return std::any_of(report.findings.begin(), report.findings.end(), [&](const auto& finding) {
    return finding.code == record::Code::MissingTurn && finding.round == round &&
           finding.seat.value_or(seat) == seat;
  });
}

void printRound(Language language, const record::Report& report, int round) {
  const Setup& setup = report.record->setup;
  const std::vector<std::string> names = displayNames(language, setup.players);
  printLine(styled(Style::Bold, kRoundTitle(language, round, setup.rules.roundCount())));
  const std::vector<record::JudgedTurn>& turns = report.judgement.turns;
  for (Seat seat = 0; seat < std::ssize(names); ++seat) {
    const auto turn = std::find_if(turns.begin(), turns.end(), [&](const record::JudgedTurn& one) {
      return one.round + 1 == round && one.seat == seat;
    });
    if (turn != turns.end()) {
      printLine('\n' + names[seat]);
      printTurn(language, setup.rules, *turn);
    } else if (isMissing(report, round - 1, seat)) {
      printLine('\n' + names[seat] + '\n' + kNoResult(language));
    }
  }
  print('\n' + cardsTable(language, setup.players, cardsAfter(report, round), outputWidth()));
}

// They look like the others on the cards.
void printTurnsWithoutDice(Language language, std::span<const record::JudgedTurn> turns) {
  const auto count = std::count_if(turns.begin(), turns.end(),
                                   [](const record::JudgedTurn& turn) { return turn.withoutDice; });
  if (count > 0) printLine(kTurnsWithoutDice(language, static_cast<int>(count)));
}

void printGame(Language language, const record::Report& report) {
  const Setup& setup = report.record->setup;
  printLine(styled(Style::Bold, gameTitleOf(language, setup)));
  printLine('\n' + cardsTable(language, setup.players, report.judgement.cards, outputWidth()));
  printTurnsWithoutDice(language, report.judgement.turns);
  printLine(standingOf(language, report));
}

void warnIfInvalid(Language language, const RecordFile& file) {
  if (file.report.verdict == record::Verdict::Valid) return;
  tell(kShownInvalid(language, shellWord(file.path)));
}

Exit showRound(const Call& call) {
  const Language language = call.language();
  const RecordFile file = readRecord(language, *call.text(kRecordFile));
  const std::vector<record::JudgedTurn>& turns = file.report.judgement.turns;
  if (turns.empty()) call.reject(kRound, kNoRound.in(language));
  printRound(language, file.report, *call.integer(kRound, 1, turns.back().round + 1));
  warnIfInvalid(language, file);
  return Exit::Success;
}

Exit show(const Call& call) {
  if (call.has(kRound)) return showRound(call);
  const Language language = call.language();
  bool shownAny = false;
  forEachGame(language, *call.text(kRecordFile), [&](const RecordFile& file) {
    if (!file.report.record) return tellWhyNoRecord(language, file);
    if (std::exchange(shownAny, true)) printLine("");
    if (file.embedded) printLine(styled(Style::Dim, shellWord(file.path)));
    printGame(language, file.report);
    warnIfInvalid(language, file);
  });
  return shownAny ? Exit::Success : Exit::BadInput;
}

}  // namespace

constexpr Command kShowCommand{.name = "show",
                               .summary = tr("Print a record’s cards, or one round"),
                               .options = kShowOptions,
                               .example = "yams show game.json --round 7",
                               .run = show};

}  // namespace yams::cli
