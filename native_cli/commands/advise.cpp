#include <algorithm>
#include <array>
#include <optional>

#include <nlohmann/json.hpp>

#include "core/base/unicode.hpp"
#include "core/text/advice_text.hpp"
#include "core/text/game_text.hpp"
#include "core/text/report_text.hpp"
#include "core/view/advice_view.hpp"
#include "native_cli/cli/options.hpp"
#include "native_cli/commands/commands.hpp"
#include "native_cli/solving/described_sheet.hpp"
#include "native_cli/solving/engine.hpp"
#include "native_cli/system/columns.hpp"
#include "native_cli/system/record_files.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

using solver::Impossible;

constexpr Option kGameToAdvise{
    .name = "FILE",
    .help = text::tr("A game under way, which gives the rules, the card and the dice")};
constexpr Option kPositionDice{
    .name = "--dice", .value = "DICE", .help = text::tr("The five dice, such as 24666")};
constexpr Option kRerolls{
    .name = "--rerolls", .value = "N", .help = text::tr("Rerolls left: 0, 1 or 2 (default: 2)")};
constexpr Option kCalledBox{
    .name = "--called", .value = "BOX", .help = text::tr("The box that was called in this turn")};
constexpr Option kDryRoll{.name = "--dry", .help = text::tr("The last reroll threw all five dice")};
constexpr Option kAll{.name = "--all",
                      .help = text::tr("Show every action, not only the best ten")};
constexpr std::size_t kShownByDefault = 10;

constexpr text::Phrase kDiceNeeded = text::tr("Give the five dice, such as --dice 24666.");
constexpr text::Phrase kGivenByFile = text::tr("The file already gives this.");
constexpr text::Phrase kNotCallable =
    text::tr("Name one open box of a called column, such as full@5.");
constexpr text::Phrase kAdviceIsEstimated =
    text::tr("These are estimates: an action that costs under {0} may be the best.");
constexpr text::Phrase kAdvisedTurn = text::tr("Round {0}, {1}: {2}");
constexpr text::Phrase kAction = text::tr("Action");
constexpr text::Phrase kToCome = text::tr("Points to come");
constexpr text::Phrase kCost = text::tr("Cost");

const Option& optionAtFault(Impossible impossible) {
  switch (impossible) {
    case Impossible::NoOpenBox:
    case Impossible::BoxNotOnCard: return kOpenCells;
    case Impossible::NotFiveDice: return kPositionDice;
    case Impossible::RerollsOutOfRange: return kRerolls;
    case Impossible::UpperCannotOccur: return kUpperSubtotals;
    case Impossible::RulesHaveNoExtra:
    case Impossible::ExtraBeforeItsBox: break;
  }
  return kExtraArmed;
}

// The position before --dice and --rerolls are read.
struct AdviceStart {
  Rules rules;
  solver::Position position;
  std::optional<Match> match = std::nullopt;
};

AdviceStart startFromOptions(const Call& call) {
  const Rules rules = rulesOf(call);
  return {rules, {describedSheet(call, rules), {}, solver::kMaxRerolls}};
}

AdviceStart startFromFile(const Call& call) {
  const text::Language language = call.language();
  for (const Option& option : {kRules, kOpenCells, kUpperSubtotals, kHeldScores, kExtraArmed}) {
    if (call.has(option)) call.reject(option, kGivenByFile(language));
  }
  const RecordFile file = readRecord(language, *call.text(kGameToAdvise));
  const auto failure = [&](std::string_view reason) {
    return Failure(Exit::BadInput,
                   text::kLabelled(language, printable(file.path.native()), reason));
  };
  if (file.report.verdict != record::Verdict::Valid)
    throw failure(text::firstError(language, file.report));
  const Match match = record::replay(file.report);
  const Game& game = match.game();
  if (game.finished()) throw failure(text::describe(language, Refusal::GameOver));
  const solver::Position unrolled{solver::sheetOf(game.card(game.seat())), {}, solver::kMaxRerolls};
  return {game.rules(), game.hand().empty() ? unrolled : *solver::positionOf(game), match};
}

