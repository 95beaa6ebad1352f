#pragma once

#include <array>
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

struct Player {
  std::string name;
  std::optional<BotLevel> bot = std::nullopt;

  bool operator==(const Player&) const = default;
};

}  // namespace yams
