#include "native_cli/upload/download.hpp"

#include <algorithm>
#include <utility>

#include "core/base/unicode.hpp"
#include "core/record/claim.hpp"
#include "native_cli/cli/failure.hpp"
#include "native_cli/server/game_id.hpp"
#include "native_cli/upload/http_client.hpp"
#include "native_cli/upload/packed_game.hpp"
#include "native_cli/upload/upload.hpp"

namespace yams::cli {
namespace {

constexpr std::chrono::seconds kTimeToDownload{15};

constexpr text::Phrase kLinkName = text::trIn("in place of a file’s name", "link");
constexpr text::Phrase kLinkIsDamaged = text::tr("the link is cut or damaged");
constexpr text::Phrase kLinkIsNewer = text::tr("the link was made by a newer yams");
constexpr text::Phrase kServerIsSilent =
    text::tr("no file has this name, and {0} does not answer ({1})");
constexpr text::Phrase kServerLacksGame =
    text::tr("no file has this name, and {0} gives no such game (HTTP {1})");

NamedGame gameInLink(text::Language language, std::string_view packed) {
  NamedGame game{kLinkName(language)};
  if (!packed.starts_with("v1.")) {
    game.failure = kLinkIsNewer(language);
  } else if (auto bytes = unpackGame(packed.substr(packed.find('.') + 1))) {
    game.bytes = *std::move(bytes);
  } else {
    game.failure = kLinkIsDamaged(language);
  }
  return game;
}

// That of "SERVER/?game=ID" or of "SERVER/api/games/ID".
std::string serverIn(std::string_view link) {
  if (server::isGameId(link)) return defaultServer();
  link = link.substr(0, std::min(link.find_first_of("?#"), link.find("/api/games/")));
  return std::string(link.substr(0, link.rfind("index.html")));
}

NamedGame gameOnServer(text::Language language, const std::string& address, const std::string& id) {
  NamedGame game{id};
  try {
    const HttpClient client(language, address);
    auto reply = client.send({.path = "/api/games/" + id,
                              .timeout = kTimeToDownload,
                              .maxReplyBytes = record::kMaxBytes + 1});
    if (!reply) {
      game.failure = kServerIsSilent(language, client.address(), printable(reply.error().detail));
    } else if (reply->status != 200) {
      game.failure = kServerLacksGame(language, client.address(), reply->status);
    } else {
      game.bytes = reply->body;
    }
  } catch (const Failure& failure) {
    game.failure = failure.what();
  }
  return game;
}

}  // namespace

std::optional<NamedGame> gameNamedBy(text::Language language, std::string_view text) {
  const std::string_view place = text.substr(std::min(text.find("#/record"), text.size()));
  if (const std::size_t packed = place.find("/v"); packed != std::string_view::npos) {
    return gameInLink(language, place.substr(packed + 1));
  }
  const bool isLink =
      text.find("game=") != std::string_view::npos || text.find("://") != std::string_view::npos;
  const std::optional<std::string> id =
      isLink || server::isGameId(text) ? server::gameIdIn(text) : std::nullopt;
  if (!id) return std::nullopt;
  return gameOnServer(language, serverIn(text), *id);
}

}  // namespace yams::cli