Cell calledCellOf(const Call& call, const AdviceStart& start) {
  std::vector<Cell> cells = cellsNamed(call, kCalledBox, start.rules, *call.text(kCalledBox));
  std::erase_if(cells, [&](Cell cell) {
    return start.rules.columns()[cell.column].kind != ColumnKind::Called ||
           !start.position.sheet.card(cell.column).open.contains(cell.box);
  });
  if (cells.size() != 1) call.reject(kCalledBox, kNotCallable(call.language()));
  return cells.front();
}

solver::Position positionOf(const Call& call, const AdviceStart& start) {
  solver::Position position = start.position;
  if (const auto dice = call.text(kPositionDice)) {
    position.dice = Dice::parse(*dice).value_or(Dice{});
  } else if (position.dice.empty()) {
    call.reject(kPositionDice, kDiceNeeded(call.language()));
  }
  position.rerolls = call.integer(kRerolls, 0, solver::kMaxRerolls).value_or(position.rerolls);
  if (call.has(kDryRoll)) position.dry = true;
  if (call.has(kCalledBox)) position.called = calledCellOf(call, start);
  // These options say how real dice were rolled.
  if (call.has(kRerolls) || call.has(kDryRoll) || call.has(kCalledBox)) position.trusted = false;
  if (const auto impossible = solver::whyImpossible(start.rules, position)) {
    call.reject(optionAtFault(*impossible),
                text::describe(call.language(), start.rules, position, *impossible));
  }
  return position;
}

void printTurn(text::Language language, const Match& match, const Dice& dice) {
  const std::vector<std::string> names = text::displayNames(language, match.setup().players);
  const Game& game = match.game();
  printLine(kAdvisedTurn(language, game.round() + 1, names[game.seat()], dice.toString(" ")));
}

void printOptions(text::Language language, const solver::Worth& worth,
                  std::span<const solver::Option> options) {
  const Rules& rules = worth.rules();
  int width = 0;
  for (const solver::Option& option : options) {
    width = std::max(width, widthOf(text::labelOf(language, rules, option.action)));
  }
  const auto line = [&](std::string_view action, std::string_view toCome, std::string_view cost) {
    return padRight(action, width) + padLeft(toCome, 17) + padLeft(cost, 11);
  };
  printLine(styled(Style::Dim, line(kAction(language), kToCome(language), kCost(language))));
  for (const solver::Option& option : options) {
    const std::string row = line(text::labelOf(language, rules, option.action),
                                 text::figureOf(language, option.expected, worth.isExact()),
                                 text::costOf(language, option.cost, worth.isExact()));
    printLine(option.cost == 0 ? styled(Style::Bold, row) : row);
  }
  if (worth.isExact()) return;
  const std::string error = text::decimal(language, std::max(worth.error(), 0.1), 1);
  printLine(styled(Style::Dim, kAdviceIsEstimated(language, error)));
}

Exit runAdvise(const Call& call) {
  const AdviceStart start = call.has(kGameToAdvise) ? startFromFile(call) : startFromOptions(call);
  const Rules& rules = start.rules;
  const solver::Position position = positionOf(call, start);
  solver::Engine engine = programEngine(call.language());
  const solver::Worth& worth = engine.worth(rules);
  if (call.has(kJson)) {
    printLine(toLine(view::adviceView(call.language(), worth, position)));
    return Exit::Success;
  }
  const std::vector<solver::Option> options = solver::advise(worth, position);
  const std::size_t shown =
      call.has(kAll) ? options.size() : std::min(options.size(), kShownByDefault);
  if (start.match) printTurn(call.language(), *start.match, position.dice);
  printOptions(call.language(), worth, {options.data(), shown});
  return Exit::Success;
}

constexpr std::array kAdviseOptions{kGameToAdvise,   kPositionDice, kRerolls,    kOpenCells,
                                    kUpperSubtotals, kRules,        kExtraArmed, kHeldScores,
                                    kCalledBox,      kDryRoll,      kAll,        kJson};

}  // namespace

constexpr Command kAdviseCommand{
    .name = "advise",
    .summary = text::tr("Show the best move in a position"),
    .details =
        text::tr("Give the dice and the card, or a saved game. It ranks the actions by the points "
                 "still to come, on average, under best play. These include this turn’s box, and "
                 "the bonus unless it is already earned."),
    .options = kAdviseOptions,
    .example = "yams advise --open nombre1,nombre6,full --upper 44 --dice 24666 --rerolls 1",
    .run = runAdvise};

}  // namespace yams::cli
