#include "core/released/rule_set.hpp"

#include <algorithm>

#include "core/base/parse.hpp"
#include "core/base/unicode.hpp"
#include "core/released/bridge.hpp"
#include "core/rules/box_names.hpp"

namespace yams::released {
namespace {

constexpr std::array<std::string_view, kBoxCount> kBoxIds{
    "nombre1", "nombre2", "nombre3", "nombre4", "nombre5", "nombre6", "brelan",      "carre",
    "full",    "petite",  "grande",  "yams",    "chance",  "paire",   "double_paire"};

}  // namespace

std::string_view idOf(Box box) { return kBoxIds[indexOf(box)]; }

std::optional<Box> boxWithId(std::string_view id) {
  const auto found = std::find(kBoxIds.begin(), kBoxIds.end(), id);
  if (found == kBoxIds.end()) return std::nullopt;
  return static_cast<Box>(found - kBoxIds.begin());
}

std::optional<Box> boxNamed(std::string_view name) {
  return boxWithId(usualIdNamed(name).value_or(""));
}

std::optional<Box> RuleSet::findBox(std::string_view nameOrLine) const {
  if (const auto line = parseInteger<int>(trimmed(nameOrLine))) {
    if (*line < 1 || *line > roundCount()) return std::nullopt;
    return lines_[*line - 1].box;
  }
  const auto box = folded(nameOrLine) == folded(name_) ? Box::FiveOfAKind : boxNamed(nameOrLine);
  return box && boxes_.contains(*box) ? box : std::nullopt;
}

int RuleSet::score(Box box, const Dice& dice) const {
  assert(boxes_.contains(box));
  return payOf(toLive(ruleOf(box).pay), ruleOf(box).needs(dice), dice);
}

// Making the live rules takes time, so they are asked only of dice that may be a joker.
bool RuleSet::isJoker(const CardState& card, const Dice& dice) const {
  return joker_ && pattern::alike<kDiceCount>(dice) > 0 &&
         toLive(*this).isJoker(toLive(*this, card), dice);
}

BoxSet RuleSet::allowedBoxes(const CardState& card, const Dice& dice) const {
  if (!isJoker(card, dice)) return card.open;
  return fromLive(*this, toLive(*this).allowedBoxes(toLive(*this, card), dice));
}

Points RuleSet::worth(const CardState& card, const Dice& dice, Box box) const {
  if (!isJoker(card, dice)) return {.score = score(box, dice)};
  return toLive(*this).worth(toLive(*this, card), dice, toLive(*this, box));
}

std::optional<Points> RuleSet::offer(const CardState& card, const Dice& dice, Box box) const {
  if (!allowedBoxes(card, dice).contains(box)) return std::nullopt;
  return worth(card, dice, box);
}

}  // namespace yams::released
