#include <array>
#include <cstdint>
#include <optional>

#include <nlohmann/json.hpp>

#include "core/base/unicode.hpp"
#include "core/text/advice_text.hpp"
#include "core/text/game_text.hpp"
#include "core/text/report_text.hpp"
#include "core/view/advice_view.hpp"
#include "native_cli/cli/options.hpp"
#include "native_cli/commands/commands.hpp"
#include "native_cli/print/advice.hpp"
#include "native_cli/solving/described_sheet.hpp"
#include "native_cli/solving/engine.hpp"
#include "native_cli/solving/past_turn.hpp"
#include "native_cli/system/record_files.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

using solver::Impossible;

constexpr Option kGameToAdvise{
    .name = "FILE", .help = text::tr("A game, which gives the rules, the cards and the dice")};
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
constexpr std::size_t kShownOfAPastRoll = 4;

constexpr text::Phrase kDiceNeeded = text::tr("Give the five dice, such as --dice 24666.");
constexpr text::Phrase kGivenByFile = text::tr("The file already gives this.");
constexpr text::Phrase kNotCallable =
    text::tr("Name one open box of a called column, such as full@5.");
constexpr text::Phrase kNeedsRound = text::tr("it goes with a file and --round.");
constexpr text::Phrase kAdvisedTurn = text::tr("Round {0}, {1}: {2}");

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
    return start.rules.diceTakenIn(cell.column) != ColumnDice::Called ||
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

void printTurn(text::Language language, const Match& match, Seat seat, int round,
               const Dice& dice) {
  const std::vector<std::string> names = text::displayNames(language, match.setup().players);
  printLine(kAdvisedTurn(language, round + 1, names[seat], dice.toString(" ")));
}

AdviceLayout adviceLayoutOf(const Call& call, std::size_t usual) {
  return {.width = outputWidth(), .most = call.has(kAll) ? SIZE_MAX : usual};
}

Exit advisePastTurn(const Call& call) {
  const text::Language language = call.language();
  for (const Option& option : {kRules, kOpenCells, kUpperSubtotals, kHeldScores, kExtraArmed,
                               kPositionDice, kRerolls, kCalledBox, kDryRoll}) {
    if (call.has(option)) call.reject(option, kGivenByFile(language));
  }
  const Match match = record::replay(readRecord(language, *call.text(kGameToAdvise)).report);
  const PastTurn turn = pastTurnAsked(call, match);
  solver::Engine engine = programEngine(language);
  const solver::WinModel& model = engine.bots(match.game().rules()).winModel();
  if (call.has(kJson)) {
    const solver::Situation& first = turn.choices.front().situation;
    printLine(toLine(view::adviceView(language, model, first.position, &first.board)));
    return Exit::Success;
  }
  AdviceLayout layout =
      adviceLayoutOf(call, turn.choices.size() == 1 ? kShownByDefault : kShownOfAPastRoll);
  for (const solver::PastChoice& choice : turn.choices) {
    const solver::Situation& situation = choice.situation;
    if (layout.played) printLine();
    layout.played = choice.played;
    printTurn(language, match, turn.seat, turn.round, situation.position.dice);
    print(adviceText(language, model, situation.position, &situation.board, layout));
  }
  return Exit::Success;
}

Exit runAdvise(const Call& call) {
  const text::Language language = call.language();
  if (call.has(kGameToAdvise) && call.has(kPastRound)) return advisePastTurn(call);
  for (const Option& option : {kPastRound, kPlayerOfGame, kPastRoll}) {
    if (call.has(option)) call.reject(option, kNeedsRound(language));
  }
  const AdviceStart start = call.has(kGameToAdvise) ? startFromFile(call) : startFromOptions(call);
  const solver::Position position = positionOf(call, start);
  solver::Engine engine = programEngine(language);
  const solver::WinModel& model = engine.bots(start.rules).winModel();
  const Scoreboard* const board = start.match ? &start.match->game().board() : nullptr;
  if (call.has(kJson)) {
    printLine(toLine(view::adviceView(language, model, position, board)));
    return Exit::Success;
  }
  if (board != nullptr)
    printTurn(language, *start.match, board->seat(), board->round(), position.dice);
  print(adviceText(language, model, position, board, adviceLayoutOf(call, kShownByDefault)));
  return Exit::Success;
}

constexpr std::array kAdviseOptions{kGameToAdvise, kPastRound,  kPlayerOfGame, kPastRoll,
                                    kPositionDice, kRerolls,    kOpenCells,    kUpperSubtotals,
                                    kRules,        kExtraArmed, kHeldScores,   kCalledBox,
                                    kDryRoll,      kAll,        kJson};

}  // namespace

constexpr Command kAdviseCommand{
    .name = "advise",
    .summary = text::tr("Show the best move in a position"),
    .details = text::tr(
        "Give the dice and the card, or a saved game. It ranks the actions by the points "
        "still to come, on average, under best play. These include this turn’s box, and "
        "the bonus unless it is already earned. It also gives the odds of each action, and the "
        "reason for the best. With --round and --player it goes back to a turn of the game."),
    .options = kAdviseOptions,
    .example = "yams advise --open nombre1,nombre6,full --upper 44 --dice 24666 --rerolls 1",
    .run = runAdvise};

}  // namespace yams::cli
