#include "core/rules/box_names.hpp"

#include "core/base/parse.hpp"
#include "core/base/unicode.hpp"

namespace yams {
namespace {

struct UsualNames {
  std::string_view id;
  std::string_view names;  // Folded, each between spaces.
};

// "carr", "carra" and "carrž" are what a wrong encoding leaves of "carré".
constexpr UsualNames kUsualNames[] = {
    {"nombre1", " nombre1 nombrede1 nombres1 totalde1 un uns as one ones ace aces 1s "},
    {"nombre2", " nombre2 nombrede2 nombres2 totalde2 deux two twos deuces 2s "},
    {"nombre3", " nombre3 nombrede3 nombres3 totalde3 trois three threes 3s "},
    {"nombre4", " nombre4 nombrede4 nombres4 totalde4 quatre four fours 4s "},
    {"nombre5", " nombre5 nombrede5 nombres5 totalde5 cinq five fives 5s "},
    {"nombre6", " nombre6 nombrede6 nombres6 totalde6 six sixes 6s "},
    {"brelan", " brelan threeofakind 3ofakind threeofkind threekind 3kind threealike "},
    {"carre", " carre carr carra carrž fourofakind 4ofakind fourofkind fourkind 4kind fouralike "},
    {"full", " full fullhouse mainpleine "},
    {"petite",
     " petite petitesuite ptesuite small smallstraight smstraight shortstraight lowstraight "},
    {"grande",
     " grande grandesuite gdesuite large largestraight lgstraight longstraight bigstraight "
     "highstraight "},
    {"yams", " yams yam yahtzee yatzy yatzee yahtzy fiveofakind 5ofakind fivealike "},
    {"chance", " chance "},
    {"paire", " paire unepaire pair onepair 1pair "},
    {"double_paire", " doublepaire deuxpaires twopairs twopair 2pairs doublepair "},
    {"plus", " plus max maximum "},
    {"moins", " moins minus min minimum "},
    {"suite", " suite straight quinte "},
};

}  // namespace

std::optional<std::string_view> usualIdNamed(std::string_view name) {
  const std::string word = ' ' + folded(name) + ' ';
  for (const UsualNames& usual : kUsualNames) {
    if (usual.names.find(word) != std::string_view::npos) return usual.id;
  }
  return std::nullopt;
}

std::optional<Box> findBox(const Rules& rules, std::string_view nameOrLine) {
  const std::string_view name = trimmed(nameOrLine);
  if (name.empty()) return std::nullopt;
  if (const auto box = rules.boxWithId(name)) return box;
  for (const Box box : rules.boxes()) {
    if (rules[box].label == name) return box;
  }
  if (const auto line = parseInteger<int>(name)) {
    if (*line < 1 || *line > std::ssize(rules.boxes())) return std::nullopt;
    return rules.boxes()[*line - 1];
  }
  const std::string plain = folded(name);
  if (plain.empty()) return std::nullopt;
  for (const Box box : rules.boxes()) {
    if (folded(rules[box].label) == plain || folded(rules[box].id) == plain) return box;
  }
  const auto id = usualIdNamed(name);
  return id ? rules.boxWithId(*id) : std::nullopt;
}

std::string keyOf(const Rules& rules, Cell cell) {
  const std::string& id = idOf(rules, cell.box);
  return rules.columnCount() == 1 ? id : id + '@' + std::to_string(cell.column + 1);
}

}  // namespace yams
