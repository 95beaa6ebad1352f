#include "core/yams/player.hpp"

namespace yams {

std::string_view idOf(BotLevel level) {
  switch (level) {
    case BotLevel::Novice: return "novice";
    case BotLevel::Casual: return "casual";
    case BotLevel::Expert: return "expert";
    case BotLevel::Champion: return "champion";
  }
  return {};
}

std::optional<BotLevel> botLevelWithId(std::string_view id) {
  for (const BotLevel level : kBotLevels) {
    if (idOf(level) == id) return level;
  }
  return std::nullopt;
}

}  // namespace yams
