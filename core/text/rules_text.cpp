#include "core/text/rules_text.hpp"

#include <algorithm>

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

constexpr Phrase phraseOf(Box box) {
  switch (box) {
    case Box::Ones: return tr("Ones");
    case Box::Twos: return tr("Twos");
    case Box::Threes: return tr("Threes");
    case Box::Fours: return tr("Fours");
    case Box::Fives: return tr("Fives");
    case Box::Sixes: return tr("Sixes");
    case Box::ThreeOfAKind: return tr("Three of a kind");
    case Box::FourOfAKind: return tr("Four of a kind");
    case Box::FullHouse: return tr("Full house");
    case Box::SmallStraight: return tr("Small straight");
    case Box::LargeStraight: return tr("Large straight");
    case Box::FiveOfAKind: return tr("Yam’s");
    case Box::Chance: return tr("Chance");
    case Box::Pair: return tr("One pair");
    case Box::TwoPairs: return tr("Two pairs");
  }
  return Phrase{};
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
  }
  return Phrase{};
}

}  // namespace

std::string summaryOf(Language language, const RuleSet& rules) {
  std::string summary = kBoxes(language, rules.roundCount());
  const auto add = [&](const Phrase& phrase) { summary += ' ' + phrase(language); };
  if (rules.boxes().contains(Box::Pair)) {
    add(kWithPairs);
  } else if (rules.boxes().contains(Box::ThreeOfAKind)) {
    add(rules.ruleOf(Box::ThreeOfAKind).pay.kind == Pay::Kind::AllDice ? kAllDice : kThoseDice);
  }
  if (rules.joker()) add(kWithJokers);
  return summary;
}

std::string nameOf(const RuleSet& rules) {
  std::string name;
  for (const char c : rules.name()) name += c == '\'' ? "’" : std::string(1, c);
  return name;
}

std::string labelOf(Language language, const RuleSet& rules, Box box) {
  return box == Box::FiveOfAKind ? nameOf(rules) : std::string(phraseOf(box).in(language));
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
