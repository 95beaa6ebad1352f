#include "core/yams/rule_set.hpp"

#include "core/base/parse.hpp"
#include "core/base/unicode.hpp"

namespace yams {
namespace {

int payout(const Pay& pay, int patternDice, const Dice& dice) {
  if (patternDice == 0) return 0;
  switch (pay.kind) {
    case Pay::Kind::PatternDice: return patternDice;
    case Pay::Kind::AllDice: return dice.sum();
    case Pay::Kind::Fixed: return pay.fixedPoints;
  }
  return 0;
}

}  // namespace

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
  const BoxRule& rule = ruleOf(box);
  return payout(rule.pay, rule.needs(dice), dice);
}

bool RuleSet::isJoker(const CardState& card, const Dice& dice) const {
  return joker_ && !card.open.contains(Box::FiveOfAKind) && pattern::alike<kDiceCount>(dice) > 0;
}

BoxSet RuleSet::allowedBoxes(const CardState& card, const Dice& dice) const {
  if (!isJoker(card, dice)) return card.open;
  const Box matching = upperBox(dice[0]);
  if (card.open.contains(matching)) return {matching};
  return card.open.lower().empty() ? card.open : card.open.lower();
}

Points RuleSet::worth(const CardState& card, const Dice& dice, Box box) const {
  if (!isJoker(card, dice)) return {.score = score(box, dice)};
  const bool standsIn = !isUpper(box) && !card.open.contains(upperBox(dice[0]));
  return {.score = standsIn ? payout(ruleOf(box).pay, dice.sum(), dice) : score(box, dice),
          .extra = card.extraArmed ? joker_->extra : 0};
}

std::optional<Points> RuleSet::offer(const CardState& card, const Dice& dice, Box box) const {
  if (!allowedBoxes(card, dice).contains(box)) return std::nullopt;
  return worth(card, dice, box);
}

}  // namespace yams
