// Who plays, from what a user types: a name, or "bot:expert".
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.hpp"
#include "core/text/seating.hpp"

namespace yams::cli {

// Seats one more player, or says in a line why not. A blank text takes the default name.
[[nodiscard]] std::optional<std::string> addPlayer(text::Language language, std::string_view typed,
                                                   std::vector<Player>& players);

// The same, and refuses a bot where the dice are real.
[[nodiscard]] std::optional<std::string> addPlayer(text::Language language, std::string_view typed,
                                                   Setup& setup);

// From "Léa,Basile,bot:expert".
Result<std::vector<Player>, std::string> playersIn(text::Language language, std::string_view list);

// "bot:expert".
std::string typedForm(BotLevel level);

}  // namespace yams::cli
