#include "core/yams/box.hpp"

#include <iterator>
#include <string>

#include "core/base/unicode.hpp"

namespace yams {
namespace {

struct Names {
  std::string_view id;
  std::string_view others;  // Folded, each between spaces.
};

// "carr", "carra" and "carrž" are what a wrong encoding leaves of "carré".
constexpr Names kNames[] = {
    {"nombre1", " nombrede1 nombres1 totalde1 un uns as one ones ace aces 1s "},
    {"nombre2", " nombrede2 nombres2 totalde2 deux two twos deuces 2s "},
    {"nombre3", " nombrede3 nombres3 totalde3 trois three threes 3s "},
    {"nombre4", " nombrede4 nombres4 totalde4 quatre four fours 4s "},
    {"nombre5", " nombrede5 nombres5 totalde5 cinq five fives 5s "},
    {"nombre6", " nombrede6 nombres6 totalde6 six sixes 6s "},
    {"brelan", " threeofakind 3ofakind threeofkind threekind 3kind threealike "},
    {"carre", " carr carra carrž fourofakind 4ofakind fourofkind fourkind 4kind fouralike "},
    {"full", " fullhouse mainpleine "},
    {"petite", " petitesuite ptesuite small smallstraight smstraight shortstraight lowstraight "},
    {"grande",
     " grandesuite gdesuite large largestraight lgstraight longstraight bigstraight highstraight "},
    {"yams", " yam yahtzee yatzy yatzee yahtzy fiveofakind 5ofakind fivealike "},
    {"chance", " "},
    {"paire", " unepaire pair onepair 1pair "},
    {"double_paire", " deuxpaires twopairs twopair 2pairs doublepair "},
};
static_assert(std::size(kNames) == kBoxCount, "each box has a row, and kBoxCount counts them all");

}  // namespace

std::string_view idOf(Box box) { return kNames[indexOf(box)].id; }

std::optional<Box> boxWithId(std::string_view id) {
  for (int i = 0; i < kBoxCount; ++i) {
    if (kNames[i].id == id) return static_cast<Box>(i);
  }
  return std::nullopt;
}

std::optional<Box> boxNamed(std::string_view name) {
  const std::string plain = folded(name);
  const std::string word = ' ' + plain + ' ';
  for (int i = 0; i < kBoxCount; ++i) {
    if (kNames[i].others.find(word) != std::string_view::npos) return static_cast<Box>(i);
  }
  for (int i = 0; i < kBoxCount; ++i) {
    if (folded(kNames[i].id) == plain) return static_cast<Box>(i);
  }
  return std::nullopt;
}

}  // namespace yams
