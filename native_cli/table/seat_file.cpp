#include "native_cli/table/seat_file.hpp"

#include <filesystem>
#include <vector>

#include <nlohmann/json.hpp>

#include "core/base/json.hpp"
#include "core/base/parse.hpp"
#include "core/base/unicode.hpp"
#include "core/record/claims.hpp"
#include "native_cli/server/game_id.hpp"
#include "native_cli/server/http/message.hpp"
#include "native_cli/system/folders.hpp"
#include "native_cli/system/name_key.hpp"

namespace yams::cli {
namespace {

constexpr int kSeatFormat = 1;

Path seatsFolder() { return dataFolder() / "tables"; }

Path pathOf(const TableSeat& seat) {
  return seatsFolder() / fmt::format("{}-{}.json", seat.id, seat.witness.nonce.substr(0, 8));
}

std::optional<TableSeat> readSeatFile(const Path& path) {
  const auto bytes = readFile(path, kMaxPlayers * record::kMaxBytes);
  if (!bytes) return std::nullopt;
  try {
    const Json stored = Json::parse(*bytes);
    if (stored.at("format") != kSeatFormat) return std::nullopt;
    const Json& player = stored.at("player");
    return TableSeat{stored.at("id"),
                     stored.at("name"),
                     stored.at("key"),
                     {stored.at("commitment"), stored.at("nonce"),
                      player.is_null() ? std::nullopt : std::optional(player.get<int>() - 1),
                      stored.at("records")}};
  } catch (const Json::exception&) {
    return std::nullopt;
  }
}

}  // namespace

std::optional<TableSeat> findSeat(const std::string& id, const std::optional<std::string>& name) {
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(seatsFolder(), absent)) {
    if (!entry.path().filename().native().starts_with(id)) continue;
    std::optional<TableSeat> seat = readSeatFile(entry.path());
    if (seat && (!name || nameKey(*name) == nameKey(seat->name))) return seat;
  }
  return std::nullopt;
}

bool keepSeat(const TableSeat& seat) {
  const play::Witness& witness = seat.witness;
  const Json stored{{"format", kSeatFormat},
                    {"id", seat.id},
                    {"name", seat.name},
                    {"key", seat.key},
                    {"player", witness.seat ? Json(*witness.seat + 1) : Json()},
                    {"commitment", witness.commitment},
                    {"nonce", witness.nonce},
                    {"records", witness.records}};
  std::error_code error;
  std::filesystem::create_directories(seatsFolder(), error);
  std::filesystem::permissions(seatsFolder(), std::filesystem::perms::owner_all, error);
  return !error && !writeFile(pathOf(seat), toLine(stored) + '\n');
}

void forgetSeat(const TableSeat& seat) {
  std::error_code absent;
  std::filesystem::remove(pathOf(seat), absent);
}

std::optional<TableSeat> seatInLink(const std::string& id, std::string_view link) {
  const std::vector<std::string_view> parts =
      server::itemsOf(link.substr(link.rfind('/') + 1), '-');
  if (parts.size() != 4) return std::nullopt;
  const int player = parseInteger<int>(parts[0]).value_or(0);
  const auto nonce = hexOfSize(kNonceBytes, parts[2]);
  const auto commitment = hexOfSize(kCommitmentBytes, parts[3]);
  if (player < 1 || player > kMaxPlayers || !nonce || !commitment) return std::nullopt;
  return TableSeat{id, "", printable(parts[1]), {*commitment, *nonce, player - 1}};
}

std::string privateLinkTo(std::string_view server, const TableSeat& seat) {
  return fmt::format("{}/{}-{}-{}-{}", server::linkToTable(server, seat.id),
                     seat.witness.seat.value() + 1, seat.key, seat.witness.nonce,
                     printable(seat.witness.commitment));
}

}  // namespace yams::cli
