#include "native_cli/server/route.hpp"

#include <limits>

#include <fmt/format.h>

#include "core/base/parse.hpp"
#include "native_cli/server/http/message.hpp"

namespace yams::server {
namespace {

using Kind = Route::Kind;

// What is no round number names a round that no game has.
Part roundPart(std::string_view number) {
  const int round = parseInteger<int>(number).value_or(0);
  return {fmt::format("$.rounds[{}]", round >= 1 ? round - 1 : std::numeric_limits<int>::max())};
}

std::optional<Part> partOf(std::span<const std::string_view> words) {
  if (words.empty()) return Part{};
  if (words.size() == 2 && words[0] == "rounds") return roundPart(words[1]);
  if (words.size() > 1) return std::nullopt;
  if (words[0] == "parameters") return Part{"$.parameters"};
  if (words[0] == "players") return Part{"$.players"};
  if (words[0] == "final-result") return Part{"$.final_result"};
  return std::nullopt;
}

Route tableRouteOf(std::span<const std::string_view> words) {
  if (words.empty()) return {Kind::Tables};
  if (words.size() == 1) return {Kind::Table, words[0]};
  if (words.size() == 2 && words[1] == "seats") return {Kind::Seats, words[0]};
  if (words.size() == 2 && words[1] == "moves") return {Kind::Moves, words[0]};
  return {Kind::Unknown};
}

}  // namespace

std::string_view Route::methods() const {
  if (kind == Kind::Home) return "GET, HEAD, POST, OPTIONS";
  return takesPostOnly() ? "POST, OPTIONS" : "GET, HEAD, OPTIONS";
}

Route routeOf(std::string_view path) {
  if (!path.starts_with('/')) return {Kind::Unknown};
  const std::vector<std::string_view> words = itemsOf(path, '/');
  if (words.empty()) return {Kind::Home, "index.html"};
  if (words[0] != "api") return {Kind::PageFile, path.substr(path.find_first_not_of('/'))};
  if (words.size() == 2 && words[1] == "health") return {Kind::Health};
  if (words.size() >= 2 && words[1] == "tables") return tableRouteOf(std::span(words).subspan(2));
  if (words.size() < 2 || words[1] != "games") return {Kind::Unknown};
  if (words.size() == 2) return {Kind::Games};
  std::optional<Part> part = partOf(std::span(words).subspan(3));
  return part ? Route{Kind::Game, words[2], std::move(*part)} : Route{Kind::Unknown};
}

}  // namespace yams::server
