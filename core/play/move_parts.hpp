// What the readers of words and of JSON share. Each gives no dice for what is not up to five faces.
#pragma once

#include <optional>
#include <string_view>

#include "core/base/result.hpp"
#include "core/play/move.hpp"
#include "core/rules/rules.hpp"

namespace yams::play {

Result<Move, Refused> keepMove(const std::optional<Dice>& faces);
Result<Dice, Refused> wholeRoll(const std::optional<Dice>& faces);
Result<Move, Refused> enterMove(const std::optional<Dice>& faces);

// "full@2", or "full", which leaves the column open unless the card has just one.
struct NamedCell {
  Box box;
  std::optional<int> column;
};

Result<NamedCell, Refused> cellNamed(const Rules& rules, std::string_view name);

}  // namespace yams::play
