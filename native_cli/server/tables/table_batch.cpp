#include "native_cli/server/tables/table_batch.hpp"

#include <nlohmann/json.hpp>

#include "core/record/writer.hpp"
#include "core/text/seating.hpp"
#include "core/text/table_text.hpp"
#include "native_cli/server/game_id.hpp"
#include "native_cli/server/replies.hpp"
#include "native_cli/server/sha256.hpp"
#include "native_cli/server/store/clean_shape.hpp"
#include "native_cli/server/tables/table_problems.hpp"
#include "native_cli/system/entropy.hpp"
#include "native_cli/system/name_key.hpp"

namespace yams::server {
namespace {

using play::TableStatus;

Response refusalReply(text::Language language, const play::TableRefusal& refusal) {
  const bool isOfSender = std::holds_alternative<play::NotAllowed>(refusal);
  return problemReply({isOfSender ? Status::Forbidden : Status::Unprocessable,
                       isOfSender ? "not-allowed" : "illegal-move",
                       text::describe(language, refusal)});
}

// The name under which one more player would sit down.
Result<std::string, Problem> nameAt(const play::Table& table, const std::string& wanted,
                                    text::Language language) {
  if (table.status() != TableStatus::Open) return kTableHasBegun(language);
  std::vector<Player> players(table.players().begin(), table.players().end());
  if (std::ssize(players) == kMaxPlayers) return kTableIsFull(language, kMaxPlayers);
  if (auto reason = text::seatPlayer(language, {wanted}, players, cli::nameKey)) {
    return Problem{Status::BadRequest, "bad-name", std::move(*reason)};
  }
  return players.back().name;
}

}  // namespace

Response TableBatch::add(const OpenTable& open, text::Language language) {
  if (store_.isFull()) return problemReply(kNoRoomForTable(language, limits_.storageMiB));
  const TableEvent opening = HostedTable::opening(open.rules, now_);
  Response response =
      jsonReply(Status::Created, {{"id", opening.id},
                                  {"url", linkToTable(open.origin, opening.id)},
                                  {"commitment", HostedTable(opening).table().commitment()}});
  response.headers.push_back({"Location", "/api/tables/" + opening.id});
  keep(opening);
  return response;
}

Response TableBatch::add(HostedTable& table, const TakeSeat& seat, text::Language language) {
  const std::optional<Seat> known = table.table().seatWith(seat.nonce);
  if (known && table.keyCount(*known) >= kMaxKeysPerSeat) {
    return problemReply(kTooManyKeys(language, kMaxKeysPerSeat));
  }
  const auto name = known ? std::string() : nameAt(table.table(), seat.name, language);
  if (!name) return problemReply(name.error());

  const std::string key = cli::secureHex(kKeyBytes);
  const std::string digest = sha256(key);
  keep(table.sit(*name, seat.nonce, digest, now_));
  return jsonReply(Status::Created, {{"player", table.seatOf(digest).value() + 1}, {"key", key}});
}

Response TableBatch::add(HostedTable& table, const SendMove& move, text::Language language) {
  const std::optional<Seat> sender = table.seatOf(move.keyDigest);
  if (!sender) return problemReply(kUnknownKey(language));
  if (!move.body) return problemReply(kBadBody(language, R"({"version": 3, "move": "keep 335"})"));
  const auto& [version, line] = *move.body;
  if (table.hasPlayed(*sender, version, line)) return stateReply(table.state());
  if (version != table.version()) return problemReply(kOldVersion(language));
  if (line.size() > kLongestMove) return refusalReply(language, play::NotATableMove::Unknown);

  const bool wasFinished = table.table().status() == TableStatus::Finished;
  auto events = table.move(*sender, line, now_ - table.lastEventAt() >= limits_.hostTime, now_);
  if (!events) return refusalReply(language, events.error());
  for (TableEvent& event : *events) keep(std::move(event));
  if (!wasFinished && table.table().status() == TableStatus::Finished) keepFinishedGame(table);
  return stateReply(table.state());
}

void TableBatch::commit() {
  if (events_.empty()) return;
  try {
    store_.addToTables(events_, games_);
  } catch (...) {
    for (const std::string& id : changedIds_) tables_.forget(id);
    throw;
  }
  for (const std::string& id : changedIds_) tables_.setUnstored(id, false);
}

void TableBatch::keep(TableEvent event) {
  tables_.setUnstored(event.id, true);
  changedIds_.insert(event.id);
  events_.push_back(std::move(event));
}

void TableBatch::keepFinishedGame(const HostedTable& table) {
  std::string text = record::write(table.table().shown().value());
  std::string clean = cleanShapeOf(record::check(text));
  games_.push_back({table.id(), std::move(text), std::move(clean)});
}

}  // namespace yams::server
