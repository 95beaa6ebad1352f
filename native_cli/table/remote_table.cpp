#include "native_cli/table/remote_table.hpp"

#include <utility>

#include "core/text/table_text.hpp"
#include "native_cli/cli/failure.hpp"
#include "native_cli/system/entropy.hpp"

namespace yams::cli {
namespace {

constexpr std::chrono::milliseconds kPauseAfterSilence{300};
constexpr int kMostTries = 10;
constexpr long kOldVersion = 409;

constexpr text::Phrase kWatching = text::tr("You are only watching this game.");

}  // namespace

// Every request about a table may be sent again.
auto RemoteTable::insist(auto request) {
  for (int tries = 1;; ++tries) {
    auto reply = request();
    if (reply || !reply.error().mayPass() || tries == kMostTries || interrupts_.happened())
      return reply;
    std::this_thread::sleep_for(kPauseAfterSilence);
  }
}

RemoteTable::RemoteTable(text::Language language, const TableApi& api, TableSeat seat,
                         const Interrupts& interrupts)
    : language_(language), api_(api), interrupts_(interrupts), seat_(std::move(seat)) {
  refresh();
  listener_ = std::jthread([this, id = seat_.id, version = state_.version](
                               const std::stop_token& stop) { listen(stop, id, version); });
}

void RemoteTable::listen(const std::stop_token& stop, const std::string& id, std::int64_t version) {
  while (!stop.stop_requested()) {
    // After a silence it asks without waiting, to learn at once that the server is back.
    auto state = api_.state(id, connected_ ? std::optional(version) : std::nullopt, stop);
    connected_ = state || !state.error().mayPass();
    if (!connected_ || (state && state->version <= version))
      std::this_thread::sleep_for(kPauseAfterSilence);
    if (!connected_) continue;
    if (state && state->version < version)
      state = TableError{0, text::describe(language_, play::Foul::OtherPast)};
    const std::lock_guard lock(mutex_);
    arrived_.push_back(state);
    if (!state) return;
    version = state->version;
  }
}

void RemoteTable::refresh() {
  auto state = insist([&] { return api_.state(seat_.id); });
  if (!state) throw Failure(Exit::Failed, state.error().message);
  take(*std::move(state));
}

void RemoteTable::take(TableState state) {
  if (state.version <= state_.version) return;
  play::Witness& witness = seat_.witness;
  if (witness.commitment.empty()) witness.commitment = state.commitment;
  if (!state.record.empty()) {
    auto seen = see(witness, state.commitment, state.record);
    if (!seen) throw Failure(Exit::Failed, text::describe(language_, seen.error()));
    changes_.insert(changes_.end(), seen->changes.begin(), seen->changes.end());
    match_ = std::move(seen->match);
    if (witness.seat >= match_->game().playerCount()) {
      throw Failure(Exit::Failed, text::describe(language_, play::Foul::OtherPast));
    }
    if (witness.seat) keepSeat(seat_);
  }
  state_ = std::move(state);
}

// The nonce is kept first, so that a reply that is lost costs no seat.
std::optional<TableError> RemoteTable::sit(const std::string& name) {
  if (seat_.witness.nonce.empty()) seat_.witness.nonce = secureHex(kNonceBytes);
  seat_.name = name;
  keepSeat(seat_);
  const auto given = insist([&] { return api_.sit(seat_.id, name, seat_.witness.nonce); });
  if (!given) {
    if (!given.error().mayPass()) forgetSeat(seat_);
    return given.error();
  }
  refresh();
  if (!match_ || given->player < 1 || given->player > match_->game().playerCount()) {
    throw Failure(Exit::Failed, text::describe(language_, play::Foul::OtherNonce));
  }
  seat_.key = given->key;
  seat_.witness.seat = given->player - 1;
  keepSeat(seat_);
  return std::nullopt;
}

std::vector<play::Change> RemoteTable::follow() {
  std::vector<Result<TableState, TableError>> arrived;
  {
    const std::lock_guard lock(mutex_);
    arrived.swap(arrived_);
  }
  for (auto& state : arrived) {
    if (!state) throw Failure(Exit::Failed, state.error().message);
    take(*std::move(state));
  }
  return std::exchange(changes_, {});
}

std::optional<std::string> RemoteTable::send(const std::string& line) {
  if (!seat()) return kWatching(language_);
  for (int tries = 1;; ++tries) {
    const Game before = match().game();
    auto state = insist([&] { return api_.move(seat_.id, seat_.key, state_.version, line); });
    if (state) {
      take(*std::move(state));
      return std::nullopt;
    }
    if (state.error().status != kOldVersion || tries == kMostTries) return state.error().message;
    // Somebody came or went meanwhile. The move stands if its turn is still as it was.
    refresh();
    const Game& now = match().game();
    const bool wasOwnTurn = before.seat() == seat() && !before.hand().empty();
    if (wasOwnTurn && (now.turnCount() != before.turnCount() || now.hand() != before.hand())) {
      return state.error().message;
    }
  }
}

}  // namespace yams::cli
