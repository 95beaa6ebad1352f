#include "core/play/words.hpp"

#include <string>
#include <vector>

#include "core/base/parse.hpp"
#include "core/base/unicode.hpp"

namespace yams::play {
namespace {

struct VerbWords {
  Verb verb;
  std::string_view words;  // Folded, each between spaces.
};

constexpr VerbWords kVerbs[] = {
    {Verb::Keep, " keep k garder garde g "},
    {Verb::Roll, " roll reroll lancer relancer "},
    {Verb::Score, " score s marquer marque m "},
    {Verb::Strike, " strike barrer barre rayer raye "},
    {Verb::Call, " call announce annoncer annonce "},
    {Verb::Enter, " dice d des "},
    {Verb::Write, " write w ecrire ecris noter note "},
    {Verb::Correct, " correct edit corriger corrige "},
    {Verb::Give, " give donner donne "},
    {Verb::Swap, " swap echanger echange "},
    {Verb::Erase, " erase effacer efface "},
    {Verb::Rename, " rename renommer renomme "},
    {Verb::Join, " join rejoindre ajouter ajoute "},
    {Verb::Leave, " leave partir depart "},
    {Verb::Skip, " skip passer passe sauter "},
    {Verb::Back, " back retour revenir "},
    {Verb::Finish, " finish terminer termine finir "},
    {Verb::Undo, " undo annuler annule "},
    {Verb::Redo, " redo retablir refaire "},
};

// The player of just that name; else the only one whose name differs by case or accents.
std::optional<Seat> seatNamed(std::span<const Player> players, std::string_view name) {
  const std::string plain = folded(name);
  std::vector<Seat> alike;
  for (Seat seat = 0; seat < std::ssize(players); ++seat) {
    if (players[seat].name == name) return seat;
    if (!plain.empty() && folded(players[seat].name) == plain) alike.push_back(seat);
  }
  return alike.size() == 1 ? std::optional(alike.front()) : std::nullopt;
}

// Takes the most words that `accepts` takes, if it takes any.
void takeLongest(std::string_view& text, const auto& accepts) {
  const std::string_view whole = text;
  for (std::string_view rest = whole; !rest.empty();) {
    takeWord(rest);
    const std::string_view words = trimmed(whole.substr(0, whole.size() - rest.size()));
    if (words.size() > kLongestName) break;
    if (accepts(words)) text = rest;
  }
}

}  // namespace

std::optional<Verb> verbNamed(std::string_view word) {
  const std::string key = ' ' + folded(word) + ' ';
  for (const VerbWords& entry : kVerbs) {
    if (entry.words.find(key) != std::string_view::npos) return entry.verb;
  }
  return std::nullopt;
}

std::string_view takeWord(std::string_view& text) {
  const std::string_view word = text.substr(0, text.find_first_of(" \t"));
  text = trimmed(text.substr(word.size()));
  return word;
}

Result<Seat, Refused> takeSeat(std::span<const Player> players, std::string_view& text) {
  std::optional<Seat> seat;
  takeLongest(text, [&](std::string_view name) {
    const std::optional<Seat> named = seatNamed(players, name);
    // Words without letters, such as an emoji, are not the end of the name before them.
    if (!named || (named == seat && players[*named].name != name)) return false;
    seat = named;
    return true;
  });
  if (seat) return *seat;
  if (text.empty()) return Refused{MoveError::NoPlayerNamed};
  const std::string_view word = takeWord(text);
  const int number = parseInteger<int>(word).value_or(0);
  if (number >= 1 && number <= std::ssize(players)) return number - 1;
  return Refused{MoveError::UnknownPlayer, std::string(word)};
}

Result<NamedCell, Refused> takeCell(const Rules& rules, std::string_view& text) {
  std::string_view rest = text;
  Result<NamedCell, Refused> cell = cellNamed(rules, takeWord(rest));
  takeLongest(text, [&](std::string_view name) {
    const auto named = cellNamed(rules, name);
    if (named) cell = named;
    return static_cast<bool>(named);
  });
  return cell;
}

Dice takeFaces(std::string_view& text) {
  const std::string_view whole = text;
  Dice dice;
  for (std::string_view rest = whole; !rest.empty() && !dice.isWholeRoll(); text = rest) {
    takeWord(rest);
    const auto more = Dice::parse(whole.substr(0, whole.size() - rest.size()));
    if (!more) break;
    dice = *more;
  }
  return dice;
}

std::optional<int> takeScore(std::string_view& text) {
  std::string_view rest = text;
  std::optional<int> score = parseInteger<int>(takeWord(rest));
  if (const std::size_t space = text.find_last_of(" \t");
      !score && space != std::string_view::npos) {
    score = parseInteger<int>(text.substr(space + 1));
    rest = trimmed(text.substr(0, space));
  }
  if (score) text = rest;
  return score;
}

}  // namespace yams::play
