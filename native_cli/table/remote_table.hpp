// A table as one of its clients holds it. A thread waits for each new state, and the console takes
// it in when it is ready to, through a witness.
#pragma once

#include <atomic>
#include <mutex>
#include <thread>

#include "native_cli/console/interrupts.hpp"
#include "native_cli/console/table_link.hpp"
#include "native_cli/table/seat_file.hpp"
#include "native_cli/table/table_api.hpp"

namespace yams::cli {

class RemoteTable final : public TableLink {
 public:
  // `seat` has only the table's id, for one who has not been here before.
  RemoteTable(text::Language language, const TableApi& api, TableSeat seat,
              const Interrupts& interrupts);

  const TableSeat& ownSeat() const { return seat_; }
  bool isOpen() const { return state_.isOpen; }
  bool hasPlayers() const { return match_.has_value(); }
  const std::string& rematchId() const { return state_.next; }

  // Returns why not, where the server refuses.
  std::optional<TableError> sit(const std::string& name);

  const Match& match() const override { return match_.value(); }
  std::optional<Seat> seat() const override { return seat_.witness.seat; }
  bool isConnected() const override { return connected_; }
  bool hasRematch() const override { return !state_.next.empty(); }
  std::vector<play::Change> follow() override;
  std::optional<std::string> send(const std::string& line) override;

 private:
  void listen(const std::stop_token& stop, const std::string& id, std::int64_t version);
  void refresh();
  void take(TableState state);
  auto insist(auto request);

  text::Language language_;
  const TableApi& api_;
  const Interrupts& interrupts_;
  TableSeat seat_;
  TableState state_;
  std::optional<Match> match_;
  std::vector<play::Change> changes_;  // Not yet followed.

  std::atomic<bool> connected_ = true;
  std::mutex mutex_;  // Guards the next one.
  std::vector<Result<TableState, TableError>> arrived_;
  std::jthread listener_;
};

}  // namespace yams::cli
