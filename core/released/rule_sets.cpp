// The three rule sets as release 1.0 lets callers read them. Games play core/rules/first_presets.
#include <algorithm>

#include "core/released/rule_set.hpp"

namespace yams::released {
namespace {

constexpr Pay kThoseDice{Pay::Kind::PatternDice};
constexpr Pay kAllDice{Pay::Kind::AllDice};
constexpr Pay fixed(int points) { return {Pay::Kind::Fixed, points}; }

// Every card begins with the same six upper boxes.
template <std::size_t kLowerCount>
constexpr auto card(const BoxRule (&lower)[kLowerCount]) {
  std::array<BoxRule, kFaceCount + kLowerCount> lines{{
      {Box::Ones, pattern::face<1>, kThoseDice},
      {Box::Twos, pattern::face<2>, kThoseDice},
      {Box::Threes, pattern::face<3>, kThoseDice},
      {Box::Fours, pattern::face<4>, kThoseDice},
      {Box::Fives, pattern::face<5>, kThoseDice},
      {Box::Sixes, pattern::face<6>, kThoseDice},
  }};
  for (std::size_t i = 0; i < kLowerCount; ++i) lines[kFaceCount + i] = lower[i];
  return lines;
}

constexpr auto kYamsCard = card({
    {Box::ThreeOfAKind, pattern::alike<3>, kThoseDice},
    {Box::FourOfAKind, pattern::alike<4>, kThoseDice},
    {Box::FullHouse, pattern::fullHouse, fixed(25)},
    {Box::SmallStraight, pattern::run<4>, fixed(30)},
    {Box::LargeStraight, pattern::run<5>, fixed(40)},
    {Box::FiveOfAKind, pattern::alike<5>, fixed(50)},
    {Box::Chance, pattern::anything, kAllDice},
});

constexpr auto kYahtzeeCard = card({
    {Box::ThreeOfAKind, pattern::alike<3>, kAllDice},
    {Box::FourOfAKind, pattern::alike<4>, kAllDice},
    {Box::FullHouse, pattern::fullHouse, fixed(25)},
    {Box::SmallStraight, pattern::run<4>, fixed(30)},
    {Box::LargeStraight, pattern::run<5>, fixed(40)},
    {Box::FiveOfAKind, pattern::alike<5>, fixed(50)},
    {Box::Chance, pattern::anything, kAllDice},
});

constexpr auto kYatzyCard = card({
    {Box::Pair, pattern::alike<2>, kThoseDice},
    {Box::TwoPairs, pattern::twoPairs, kThoseDice},
    {Box::ThreeOfAKind, pattern::alike<3>, kThoseDice},
    {Box::FourOfAKind, pattern::alike<4>, kThoseDice},
    {Box::FullHouse, pattern::fullHouse, kAllDice},
    {Box::SmallStraight, pattern::run<5, 1, 1>, fixed(15)},
    {Box::LargeStraight, pattern::run<5, 2, 2>, fixed(20)},
    {Box::FiveOfAKind, pattern::alike<5>, fixed(50)},
    {Box::Chance, pattern::anything, kAllDice},
});

constexpr std::array kRuleSets{
    RuleSet{"yams", "Yam's", kYamsCard, {.threshold = 63, .points = 35}},
    RuleSet{"yahtzee",
            "Yahtzee",
            kYahtzeeCard,
            {.threshold = 63, .points = 35},
            JokerRule{.extra = 100}},
    RuleSet{"yatzy", "Yatzy", kYatzyCard, {.threshold = 63, .points = 50}},
};

}  // namespace

std::span<const RuleSet> ruleSets() { return kRuleSets; }

const RuleSet& defaultRules() { return kRuleSets.front(); }

const RuleSet* findRules(std::string_view id) {
  const auto found = std::find_if(kRuleSets.begin(), kRuleSets.end(),
                                  [&](const RuleSet& rules) { return rules.id() == id; });
  return found == kRuleSets.end() ? nullptr : &*found;
}

}  // namespace yams::released
