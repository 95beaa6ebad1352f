#include "native_cli/table/table_api.hpp"

#include <utility>

#include <nlohmann/json.hpp>

#include "core/base/unicode.hpp"
#include "core/record/claims.hpp"
#include "core/record/document.hpp"
#include "core/record/rules_writer.hpp"
#include "native_cli/server/game_id.hpp"

namespace yams::cli {
namespace {

constexpr std::chrono::seconds kTimeToAnswer{10};
constexpr std::chrono::seconds kTimeToWait{30};
constexpr std::size_t kLongestReason = 300;

constexpr text::Phrase kSilent = text::tr("{0} does not answer.");
constexpr text::Phrase kHasNoTables =
    text::tr("{0} does not answer like a yams server with tables (HTTP {1}).");

TableState stateIn(const Json& body) {
  const Json& record = body.at("record");
  const std::string next = body.value("next", "");
  return {body.at("version"), body.at("status") == "open", body.at("commitment"),
          record.is_null() ? "" : record.dump(), server::isGameId(next) ? next : ""};
}

}  // namespace

template <class Read>
auto TableApi::ask(HttpRequest request, Read read) const
    -> Result<std::invoke_result_t<Read, const Json&>, TableError> {
  request.maxReplyBytes = 2 * record::kMaxBytes;
  const auto reply = client_.send(request);
  if (!reply) return TableError{0, kSilent(language_, address())};
  // A Document bounds the depth, which the library does not.
  const Json body =
      record::Document(reply->body).error() ? Json() : Json::parse(reply->body, nullptr, false);
  try {
    if (reply->status == 200 || reply->status == 201) return read(body);
    const std::string reason = body.at("error").at("message");
    return TableError{reply->status, printable(reason.substr(0, kLongestReason))};
  } catch (const Json::exception&) {
    return TableError{reply->status, kHasNoTables(language_, address(), reply->status)};
  }
}

Result<std::string, TableError> TableApi::open(const Rules& rules) const {
  const std::string body = toLine({{"rules", record::rulesJson(rules)}});
  return ask({"/api/tables", body, kTimeToAnswer},
             [](const Json& reply) -> std::string { return reply.at("id"); });
}

Result<SeatGiven, TableError> TableApi::sit(const std::string& id, const std::string& name,
                                            const std::string& nonce) const {
  const std::string body = toLine({{"name", name}, {"nonce", nonce}});
  return ask({"/api/tables/" + id + "/seats", body, kTimeToAnswer}, [](const Json& reply) {
    return SeatGiven{reply.at("player"), printable(reply.at("key").get<std::string>())};
  });
}

Result<TableState, TableError> TableApi::move(const std::string& id, const std::string& key,
                                              std::int64_t version, const std::string& line) const {
  const std::string body = toLine({{"version", version}, {"move", line}});
  return ask({.path = "/api/tables/" + id + "/moves",
              .json = body,
              .timeout = kTimeToAnswer,
              .bearer = key},
             stateIn);
}

Result<TableState, TableError> TableApi::state(const std::string& id,
                                               std::optional<std::int64_t> after,
                                               std::stop_token stop) const {
  const std::string query = after ? "?after=" + std::to_string(*after) : "";
  return ask({.path = "/api/tables/" + id + query,
              .timeout = after ? kTimeToWait : kTimeToAnswer,
              .stop = std::move(stop)},
             stateIn);
}

}  // namespace yams::cli
