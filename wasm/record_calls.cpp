#include <array>

#include <nlohmann/json.hpp>

#include "core/base/version.hpp"
#include "core/record/contents.hpp"
#include "core/record/identity.hpp"
#include "core/text/report_text.hpp"
#include "core/view/game_view.hpp"
#include "core/view/report_view.hpp"
#include "wasm/calls.hpp"
#include "wasm/javascript.hpp"

namespace yams::wasm {
namespace {

Json loadRecord(const Request& request) {
  const record::Report report = checkSource(request.arguments);
  Json reply;
  reply["report"] = view::reportView(request.language, report);
  reply["game"] = report.record ? view::gameView(request.language, report) : Json();
  return reply;
}

Json fileContents(const Request& request) {
  const record::Contents file = record::readContents(bytesOf(request.arguments), fromBase64);
  // Only these two kinds give a game's own bytes, which may be in any encoding.
  const bool exact = file.kind == record::FileKind::Record || file.kind == record::FileKind::Page;
  Json reply;
  reply["kind"] = idOf(file.kind);
  reply["games"] = Json::array();
  for (const std::string& game : file.games) {
    reply["games"].emplace_back()[exact ? "base64" : "record"] = exact ? toBase64(game) : game;
  }
  for (const std::string& rules : file.rules) reply["rules"].push_back(rules);
  reply["cutOff"] = file.problem && file.problem->verdict == record::Verdict::Invalid;
  if (file.problem) reply["message"] = text::firstError(request.language, *file.problem);
  return reply;
}

Json relateGames(const Request& request) {
  record::GameIndex index;
  std::vector<std::size_t> places;  // In the request, of each game in the index.
  Json relatives = Json::array();
  for (const Json& source : request.arguments.at("games")) {
    Json& entry = relatives.emplace_back();
    const record::Report report = checkSource(source);
    if (!report.record) continue;
    places.push_back(relatives.size() - 1);
    if (const auto relative = index.add(identityOf(report, nameKey))) {
      entry["index"] = places[relative->index];
      entry["relation"] = idOf(relative->relation);
    }
  }
  Json reply;
  reply["relatives"] = std::move(relatives);
  return reply;
}

Json about(const Request&) {
  Json reply;
  reply["version"] = version();
  reply["maxBytes"] = record::kMaxBytes;
  reply["maxFileBytes"] = record::kMaxFileBytes;
  return reply;
}

constexpr std::array kRecordCalls{
    Call{"load", loadRecord},
    Call{"contents", fileContents},
    Call{"relate", relateGames},
    Call{"about", about},
};

}  // namespace

std::span<const Call> recordCalls() { return kRecordCalls; }

std::string bytesOf(const Json& source) {
  if (!source.contains("base64")) return source.at("record").get_ref<const std::string&>();
  auto bytes = fromBase64(source.at("base64").get_ref<const std::string&>());
  if (!bytes) throw Rejection("base64 holds other characters");
  return std::move(*bytes);
}

record::Report checkSource(const Json& source) { return record::check(bytesOf(source)); }

record::Report readSource(text::Language language, const Json& source) {
  record::Report report = checkSource(source);
  if (!report.record) throw Rejection(text::firstError(language, report));
  return report;
}

}  // namespace yams::wasm
