// The dice of one turn. The player rolls, then may twice keep any dice and roll the others; a kept
// die may be rolled again later. Of real dice, only the last five are known.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "core/yams/dice.hpp"
#include "core/yams/refusal.hpp"

namespace yams {

inline constexpr int kMaxRolls = 3;

struct Roll {
  Dice dice;
  Dice keep;  // What was kept for the next roll. It means nothing on a turn's last roll.

  bool operator==(const Roll&) const = default;
};

class Hand {
 public:
  // Five dice whose rolls are not known.
  static Hand entered(const Dice& dice);

  bool empty() const { return dice_.empty(); }
  const Dice& dice() const { return dice_; }

  // None where the dice were entered.
  std::span<const Roll> rolls() const { return {rolls_.data(), rollCount_}; }
  int rerollsLeft() const { return rollCount_ == 0 ? 0 : kMaxRolls - static_cast<int>(rollCount_); }

  [[nodiscard]] std::optional<Refusal> roll(const Dice& dice);

  // `dice` are all five after the roll, so they hold `keep`. Keeping all five is let through
  // here, since it is harmless in a record; a Match refuses it, since it wastes a roll.
  [[nodiscard]] std::optional<Refusal> reroll(const Dice& keep, const Dice& dice);

  bool operator==(const Hand&) const = default;

 private:
  Dice dice_;
  std::array<Roll, kMaxRolls> rolls_{};
  std::size_t rollCount_ = 0;
};

}  // namespace yams
