#include "core/rules/first_presets.hpp"

#include <array>
#include <vector>

#include "core/rules/presets.hpp"

namespace yams {
namespace {

// Yam's and Yahtzee differ in their boxes only by the dice that three and four alike pay.
std::vector<BoxDefinition> thirteenBoxes(PaidDice alike, const char* fiveAlike) {
  return {{"brelan", anyOf({"aaa"}), 0, alike},
          {"carre", anyOf({"aaaa"}), 0, alike},
          {"full", anyOf({"aaabb"}), 25},
          {"petite", anyOf({"1234", "2345", "3456"}), 30},
          {"grande", anyOf({"12345", "23456"}), 40},
          {"yams", anyOf({"aaaaa"}), 50, PaidDice::None, fiveAlike},
          {"chance", {}, 0, PaidDice::All}};
}

std::vector<BoxDefinition> yatzyBoxes() {
  return {{"paire", anyOf({"aa"}), 0, PaidDice::Matched},
          {"double_paire", anyOf({"aabb"}), 0, PaidDice::Matched},
          {"brelan", anyOf({"aaa"}), 0, PaidDice::Matched},
          {"carre", anyOf({"aaaa"}), 0, PaidDice::Matched},
          {"full", anyOf({"aaabb"}), 0, PaidDice::All},
          {"petite", anyOf({"12345"}), 15},
          {"grande", anyOf({"23456"}), 20},
          {"yams", anyOf({"aaaaa"}), 50, PaidDice::None, "Yatzy"},
          {"chance", {}, 0, PaidDice::All}};
}

}  // namespace

std::span<const Rules> firstPresets() {
  static const std::array presets{
      Rules({.name = "Yam's",
             .boxes = thirteenBoxes(PaidDice::Matched, ""),
             .bonus = Bonus{.at = 63, .points = 35}},
            "yams"),
      Rules({.name = "Yahtzee",
             .boxes = thirteenBoxes(PaidDice::All, "Yahtzee"),
             .bonus = Bonus{.at = 63, .points = 35},
             .joker = Joker{.extra = 100}},
            "yahtzee"),
      Rules({.name = "Yatzy", .boxes = yatzyBoxes(), .bonus = Bonus{.at = 63, .points = 50}},
            "yatzy"),
  };
  return presets;
}

const Rules& yamsRules() { return firstPresets().front(); }

const Rules* firstPreset(std::string_view id) {
  for (const Rules& preset : firstPresets()) {
    if (preset.id() == id) return &preset;
  }
  return nullptr;
}

const Rules* firstPreset(const Rules& sameContent) {
  for (const Rules& preset : firstPresets()) {
    if (preset == sameContent) return &preset;
  }
  return nullptr;
}

}  // namespace yams
