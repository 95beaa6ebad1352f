#include "core/text/rules_text.hpp"

#include <algorithm>

#include "core/base/unicode.hpp"

namespace yams::text {
namespace {

constexpr Phrase kUnnamed{"Player {0}", "Joueur {0}"};
constexpr Phrase kAnd{" and ", " et "};
constexpr Counted kSolo{{"{1} scores {0} point.", "{1} marque {0} point."},
                        {"{1} scores {0} points.", "{1} marque {0} points."}};
constexpr Phrase kWin{"{1} wins with {0} points.", "{1} gagne avec {0} points."};
constexpr Phrase kTie{"{1} tie with {0} points.", "Égalité entre {1}, avec {0} points."};

constexpr Phrase kBoxes{"{0} boxes.", "{0} cases."};
constexpr Phrase kWithPairs{"Pairs score too.", "Les paires comptent aussi."};
constexpr Phrase kThoseDice{"Three and four of a kind score those dice only.",
                            "Brelan et carré ne comptent que leurs dés."};
constexpr Phrase kAllDice{"Three and four of a kind score all five dice.",
                          "Brelan et carré comptent les cinq dés."};
constexpr Phrase kWithJokers{"With jokers.", "Avec jokers."};

constexpr Phrase phraseOf(Box box) {
  switch (box) {
    case Box::Ones: return {"Ones", "Nombre de 1"};
    case Box::Twos: return {"Twos", "Nombre de 2"};
    case Box::Threes: return {"Threes", "Nombre de 3"};
    case Box::Fours: return {"Fours", "Nombre de 4"};
    case Box::Fives: return {"Fives", "Nombre de 5"};
    case Box::Sixes: return {"Sixes", "Nombre de 6"};
    case Box::ThreeOfAKind: return {"Three of a kind", "Brelan"};
    case Box::FourOfAKind: return {"Four of a kind", "Carré"};
    case Box::FullHouse: return {"Full house", "Full"};
    case Box::SmallStraight: return {"Small straight", "Petite suite"};
    case Box::LargeStraight: return {"Large straight", "Grande suite"};
    case Box::FiveOfAKind: return {"Yam's", "Yam's"};
    case Box::Chance: return {"Chance", "Chance"};
    case Box::Pair: return {"One pair", "Paire"};
    case Box::TwoPairs: return {"Two pairs", "Double paire"};
  }
  return {"", ""};
}

constexpr Phrase phraseOf(BotLevel level) {
  switch (level) {
    case BotLevel::Novice: return {"Novice", "Débutant"};
    case BotLevel::Casual: return {"Casual", "Amateur"};
    case BotLevel::Expert: return {"Expert", "Expert"};
    case BotLevel::Champion: return {"Champion", "Champion"};
  }
  return {"", ""};
}

constexpr Phrase phraseOf(Refusal refusal) {
  switch (refusal) {
    case Refusal::GameOver: return {"The game is over.", "La partie est terminée."};
    case Refusal::NotFiveDice:
      return {"It takes five dice, each from 1 to 6.", "Il faut cinq dés, chacun de 1 à 6."};
    case Refusal::NotRolledYet:
      return {"There are no dice yet: enter them first.",
              "Il n'y a pas encore de dés : saisissez-les d'abord."};
    case Refusal::AlreadyRolled:
      return {"The dice are already rolled.", "Les dés sont déjà lancés."};
    case Refusal::NoRollsLeft:
      return {"No rolls left: choose a box.", "Plus de lancer : choisissez une case."};
    case Refusal::KeptDiceAbsent:
      return {"Those dice are not on the table.", "Ces dés ne sont pas sur la table."};
    case Refusal::KeptAllDice:
      return {"All five dice are kept: release one, or choose a box.",
              "Les cinq dés sont gardés : relâchez-en un, ou choisissez une case."};
    case Refusal::KeptDiceChanged:
      return {"A kept die cannot change.", "Un dé gardé ne peut pas changer."};
    case Refusal::BoxNotOnCard:
      return {"These rules have no such box.", "Cette case n'existe pas dans ces règles."};
    case Refusal::BoxFilled: return {"That box is already filled.", "Cette case est déjà remplie."};
    case Refusal::JokerNeedsUpperBox:
      return {"Joker: these dice must go in the upper box of their face.",
              "Joker : ces dés doivent aller dans la case du haut de leur chiffre."};
    case Refusal::JokerNeedsLowerBox:
      return {"Joker: these dice must go in an open lower box.",
              "Joker : ces dés doivent aller dans une case libre du bas."};
    case Refusal::NothingToUndo: return {"There is nothing to undo.", "Il n'y a rien à annuler."};
    case Refusal::NoSuchTurn:
      return {"That turn has not been played.", "Ce coup n'a pas été joué."};
    case Refusal::DiceAreReal:
      return {
          "This game uses real dice: roll them, then enter the last five.",
          "Cette partie se joue avec de vrais dés : lancez-les, puis saisissez les cinq derniers."};
    case Refusal::DiceAreSeeded:
      return {"This game rolls its own dice: they cannot be entered or corrected.",
              "Cette partie lance ses propres dés : on ne peut ni les saisir ni les corriger."};
  }
  return {"", ""};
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

std::string labelOf(Language language, const RuleSet& rules, Box box) {
  return std::string(box == Box::FiveOfAKind ? rules.name() : phraseOf(box).in(language));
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
