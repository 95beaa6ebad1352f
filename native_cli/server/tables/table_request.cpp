#include "native_cli/server/tables/table_request.hpp"

#include <nlohmann/json.hpp>

#include "core/base/json.hpp"
#include "core/base/parse.hpp"
#include "core/base/unicode.hpp"
#include "core/game/draw.hpp"
#include "core/record/document.hpp"
#include "core/record/rules_file.hpp"
#include "core/rules/first_presets.hpp"
#include "core/text/rules_findings.hpp"
#include "native_cli/server/limits.hpp"
#include "native_cli/server/sha256.hpp"
#include "native_cli/server/tables/table_problems.hpp"

namespace yams::server {
namespace {

using Asked = decltype(TableRequest::what);

// Null unless it is a JSON object. A Document bounds the depth, which the library does not.
Json objectIn(std::string_view body) {
  if (trimmed(body).empty()) return Json::object();
  if (record::Document(body).error()) return {};
  Json value = Json::parse(body, nullptr, /*allow_exceptions=*/false);
  return value.is_object() ? std::move(value) : Json();
}

const Json* memberOf(const Json& object, const char* key) {
  const auto found = object.find(key);
  return found != object.end() && !found->is_null() ? &*found : nullptr;
}

const std::string* textMemberOf(const Json& object, const char* key) {
  const Json* member = memberOf(object, key);
  return member != nullptr ? member->get_ptr<const std::string*>() : nullptr;
}

Result<Asked, Problem> readOpening(const Json& body, text::Language language, std::string origin) {
  if (body.is_null()) return kBadBody(language, R"({"rules": "yams"})");
  const Json* given = memberOf(body, "rules");
  if (given == nullptr) return Asked{OpenTable{yamsRules(), std::move(origin)}};
  const record::RulesReport report = given->is_string()
                                         ? record::readPreset(given->get_ref<const std::string&>())
                                         : record::readRules(given->dump());
  if (report.rules) return Asked{OpenTable{*report.rules, std::move(origin)}};
  const record::Finding& fault = report.findings.front();
  return kBadRules(language, "/rules" + printable(fault.path), text::reasonOf(language, fault));
}

Result<Asked, Problem> readSeat(const Json& body, text::Language language) {
  const std::string* name = textMemberOf(body, "name");
  const std::string* given = textMemberOf(body, "nonce");
  if (name == nullptr || given == nullptr) {
    return kBadBody(language, R"({"name": "Ana", "nonce": "..."})");
  }
  const std::optional<std::string> nonce = hexOfSize(kNonceBytes, *given);
  if (!nonce) return kBadNonce(language, 2 * kNonceBytes);
  return Asked{TakeSeat{*name, *nonce}};
}

SendMove readMove(const Request& request, const Json& body) {
  const std::vector<std::string_view> words = itemsOf(request.header("Authorization"), ' ');
  const bool hasKey = words.size() == 2 && equalIgnoringCase(words[0], "Bearer");
  SendMove move{hasKey ? sha256(words[1]) : "", std::nullopt};
  const Json* version = memberOf(body, "version");
  const std::string* line = textMemberOf(body, "move");
  if (version != nullptr && version->is_number_integer() && line != nullptr) {
    move.body = SendMove::Body{version->get<std::int64_t>(), *line};
  }
  return move;
}

Result<Asked, Problem> readAsked(const Request& request, const Route& route,
                                 text::Language language, std::string origin) {
  if (route.kind == Route::Kind::Table) {
    const std::string_view given = request.parameter("after");
    const auto after = parseInteger<std::int64_t>(given);
    if (!after && !given.empty()) return kBadAfter(language);
    return Asked{ReadTable{after}};
  }
  if (request.body.size() > kMaxTableBodyBytes) {
    return kTableBodyTooLarge(language, kMaxTableBodyBytes / kKiB);
  }
  const Json body = objectIn(request.body);
  if (route.kind == Route::Kind::Tables) return readOpening(body, language, std::move(origin));
  if (route.kind == Route::Kind::Seats) return readSeat(body, language);
  return Asked{readMove(request, body)};
}

}  // namespace

Result<TableRequest, Problem> readTableRequest(const Request& request, const Route& route,
                                               text::Language language, std::string origin) {
  auto asked = readAsked(request, route, language, std::move(origin));
  if (!asked) return asked.error();
  return TableRequest{std::string(route.name), language, *std::move(asked)};
}

}  // namespace yams::server
