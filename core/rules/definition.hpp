// A rule set as it is written: the fields of its JSON file, one for one.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/rules/column_kind.hpp"
#include "core/rules/pattern.hpp"

namespace yams {

inline constexpr int kMaxLowerBoxes = 12;
inline constexpr int kMaxColumns = 6;
inline constexpr int kMaxPatterns = 32;  // In a box.
inline constexpr int kMaxPoints = 1000;  // Of a box, the bonus or the joker's extra.
inline constexpr int kMaxTimes = 10;
inline constexpr int kMaxBonusAt = 105;

// The boxes that a spread or the joker needs.
inline constexpr std::string_view kPlusId = "plus";
inline constexpr std::string_view kMoinsId = "moins";
inline constexpr std::string_view kYamsId = "yams";

// The dice that a box adds to its fixed points.
enum class PaidDice : std::uint8_t { None, Matched, All };

struct BoxDefinition {
  std::string id;
  std::vector<Pattern> needs = {};  // The dice must hold one of them. None: any dice.
  int points = 0;
  PaidDice dice = PaidDice::None;
  std::string label = {};  // Empty: the usual name of `id`, or else `id` itself.

  bool operator==(const BoxDefinition&) const = default;
};

// How `plus` and `moins` count together.
enum class Spread : std::uint8_t {
  None,
  Difference,  // plus - moins.
  TimesAces,   // max(plus - moins, 0) times the score in the ones.
  Ordered,     // Both, but the one filled second holds 0 unless plus > moins.
};

struct Bonus {
  int at;  // What a column's upper boxes must reach.
  int points;
  bool grows = false;  // It also pays each point above `at`.

  bool operator==(const Bonus&) const = default;
};

// Five alike, with the `yams` box filled, earn `extra` if that box was not zeroed. They must go in
// their upper box if it is open; else in any open lower box, whose pattern they then meet; else,
// for 0, in an upper box.
struct Joker {
  int extra;

  bool operator==(const Joker&) const = default;
};

struct ColumnDefinition {
  ColumnKind kind = ColumnKind::Free;
  int times = 1;  // Multiplies the column's total.

  bool operator==(const ColumnDefinition&) const = default;
};

struct Definition {
  std::string name;
  std::vector<BoxDefinition> boxes = {};  // Those below the six upper boxes, in the card's order.
  Spread spread = Spread::None;
  std::optional<Bonus> bonus = std::nullopt;
  std::optional<Joker> joker = std::nullopt;
  std::vector<ColumnDefinition> columns = std::vector<ColumnDefinition>(1);

  bool operator==(const Definition&) const = default;
};

// The names in JSON: "matched", "times-aces". Spread::None has an empty one.
std::string_view idOf(PaidDice dice);
std::string_view idOf(Spread spread);

}  // namespace yams
