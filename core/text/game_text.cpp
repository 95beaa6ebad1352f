#include "core/text/game_text.hpp"

#include <algorithm>
#include <utility>

#include "core/base/unicode.hpp"

namespace yams::text {
namespace {

constexpr Phrase kUnnamed = tr("Player {0}");
constexpr Phrase kAnd = tr(" and ");
constexpr Counted kSolo = plural("{1} scores {0} point.", "{1} scores {0} points.");
constexpr Phrase kWin = tr("{1} wins with {0} points.");
constexpr Phrase kTie = tr("{1} tie with {0} points.");

constexpr Phrase kBoxes = tr("{0} boxes.");
constexpr Phrase kWithPairs = tr("Pairs score too.");
constexpr Phrase kThoseDice = tr("Three and four of a kind score those dice only.");
constexpr Phrase kAllDice = tr("Three and four of a kind score all five dice.");
constexpr Phrase kWithJokers = tr("With jokers.");

constexpr Phrase kStatusLeft = trIn("player", "left");
constexpr Phrase kStatusAway = trIn("player", "away");

constexpr Phrase kInColumn = tr("{0}, column {1}");

constexpr std::pair<std::string_view, Phrase> kUsualLabels[] = {
    {"nombre1", tr("Ones")},           {"nombre2", tr("Twos")},
    {"nombre3", tr("Threes")},         {"nombre4", tr("Fours")},
    {"nombre5", tr("Fives")},          {"nombre6", tr("Sixes")},
    {"brelan", tr("Three of a kind")}, {"carre", tr("Four of a kind")},
    {"full", tr("Full house")},        {"petite", tr("Small straight")},
    {"grande", tr("Large straight")},  {"yams", tr("Yam’s")},
    {"chance", tr("Chance")},          {"paire", tr("One pair")},
    {"double_paire", tr("Two pairs")}, {"plus", trIn("box", "Plus")},
    {"moins", trIn("box", "Minus")},   {"suite", trIn("box", "Straight")},
};

struct ColumnWords {
  Phrase label;
  Phrase takes;
};

constexpr ColumnWords wordsOf(ColumnKind kind) {
  switch (kind) {
    case ColumnKind::Free: return {trIn("column", "Free"), tr("Any open box.")};
    case ColumnKind::Down: return {trIn("column", "Down"), tr("Only the next box from the top.")};
    case ColumnKind::Up: return {trIn("column", "Up"), tr("Only the next box from the bottom.")};
    case ColumnKind::FirstRoll:
      return {trIn("column", "First roll"), tr("Any open box, after the first roll only.")};
    case ColumnKind::Dry:
      return {trIn("column", "Dry"), tr("Any open box, when the last roll threw all five dice.")};
    case ColumnKind::Called:
      return {trIn("column", "Called"), tr("The box that is called after the first roll.")};
  }
  return {};
}

std::string withCurlyApostrophes(std::string_view name) {
  std::string shown;
  for (const char c : name) shown += c == '\'' ? "’" : std::string(1, c);
  return printable(shown);
}

constexpr Phrase phraseOf(BotLevel level) {
  switch (level) {
    case BotLevel::Novice: return tr("Novice");
    case BotLevel::Casual: return tr("Casual");
    case BotLevel::Expert: return tr("Expert");
    case BotLevel::Champion: return tr("Champion");
  }
  return Phrase{};
}

constexpr Phrase phraseOf(Refusal refusal) {
  switch (refusal) {
    case Refusal::GameOver: return tr("The game is over.");
    case Refusal::NotFiveDice: return tr("It takes five dice, each from 1 to 6.");
    case Refusal::NotRolledYet: return tr("There are no dice yet: enter them first.");
    case Refusal::AlreadyRolled: return tr("The dice are already rolled.");
    case Refusal::NoRollsLeft: return tr("No rolls left: choose a box.");
    case Refusal::KeptDiceAbsent: return tr("Those dice are not on the table.");
    case Refusal::KeptAllDice: return tr("All five dice are kept: release one, or choose a box.");
    case Refusal::KeptDiceChanged: return tr("A kept die cannot change.");
    case Refusal::BoxNotOnCard: return tr("These rules have no such box.");
    case Refusal::BoxFilled: return tr("That box is already filled.");
    case Refusal::JokerNeedsUpperBox:
      return tr("Joker: these dice must go in the upper box of their face.");
    case Refusal::JokerNeedsLowerBox: return tr("Joker: these dice must go in an open lower box.");
    case Refusal::NothingToUndo: return tr("There is nothing to undo.");
    case Refusal::NoSuchTurn: return tr("That turn has not been played.");
    case Refusal::DiceAreReal:
      return tr("This game uses real dice: roll them, then enter the last five.");
    case Refusal::DiceAreSeeded:
      return tr("This game rolls its own dice: they cannot be entered or corrected.");
    case Refusal::NotNextFromTop:
      return tr("This column is filled from the top down: take its next box.");
    case Refusal::NotNextFromBottom:
      return tr("This column is filled from the bottom up: take its next box.");
    case Refusal::NotFirstRoll: return tr("This column takes only a turn’s first roll.");
    case Refusal::NotDry: return tr("This column takes only five dice that were rolled together.");
    case Refusal::NotCalled:
      return tr("This column takes only a box that was called after the first roll.");
    case Refusal::OtherBoxCalled: return tr("A box was called: the turn must end there.");
    case Refusal::NotACalledColumn: return tr("Only a box of a called column can be called.");
    case Refusal::CallTooLate:
      return tr("It is too late to call: a box is called after the first roll.");
    case Refusal::CallWithRealDice: return tr("With real dice, call the box aloud, then score it.");
    case Refusal::BoxTakesDice:
      return tr("That box takes these dice, so it cannot be struck: score it, even for 0.");
    case Refusal::OtherBoxTakesDice:
      return tr("That box can be struck only when no other box takes the dice.");
    case Refusal::ScoreNotPossible: return tr("No dice give that score in that box.");
    case Refusal::JokerNeedsDice: return tr("Only a joker gives that score: enter its dice.");
  }
  return Phrase{};
}

}  // namespace

std::string summaryOf(Language language, const Rules& rules) {
  std::string summary = kBoxes(language, rules.boxes().size());
  const auto add = [&](const Phrase& phrase) { summary += ' ' + phrase(language); };
  if (rules.boxWithId("paire")) {
    add(kWithPairs);
  } else if (const auto brelan = rules.boxWithId("brelan")) {
    add(rules[*brelan].dice == PaidDice::All ? kAllDice : kThoseDice);
  }
  if (rules.joker()) add(kWithJokers);
  return summary;
}

std::string nameOf(const Rules& rules) { return withCurlyApostrophes(rules.name()); }

std::string labelOfId(Language language, std::string_view id) {
  for (const auto& [usualId, label] : kUsualLabels) {
    if (usualId == id) return label(language);
  }
  return printable(id);
}

std::string labelOf(Language language, const Rules& rules, Box box) {
  const BoxDefinition& line = rules[box];
  return line.label.empty() ? labelOfId(language, line.id) : withCurlyApostrophes(line.label);
}

std::string labelOf(Language language, const Rules& rules, Cell cell) {
  const std::string label = labelOf(language, rules, cell.box);
  return rules.columnCount() == 1 ? label : kInColumn(language, label, cell.column + 1);
}

std::string_view labelOf(Language language, ColumnKind kind) {
  return wordsOf(kind).label.in(language);
}

std::string_view takesOf(Language language, ColumnKind kind) {
  return wordsOf(kind).takes.in(language);
}

std::string_view labelOf(Language language, BotLevel level) { return phraseOf(level).in(language); }

std::vector<std::string> displayNames(Language language, std::span<const Player> players) {
  std::vector<std::string> given;
  for (const Player& player : players) {
    const std::string_view name = trimmed(player.name);
    given.push_back(name.empty() ? kUnnamed(language, given.size() + 1)
                                 : shortened(name, kLongestName));
  }
  std::vector<std::string> names;
  for (const std::string& name : given) {
    const bool shared = std::count(given.begin(), given.end(), name) > 1;
    names.push_back(shared ? fmt::format("{} ({})", name, names.size() + 1) : name);
  }
  return names;
}

std::string_view statusOf(Language language, const ScoreCard& card) {
  if (card.presence() == Presence::Present) return {};
  return (card.hasLeft() ? kStatusLeft : kStatusAway).in(language);
}

std::string listOf(Language language, std::span<const std::string> items) {
  std::string list;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) list += i + 1 == items.size() ? kAnd.in(language) : ", ";
    list += items[i];
  }
  return list;
}

std::string_view describe(Language language, Refusal refusal) {
  return phraseOf(refusal).in(language);
}

std::string outcome(Language language, std::span<const Player> players,
                    std::span<const ScoreCard> cards) {
  const std::vector<std::string> names = displayNames(language, players);
  std::vector<std::string> best;
  for (const Seat seat : winners(cards)) best.push_back(names[seat]);
  const int total = ranking(cards).front().total;
  if (players.size() == 1) return kSolo(language, total, best.front());
  return (best.size() == 1 ? kWin : kTie)(language, total, listOf(language, best));
}

}  // namespace yams::text
