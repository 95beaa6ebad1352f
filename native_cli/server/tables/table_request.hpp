// The four requests about tables, read from HTTP.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "core/base/result.hpp"
#include "core/rules/rules.hpp"
#include "native_cli/server/problems.hpp"
#include "native_cli/server/route.hpp"

namespace yams::server {

struct OpenTable {
  Rules rules;
  std::string origin;  // For its link.
};

struct ReadTable {
  std::optional<std::int64_t> after;
};

struct TakeSeat {
  std::string name;
  std::string nonce;
};

struct SendMove {
  struct Body {
    std::int64_t version;
    std::string line;
  };

  std::string keyDigest;
  std::optional<Body> body;  // A bad one is refused only after a bad key.
};

struct TableRequest {
  std::string id;
  text::Language language;
  std::variant<OpenTable, ReadTable, TakeSeat, SendMove> what;
};

// For a route of tables, with a method that it takes.
Result<TableRequest, Problem> readTableRequest(const Request& request, const Route& route,
                                               text::Language language, std::string origin);

}  // namespace yams::server
