// Small sheets and hands for the tests of house rules.
#pragma once

#include <initializer_list>
#include <stdexcept>
#include <string_view>
#include <utility>
#include <vector>

#include "core/game/match.hpp"

namespace yams::test {

inline void allowed(std::optional<Refusal> refusal) {
  if (refusal) throw std::logic_error("a legal move was refused");
}

inline Dice dice(std::string_view faces) { return Dice::parse(faces).value(); }
inline Hand real(std::string_view faces) { return Hand::entered(dice(faces)); }

// Rolled, and then rolled again after each of these keeps, always to the same dice.
inline Hand rolled(std::string_view faces, std::initializer_list<std::string_view> keeps = {}) {
  Hand hand;
  allowed(hand.roll(dice(faces)));
  for (const std::string_view keep : keeps) allowed(hand.reroll(dice(keep), dice(faces)));
  return hand;
}

inline std::vector<Pattern> needs(std::initializer_list<std::string_view> texts) {
  std::vector<Pattern> patterns;
  for (const std::string_view text : texts) patterns.push_back(Pattern::parse(text).value());
  return patterns;
}

inline constexpr Box kAces{0};
inline constexpr Box kPlus{6};
inline constexpr Box kMoins{7};
inline constexpr Box kFull{8};

// The upper boxes, then those three.
inline Rules sheet(std::vector<ColumnDefinition> columns, Spread spread = Spread::Difference) {
  return Rules({.name = "Ours",
                .boxes = {{"plus", {}, 0, PaidDice::All},
                          {"moins", {}, 0, PaidDice::All},
                          {"full", needs({"aaabb"}), 20, PaidDice::All}},
                .spread = spread,
                .bonus = Bonus{.at = 30, .points = 10},
                .columns = std::move(columns)});
}

// A game for one, with this hand on the table.
inline Game holding(const Rules& rules, const Hand& hand) {
  Game game(rules, 1);
  allowed(game.take(hand));
  return game;
}

}  // namespace yams::test
