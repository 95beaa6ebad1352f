#include "native_cli/server/tables/hosted_table.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/play/seating.hpp"
#include "core/record/rules_file.hpp"
#include "core/record/rules_writer.hpp"
#include "core/record/writer.hpp"
#include "native_cli/server/game_id.hpp"
#include "native_cli/server/limits.hpp"
#include "native_cli/system/entropy.hpp"
#include "native_cli/system/today.hpp"

namespace yams::server {
namespace {

// The library's own errors quote the event, whose secret must reach no log.
auto readEvent(const TableEvent& event, auto use) {
  try {
    return use(Json::parse(event.json));
  } catch (const Json::exception&) {
    throw sqlite::Error::damaged();
  }
}

play::Table tableOpenedBy(const Json& opening) {
  const std::optional<Rules> rules = record::readRules(opening.at("rules").dump()).rules;
  if (!rules) throw sqlite::Error::damaged();
  Setup setup = play::newSetup(*rules, opening.at("date"), std::nullopt);
  setup.id = opening.at("game");
  return {std::move(setup), opening.at("secret")};
}

}  // namespace

TableEvent HostedTable::opening(const Rules& rules, WallTime now) {
  const Setup setup = play::newSetup(rules, cli::today(), cli::secureRandom());
  const Json what{{"rules", record::rulesJson(rules)},
                  {"date", setup.date},
                  {"game", setup.id},
                  {"secret", cli::secureHex(kSecretBytes)}};
  return {newGameId(), 0, now, false, toLine(what)};
}

HostedTable::HostedTable(const TableEvent& first)
    : id_(first.id),
      table_(readEvent(first, tableOpenedBy)),
      lastEventAt_(first.at),
      storedBytes_(first.json.size()) {}

void HostedTable::replay(const TableEvent& event) {
  readEvent(event, [&](const Json& what) {
    if (what.contains("nonce")) return seat(what.at("name"), what.at("nonce"), what.at("key"));
    Change change{what.at("player").get<int>() - 1, what.at("move")};
    if (change.seat < 0 || change.seat >= std::ssize(table_.players()) ||
        !table_.apply(change.seat, change.line, true)) {
      throw sqlite::Error::damaged();
    }
    next_ = what.value("next", next_);
    advance(std::move(change));
  });
  ++eventCount_;
  lastEventAt_ = event.at;
  storedBytes_ += event.json.size();
}

std::optional<Seat> HostedTable::seatOf(const std::string& keyDigest) const {
  const auto found = keys_.find(keyDigest);
  return found != keys_.end() ? std::optional(found->second) : std::nullopt;
}

int HostedTable::keyCount(Seat seat) const {
  return static_cast<int>(std::count_if(keys_.begin(), keys_.end(),
                                        [&](const auto& key) { return key.second == seat; }));
}

bool HostedTable::hasPlayed(Seat sender, std::int64_t atVersion, std::string_view line) const {
  if (atVersion < 0 || atVersion >= version() || line.empty()) return false;
  return changes_[atVersion].seat == sender && changes_[atVersion].line == line;
}

TableEvent HostedTable::sit(const std::string& name, const std::string& nonce,
                            const std::string& keyDigest, WallTime now) {
  seat(name, nonce, keyDigest);
  return eventOf({{"name", name}, {"nonce", nonce}, {"key", keyDigest}}, now);
}

Result<std::vector<TableEvent>, play::TableRefusal> HostedTable::move(Seat sender,
                                                                      const std::string& line,
                                                                      bool hostIsSilent,
                                                                      WallTime now) {
  const auto effect = table_.apply(sender, line, hostIsSilent);
  if (!effect) return effect.error();
  std::vector<TableEvent> events;
  if (*effect == play::TableEffect::None) return events;

  Json what{{"player", sender + 1}, {"move", line}};
  if (*effect == play::TableEffect::Rematch) {
    events.push_back(opening(table_.rules(), now));
    what["next"] = next_ = events.back().id;
  }
  advance({sender, line});
  events.push_back(eventOf(what, now));
  return events;
}

const Bytes& HostedTable::state() {
  if (state_) return state_;
  const std::optional<Match> shown = table_.shown();
  Json state{{"version", version()},
             {"status", idOf(table_.status())},
             {"commitment", table_.commitment()}};
  state["record"] = shown ? record::recordJson(*shown) : Json();
  if (!next_.empty()) state["next"] = next_;
  return state_ = share(toLine(state) + '\n');
}

std::size_t HostedTable::bytes() const {
  return 8 * kKiB + 4 * storedBytes_ + (state_ ? state_->capacity() : 0);
}

void HostedTable::seat(const std::string& name, const std::string& nonce,
                       const std::string& keyDigest) {
  std::optional<Seat> taken = table_.seatWith(nonce);
  if (!taken) {
    taken = table_.sit({name}, nonce);
    advance({*taken, {}});
  }
  keys_.emplace(keyDigest, *taken);
}

void HostedTable::advance(Change change) {
  changes_.push_back(std::move(change));
  state_.reset();
}

TableEvent HostedTable::eventOf(const Json& what, WallTime now) {
  TableEvent event{id_, eventCount_++, now, table_.status() != play::TableStatus::Open,
                   toLine(what)};
  lastEventAt_ = now;
  storedBytes_ += event.json.size();
  return event;
}

}  // namespace yams::server
