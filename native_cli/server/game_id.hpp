// A game's id is 10 random characters of [a-z0-9]. Knowing it is the permission to read the game.
#pragma once

#include <string>
#include <string_view>

namespace yams::server {

std::string newGameId();
bool isGameId(std::string_view text);

// The address at which a server's page shows a game.
std::string linkTo(std::string_view server, std::string_view id);

}  // namespace yams::server
