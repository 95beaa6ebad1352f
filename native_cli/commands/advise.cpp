#include <algorithm>
#include <array>
#include <sstream>

#include <nlohmann/json.hpp>

#include "core/base/unicode.hpp"
#include "core/text/advice_text.hpp"
#include "core/text/rules_text.hpp"
#include "core/view/advice_view.hpp"
#include "native_cli/cli/options.hpp"
#include "native_cli/commands/commands.hpp"
#include "native_cli/solving/threads.hpp"
#include "native_cli/system/columns.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

using solver::Impossible;

constexpr Option kPositionDice{
    .name = "--dice",
    .value = "DICE",
    .help = {"The five dice, such as 24666", "Les cinq dés, par exemple 24666"},
    .required = true};
constexpr Option kRerolls{.name = "--rerolls",
                          .value = "N",
                          .help = {"Rerolls left: 0, 1 or 2 (default: 2)",
                                   "Relances restantes : 0, 1 ou 2 (par défaut : 2)"}};
constexpr Option kOpen{
    .name = "--open",
    .value = "BOXES",
    .help = {"The open boxes, with commas between (default: all)",
             "Les cases libres, séparées par des virgules (par défaut : toutes)"}};
constexpr Option kUpper{.name = "--upper",
                        .value = "N",
                        .help = {"The upper boxes' subtotal (default: 0)",
                                 "Le sous-total des cases du haut (par défaut : 0)"}};
constexpr Option kExtra{.name = "--extra",
                        .help = {"The Yahtzee box holds 50, so another one earns the extra",
                                 "La case Yahtzee vaut 50 : un autre Yahtzee donne la prime"}};
constexpr Option kAll{.name = "--all",
                      .help = {"Show every action, not only the best ten",
                               "Afficher tous les coups, et pas seulement les dix meilleurs"}};
constexpr std::size_t kShownByDefault = 10;

constexpr text::Phrase kUnknownBox{"\"{0}\" is not a box of {1}. Its boxes are {2}.",
                                   "« {0} » n'est pas une case du {1}. Ses cases sont {2}."};
constexpr text::Phrase kBoxTwice{"{0} is listed twice.", "La case {0} figure deux fois."};
constexpr text::Phrase kAction{"Action", "Coup"};
constexpr text::Phrase kToCome{"Points to come", "Points à venir"};
constexpr text::Phrase kCost{"Cost", "Coût"};

std::string boxIds(text::Language language, const RuleSet& rules) {
  std::vector<std::string> ids;
  for (const BoxRule& line : rules.lines()) ids.emplace_back(idOf(line.box));
  return text::listOf(language, ids);
}

BoxSet openBoxesOf(const Call& call, const RuleSet& rules) {
  if (!call.has(kOpen)) return rules.boxes();
  const text::Language language = call.language();
  BoxSet open;
  std::istringstream names(*call.text(kOpen));
  for (std::string name; std::getline(names, name, ',');) {
    if (trimmed(name).empty()) continue;
    const auto box = rules.findBox(name);
    if (!box) {
      call.reject(kOpen,
                  kUnknownBox(language, printable(name), rules.name(), boxIds(language, rules)));
    }
    if (open.contains(*box)) call.reject(kOpen, kBoxTwice(language, idOf(*box)));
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

solver::Position positionOf(const Call& call, const RuleSet& rules) {
  constexpr int kMostUpper = kDiceCount * kFaceCount * (kFaceCount + 1) / 2;
  const solver::Position position{
      .card = {.open = openBoxesOf(call, rules),
               .upper = call.integer(kUpper, 0, kMostUpper).value_or(0),
               .extraArmed = call.has(kExtra)},
      .dice = Dice::parse(*call.text(kPositionDice)).value_or(Dice{}),
      .rerolls = call.integer(kRerolls, 0, solver::kMaxRerolls).value_or(solver::kMaxRerolls)};
  if (const auto impossible = solver::whyImpossible(rules, position)) {
    call.reject(optionAtFault(*impossible),
                text::describe(call.language(), rules, position, *impossible));
  }
  return position;
}

void printOptions(text::Language language, const RuleSet& rules,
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
  const RuleSet& rules = rulesOf(call);
  const solver::Position position = positionOf(call, rules);
  solver::Engine engine = engineOnThreads();
  const solver::Table& table = engine.table(rules);
  if (call.has(kJson)) {
    printLine(toLine(view::adviceView(call.language(), table, position)));
    return Exit::Success;
  }
  const std::vector<solver::Option> options = solver::advise(table, position);
  const std::size_t shown =
      call.has(kAll) ? options.size() : std::min(options.size(), kShownByDefault);
  printOptions(call.language(), rules, {options.data(), shown});
  return Exit::Success;
}

constexpr std::array kAdviseOptions{kPositionDice, kRerolls, kOpen, kUpper,
                                    kRules,        kExtra,   kAll,  kJson};

}  // namespace

constexpr Command kAdviseCommand{
    .name = "advise",
    .summary = {"Show the best move in a position", "Indiquer le meilleur coup d'une position"},
    .details =
        {"Ranks the actions by the points still to come, on average, under best play. These "
         "include this turn's box, and the bonus unless it is already earned.",
         "Classe les coups selon les points encore à venir, en moyenne, en jouant au mieux. "
         "Ces points comprennent la case de ce tour, et le bonus s'il n'est pas déjà acquis."},
    .options = kAdviseOptions,
    .example = "yams advise --open nombre1,nombre6,full --upper 44 --dice 24666 --rerolls 1",
    .run = runAdvise};

}  // namespace yams::cli
