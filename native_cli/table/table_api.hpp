// The routes of tables, as a client calls them. Nothing that a server says is trusted here.
#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>
#include <type_traits>

#include "core/base/json.hpp"
#include "core/rules/rules.hpp"
#include "native_cli/upload/http_client.hpp"

namespace yams::cli {

struct TableState {
  std::int64_t version = -1;
  bool isOpen = true;
  std::string commitment = {};
  std::string record = {};  // Empty until someone sits.
  std::string next = {};    // The table of the rematch.
};

struct TableError {
  long status;          // 0 where there was no reply.
  std::string message;  // Safe to print.

  // Whether the same request may work a little later.
  bool mayPass() const { return status == 0 || status == 429 || (status >= 500 && status <= 504); }
};

struct SeatGiven {
  int player;
  std::string key;
};

// Any thread may call it.
class TableApi {
 public:
  TableApi(text::Language language, std::string_view server)
      : language_(language), client_(language, server) {}

  const std::string& address() const { return client_.address(); }

  // Gives the new table's id.
  Result<std::string, TableError> open(const Rules& rules) const;

  Result<SeatGiven, TableError> sit(const std::string& id, const std::string& name,
                                    const std::string& nonce) const;
  Result<TableState, TableError> move(const std::string& id, const std::string& key,
                                      std::int64_t version, const std::string& line) const;

  // With `after`, it waits for a newer version.
  Result<TableState, TableError> state(const std::string& id,
                                       std::optional<std::int64_t> after = std::nullopt,
                                       std::stop_token stop = {}) const;

 private:
  template <class Read>
  auto ask(HttpRequest request, Read read) const
      -> Result<std::invoke_result_t<Read, const Json&>, TableError>;

  text::Language language_;
  HttpClient client_;
};

}  // namespace yams::cli
