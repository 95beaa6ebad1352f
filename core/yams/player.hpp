#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace yams {

enum class BotLevel { Novice, Casual, Expert, Champion };

inline constexpr std::array kBotLevels{BotLevel::Novice, BotLevel::Casual, BotLevel::Expert,
                                       BotLevel::Champion};

// The name in records and after "bot:" in commands.
std::string_view idOf(BotLevel level);
std::optional<BotLevel> botLevelWithId(std::string_view id);

// Our own games refuse a name of more bytes, and another program's is cut to this for display: each
// finding repeats a name, so one of a megabyte would make a report of a gigabyte.
inline constexpr std::size_t kLongestName = 1000;

struct Player {
  std::string name;
  std::optional<BotLevel> bot = std::nullopt;

  bool operator==(const Player&) const = default;
};

}  // namespace yams
