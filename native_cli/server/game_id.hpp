// A game's id is 10 random characters of [a-z0-9]. Knowing it is the permission to read the game.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace yams::server {

std::string newGameId();
bool isGameId(std::string_view text);

// The address at which a server's page shows a game.
std::string linkTo(std::string_view server, std::string_view id);

// The same for a table.
std::string linkToTable(std::string_view server, std::string_view id);

// The id in a text that is one, or is such a link, or the address of a game in the API.
std::optional<std::string> gameIdIn(std::string_view text);

}  // namespace yams::server
