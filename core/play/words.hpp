// Takes a typed line apart. Each `take` removes what it reads from the front of the text.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "core/play/move_parts.hpp"
#include "core/yams/player.hpp"

namespace yams::play {

enum class Verb : std::uint8_t {
  Keep,
  Roll,
  Score,
  Strike,
  Call,
  Enter,
  Write,
  Correct,
  Give,
  Swap,
  Erase,
  Rename,
  Join,
  Leave,
  Skip,
  Back,
  Finish,
  Undo,
  Redo,
};

std::optional<Verb> verbNamed(std::string_view word);

std::string_view takeWord(std::string_view& text);

// By the longest name that the text begins with, or by number.
Result<Seat, Refused> takeSeat(std::span<const Player> players, std::string_view& text);

// By the longest name that the text begins with.
Result<NamedCell, Refused> takeCell(const Rules& rules, std::string_view& text);

// The faces in the words that the text begins with, up to five.
Dice takeFaces(std::string_view& text);

// The number before a box, as in "22 chance", or else after it.
std::optional<int> takeScore(std::string_view& text);

}  // namespace yams::play
