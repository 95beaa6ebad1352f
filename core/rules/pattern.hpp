// What a box asks of the dice.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/yams/dice.hpp"

namespace yams {

class Pattern {
 public:
  enum class Kind : std::uint8_t {
    Letters,     // "aabb": so many dice of different faces.
    Digits,      // "1234": those faces.
    SumAtMost,   // "sum<=10", of all five dice.
    SumAtLeast,  // "sum>=24".
    Function,    // Code, for the upper boxes and for a released caller's own. It has no text.
  };

  using Function = int (*)(const Dice&);

  // Nothing if the text is no pattern, or one that no five dice hold.
  static std::optional<Pattern> parse(std::string_view text);
  static Pattern of(Function function);

  // The highest sum of dice that form it, or 0 where the roll does not hold it.
  int matched(const Dice& dice) const;

  // As `parse` reads it, in one spelling: "bba" gives "aab", and "4321" gives "1234".
  std::string text() const;

  Kind kind() const { return kind_; }

  // Of Letters: how many dice each letter stands for, most first, and then zeros.
  const std::array<std::uint8_t, kDiceCount>& groups() const { return groups_; }
  const Dice& faces() const { return faces_; }  // Of Digits, sorted.
  int limit() const { return limit_; }          // Of a sum.

  bool operator==(const Pattern&) const = default;

 private:
  explicit Pattern(Kind kind) : kind_(kind) {}

  static std::optional<Pattern> parseLetters(std::string_view text);
  int matchedLetters(const Dice& dice) const;

  Kind kind_;
  std::array<std::uint8_t, kDiceCount> groups_{};
  Dice faces_;
  int limit_ = 0;
  Function function_ = nullptr;
};

}  // namespace yams
