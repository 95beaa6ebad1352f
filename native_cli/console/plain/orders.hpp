// The commands of the plain console. Those of both languages always work.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/text/phrase.hpp"

namespace yams::cli {

enum class Verb { Keep, Score, Dice, Roll, Hint, Undo, Cards, Help, Quit };

constexpr bool takesArgument(Verb verb) {
  return verb == Verb::Keep || verb == Verb::Score || verb == Verb::Dice;
}

struct Order {
  std::optional<Verb> verb;  // None where the first word is no command.
  std::string_view word;
  std::string_view argument;
};

Order orderIn(std::string_view line);

// The commands that serve with these dice, one a line.
std::string ordersHelp(text::Language language, bool realDice);

}  // namespace yams::cli
