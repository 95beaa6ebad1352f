#include "core/text/usual_boxes.hpp"

#include "core/rules/presets.hpp"
#include "core/text/phrase.hpp"

namespace yams::text {

std::vector<Definition> usualBoxes(Language language) {
  constexpr Phrase kUnder = trIn("box", "Under {0}");
  constexpr Phrase kOver = trIn("box", "Over {0}");
  constexpr PaidDice kNone = PaidDice::None;
  const BoxDefinition single[] = {
      {"paire", anyOf({"aa"}), 0, PaidDice::Matched},
      {"double_paire", anyOf({"aabb"}), 0, PaidDice::Matched},
      {"brelan", anyOf({"aaa"}), 0, PaidDice::Matched},
      {"carre", anyOf({"aaaa"}), 0, PaidDice::Matched},
      {"full", anyOf({"aaabb"}), 25},
      {"petite", anyOf({"1234", "2345", "3456"}), 30},
      {"grande", anyOf({"12345", "23456"}), 40},
      {"suite", anyOf({"12345", "23456"}), 30, PaidDice::All},
      // Four alike, and the opposite face.
      {"rigole", anyOf({"11116", "22225", "33334", "34444", "25555", "16666"}), 50, kNone,
       "Rigole"},
      {"moins_de_8", anyOf({"sum<=7"}), 60, kNone, kUnder(language, 8)},
      {"moins_de_11", anyOf({"sum<=10"}), 30, kNone, kUnder(language, 11)},
      {"plus_de_23", anyOf({"sum>=24"}), 30, kNone, kOver(language, 23)},
      {"yams", anyOf({"aaaaa"}), 50},
      {"chance", {}, 0, PaidDice::All},
  };
  std::vector<Definition> sheets{
      {.name = {},
       .boxes = {{"plus", {}, 0, PaidDice::All}, {"moins", {}, 0, PaidDice::All}},
       .spread = Spread::Difference}};
  for (const BoxDefinition& box : single) sheets.push_back({.name = {}, .boxes = {box}});
  return sheets;
}

}  // namespace yams::text
