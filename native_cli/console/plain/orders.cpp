#include "native_cli/console/plain/orders.hpp"

#include <array>

#include "core/base/unicode.hpp"
#include "native_cli/system/columns.hpp"

namespace yams::cli {
namespace {

using text::Phrase;

struct Entry {
  Verb verb;
  std::string_view words;  // Folded, each between spaces.
  Phrase example;
  Phrase help;
};

constexpr std::array<Entry, 9> kEntries{{
    {Verb::Keep,
     " keep k garder garde g ",
     {"keep 3 3 5", "garder 3 3 5"},
     {"keep these faces and roll the other dice", "garder ces faces et relancer les autres dés"}},
    {Verb::Roll,
     " roll reroll lancer relancer ",
     {"keep", "garder"},
     {"roll all five again", "relancer les cinq dés"}},
    {Verb::Dice,
     " dice d des ",
     {"dice 33156", "dés 33156"},
     {"enter the five dice on the table", "saisir les cinq dés posés sur la table"}},
    {Verb::Score,
     " score s marquer marque m ",
     {"score full", "marquer full"},
     {"fill a box, by its name or its line number", "remplir une case, par son nom ou son numéro"}},
    {Verb::Hint,
     " hint conseil indice astuce ",
     {"hint", "conseil"},
     {"show the best moves", "montrer les meilleurs coups"}},
    {Verb::Undo,
     " undo annuler annule ",
     {"undo", "annuler"},
     {"take back the last box filled", "reprendre la dernière case remplie"}},
    {Verb::Cards,
     " cards card feuille feuilles ",
     {"cards", "feuille"},
     {"show the cards and the dice again", "revoir la feuille et les dés"}},
    {Verb::Help, " help aide ", {"help", "aide"}, {"show this list", "afficher cette liste"}},
    {Verb::Quit,
     " quit q exit quitter ",
     {"quit", "quitter"},
     {"leave; the game is saved", "sortir ; la partie est enregistrée"}},
}};

constexpr int kExampleWidth = 16;

std::optional<Verb> verbNamed(std::string_view word) {
  if (word == "?") return Verb::Help;
  const std::string key = ' ' + folded(word) + ' ';
  for (const Entry& entry : kEntries) {
    if (entry.words.find(key) != std::string_view::npos) return entry.verb;
  }
  return std::nullopt;
}

bool serves(Verb verb, bool realDice) {
  return realDice ? verb != Verb::Keep && verb != Verb::Roll : verb != Verb::Dice;
}

}  // namespace

Order orderIn(std::string_view line) {
  const std::string_view word = line.substr(0, line.find_first_of(" \t"));
  return {verbNamed(word), word, trimmed(line.substr(word.size()))};
}

std::string ordersHelp(text::Language language, bool realDice) {
  std::string help;
  for (const Entry& entry : kEntries) {
    if (!serves(entry.verb, realDice)) continue;
    help +=
        fmt::format("{}  {}{}", help.empty() ? "" : "\n",
                    padRight(entry.example.in(language), kExampleWidth), entry.help.in(language));
  }
  return help;
}

}  // namespace yams::cli
