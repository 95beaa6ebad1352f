#include <algorithm>
#include <array>
#include <optional>
#include <sstream>

#include <nlohmann/json.hpp>

#include "core/base/unicode.hpp"
#include "core/rules/box_names.hpp"
#include "core/text/advice_text.hpp"
#include "core/text/game_text.hpp"
#include "core/text/report_text.hpp"
#include "core/text/sheet_text.hpp"
#include "core/view/advice_view.hpp"
#include "native_cli/cli/options.hpp"
#include "native_cli/commands/commands.hpp"
#include "native_cli/solving/threads.hpp"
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
constexpr Option kOpen{.name = "--open",
                       .value = "BOXES",
                       .help = text::tr("The open boxes, with commas between (default: all)")};
constexpr Option kUpper{
    .name = "--upper", .value = "N", .help = text::tr("The upper boxes’ subtotal (default: 0)")};
constexpr Option kExtra{
    .name = "--extra",
    .help = text::tr("The Yahtzee box holds 50, so another one earns the extra")};
constexpr Option kAll{.name = "--all",
                      .help = text::tr("Show every action, not only the best ten")};
constexpr std::size_t kShownByDefault = 10;

constexpr text::Phrase kUnknownBox = text::tr("\"{0}\" is not a box of {1}. Its boxes are {2}.");
constexpr text::Phrase kBoxTwice = text::tr("{0} is listed twice.");
constexpr text::Phrase kDiceNeeded = text::tr("Give the five dice, such as --dice 24666.");
constexpr text::Phrase kGivenByFile = text::tr("The file already gives this.");
constexpr text::Phrase kAdvisedTurn = text::tr("Round {0}, {1}: {2}");
constexpr text::Phrase kAction = text::tr("Action");
constexpr text::Phrase kToCome = text::tr("Points to come");
constexpr text::Phrase kCost = text::tr("Cost");

std::string boxIds(text::Language language, const Rules& rules) {
  std::vector<std::string> ids;
  for (const Box box : rules.boxes()) ids.emplace_back(idOf(rules, box));
  return text::listOf(language, ids);
}

BoxSet openBoxesOf(const Call& call, const Rules& rules) {
  if (!call.has(kOpen)) return rules.boxSet();
  const text::Language language = call.language();
  BoxSet open;
  std::istringstream names(*call.text(kOpen));
  for (std::string name; std::getline(names, name, ',');) {
    if (trimmed(name).empty()) continue;
    const auto box = findBox(rules, name);
    if (!box) {
      call.reject(kOpen, kUnknownBox(language, printable(name), text::titleOf(language, rules),
                                     boxIds(language, rules)));
    }
    if (open.contains(*box)) call.reject(kOpen, kBoxTwice(language, idOf(rules, *box)));
    open = open.with(*box);
  }
  return open;
}

const Option& optionAtFault(Impossible impossible) {
  switch (impossible) {
    case Impossible::NoOpenBox:
    case Impossible::BoxNotOnCard: return kOpen;
    case Impossible::NotFiveDice: return kPositionDice;
    case Impossible::RerollsOutOfRange: return kRerolls;
    case Impossible::UpperCannotOccur: return kUpper;
    case Impossible::RulesHaveNoExtra:
    case Impossible::ExtraBeforeItsBox: break;
  }
  return kExtra;
}

// The position before --dice and --rerolls are read.
struct AdviceStart {
  Rules rules;
  solver::Position position;
  std::optional<Match> match = std::nullopt;
};

AdviceStart startFromOptions(const Call& call) {
  constexpr int kMostUpper = kDiceCount * kFaceCount * (kFaceCount + 1) / 2;
  const Rules rules = rulesOf(call);
  const CardState card{.open = openBoxesOf(call, rules),
                       .upper = call.integer(kUpper, 0, kMostUpper).value_or(0),
                       .extraArmed = call.has(kExtra)};
  return {rules, {card, {}, solver::kMaxRerolls}};
}

AdviceStart startFromFile(const Call& call) {
  const text::Language language = call.language();
  for (const Option& option : {kRules, kOpen, kUpper, kExtra}) {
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
  const int rerolls = game.hand().empty() ? solver::kMaxRerolls : game.hand().rerollsLeft();
  return {
      game.rules(), {solver::sheetOf(game.card(game.seat())), game.hand().dice(), rerolls}, match};
}

solver::Position positionOf(const Call& call, const AdviceStart& start) {
  solver::Position position = start.position;
  if (const auto dice = call.text(kPositionDice)) {
    position.dice = Dice::parse(*dice).value_or(Dice{});
  } else if (position.dice.empty()) {
    call.reject(kPositionDice, kDiceNeeded(call.language()));
  }
  position.rerolls = call.integer(kRerolls, 0, solver::kMaxRerolls).value_or(position.rerolls);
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

void printOptions(text::Language language, const Rules& rules,
                  std::span<const solver::Option> options) {
  int width = 0;
  for (const solver::Option& option : options) {
    width = std::max(width, widthOf(text::labelOf(language, rules, option.action)));
  }
  const auto line = [&](std::string_view action, std::string_view toCome, std::string_view cost) {
    return padRight(action, width) + padLeft(toCome, 17) + padLeft(cost, 11);
  };
  printLine(styled(Style::Dim, line(kAction(language), kToCome(language), kCost(language))));
  for (const solver::Option& option : options) {
    const std::string row =
        line(text::labelOf(language, rules, option.action),
             text::decimal(language, option.expected, 2), text::costOf(language, option));
    printLine(option.cost == 0 ? styled(Style::Bold, row) : row);
  }
}

Exit runAdvise(const Call& call) {
  const AdviceStart start = call.has(kGameToAdvise) ? startFromFile(call) : startFromOptions(call);
  const Rules& rules = start.rules;
  requireSolvable(call.language(), rules);
  const solver::Position position = positionOf(call, start);
  solver::Engine engine = engineOnThreads();
  const solver::Worth& table = engine.table(rules);
  if (call.has(kJson)) {
    printLine(toLine(view::adviceView(call.language(), table, position)));
    return Exit::Success;
  }
  const std::vector<solver::Option> options = solver::advise(table, position);
  const std::size_t shown =
      call.has(kAll) ? options.size() : std::min(options.size(), kShownByDefault);
  if (start.match) printTurn(call.language(), *start.match, position.dice);
  printOptions(call.language(), rules, {options.data(), shown});
  return Exit::Success;
}

constexpr std::array kAdviseOptions{kGameToAdvise, kPositionDice, kRerolls, kOpen, kUpper,
                                    kRules,        kExtra,        kAll,     kJson};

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
