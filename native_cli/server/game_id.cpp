#include "native_cli/server/game_id.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "core/base/random.hpp"
#include "core/base/unicode.hpp"
#include "native_cli/system/entropy.hpp"

namespace yams::server {
namespace {

constexpr std::string_view kAlphabet = "abcdefghijklmnopqrstuvwxyz0123456789";
constexpr std::size_t kLength = 10;

}  // namespace

std::string newGameId() {
  std::string id(kLength, '\0');
  for (char& character : id) {
    character = kAlphabet[uniformBelow(kAlphabet.size(), cli::secureRandom())];
  }
  return id;
}

bool isGameId(std::string_view text) {
  return text.size() == kLength && text.find_first_not_of(kAlphabet) == std::string_view::npos;
}

std::string linkTo(std::string_view server, std::string_view id) {
  return fmt::format("{}/?game={}", server, id);
}

std::string linkToTable(std::string_view server, std::string_view id) {
  return fmt::format("{}/#/table/{}", server, id);
}

std::optional<std::string> gameIdIn(std::string_view text) {
  for (const std::string_view mark :
       {"?game=", "&game=", "/api/games/", "#/table/", "/api/tables/"}) {
    if (const std::size_t start = text.find(mark); start != std::string_view::npos) {
      text.remove_prefix(start + mark.size());
      text = text.substr(0, text.find_first_of("&#/?"));
    }
  }
  std::string id(trimmed(text));
  std::transform(id.begin(), id.end(), id.begin(), [](unsigned char c) { return std::tolower(c); });
  return isGameId(id) ? std::optional(id) : std::nullopt;
}

}  // namespace yams::server
