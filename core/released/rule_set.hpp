// Release 1.0's rule set: the boxes of one free column, what each asks and pays, the bonus and the
// joker. The live one is Rules, in core/rules.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string_view>

#include "core/released/patterns.hpp"
#include "core/yams/box_set.hpp"
#include "core/yams/dice.hpp"
#include "core/yams/points.hpp"

namespace yams::released {

enum class Box : std::uint8_t {
  Ones,
  Twos,
  Threes,
  Fours,
  Fives,
  Sixes,
  ThreeOfAKind,
  FourOfAKind,
  FullHouse,
  SmallStraight,
  LargeStraight,
  FiveOfAKind,
  Chance,
  Pair,
  TwoPairs,
};

constexpr int indexOf(Box box) { return static_cast<int>(box); }

inline constexpr int kBoxCount = indexOf(Box::TwoPairs) + 1;

constexpr bool isUpper(Box box) { return box <= Box::Sixes; }
constexpr Box upperBox(Face face) { return static_cast<Box>(face - 1); }
constexpr Face faceOf(Box upper) { return indexOf(upper) + 1; }

// The name in records and commands: "nombre1", "brelan".
std::string_view idOf(Box box);
std::optional<Box> boxWithId(std::string_view id);

// Also knows the French and English names, in any case, accents, spacing or punctuation.
std::optional<Box> boxNamed(std::string_view name);

using BoxSet = BasicBoxSet<Box>;

// What a box pays once its pattern is met.
struct Pay {
  enum class Kind { PatternDice, AllDice, Fixed };

  Kind kind = Kind::PatternDice;
  int fixedPoints = 0;
};

struct BoxRule {
  Box box = Box::Chance;
  pattern::Pattern needs = nullptr;
  Pay pay;
};

struct BonusRule {
  static constexpr int kMaxThreshold = 64;

  int threshold;
  int points;
};

struct JokerRule {
  int extra;
};

// All of a card that bears on the turns to come.
struct CardState {
  BoxSet open;
  int upper = 0;            // The upper boxes' subtotal.
  bool extraArmed = false;  // Five alike would earn the joker's extra.

  bool operator==(const CardState&) const = default;
};

class RuleSet {
 public:
  constexpr RuleSet(std::string_view id, std::string_view name, std::span<const BoxRule> lines,
                    BonusRule bonus, std::optional<JokerRule> joker = std::nullopt)
      : id_(id), name_(name), lines_(lines), bonus_(bonus), joker_(joker) {
    if (bonus.threshold > BonusRule::kMaxThreshold) {
      throw std::invalid_argument("the bonus's threshold is too high");
    }
    for (const BoxRule& line : lines) {
      boxes_ = boxes_.with(line.box);
      ruleOf_[indexOf(line.box)] = line;
    }
  }

  std::string_view id() const { return id_; }
  std::string_view name() const { return name_; }            // Also that of its five-alike box.
  std::span<const BoxRule> lines() const { return lines_; }  // In the card's order.
  BoxSet boxes() const { return boxes_; }
  const BoxRule& ruleOf(Box box) const { return ruleOf_[indexOf(box)]; }
  int roundCount() const { return static_cast<int>(lines_.size()); }
  BonusRule bonus() const { return bonus_; }
  std::optional<JokerRule> joker() const { return joker_; }

  // The box on this card that a name, or a line number from 1, stands for.
  std::optional<Box> findBox(std::string_view nameOrLine) const;

  CardState emptyCard() const { return {.open = boxes_}; }
  int bonusFor(int upper) const { return upper >= bonus_.threshold ? bonus_.points : 0; }

  // What the dice are worth in one of this set's boxes, the joker aside.
  int score(Box box, const Dice& dice) const;

  bool isJoker(const CardState& card, const Dice& dice) const;

  // The open boxes, less those that a joker forbids.
  BoxSet allowedBoxes(const CardState& card, const Dice& dice) const;

  // What the dice are worth in a box of this card, whether or not the box may be taken.
  Points worth(const CardState& card, const Dice& dice, Box box) const;

  // The same, and nothing where the box may not be taken.
  std::optional<Points> offer(const CardState& card, const Dice& dice, Box box) const;

  // The card once `score` is written in `box`.
  CardState after(const CardState& card, Box box, int score) const {
    return {.open = card.open.without(box),
            .upper = card.upper + (isUpper(box) ? score : 0),
            .extraArmed = card.extraArmed || (joker_ && box == Box::FiveOfAKind && score > 0)};
  }

 private:
  std::string_view id_;
  std::string_view name_;
  std::span<const BoxRule> lines_;
  BonusRule bonus_;
  std::optional<JokerRule> joker_;
  BoxSet boxes_;
  std::array<BoxRule, kBoxCount> ruleOf_{};
};

// The three rule sets, the default first. They live as long as the program.
std::span<const RuleSet> ruleSets();
const RuleSet& defaultRules();
const RuleSet* findRules(std::string_view id);

}  // namespace yams::released
