#include <array>

#include <nlohmann/json.hpp>

#include "core/base/base64.hpp"
#include "core/base/version.hpp"
#include "core/record/write.hpp"
#include "core/text/finding_text.hpp"
#include "core/view/csv_view.hpp"
#include "core/view/game_view.hpp"
#include "core/view/report_view.hpp"
#include "wasm/calls.hpp"

namespace yams::wasm {
namespace {

Json verify(const Request& request) {
  return view::reportView(request.language, checkSource(request.arguments));
}

Json load(const Request& request) {
  const record::Report report = checkSource(request.arguments);
  Json reply;
  reply["report"] = view::reportView(request.language, report);
  reply["game"] = report.record ? view::gameView(request.language, report) : Json();
  return reply;
}

Json exportRecord(const Request& request) {
  const record::Report report = readSource(request.language, request.arguments);
  Json reply;
  reply["text"] = request.arguments.at("to") == "csv" ? view::csvView(request.language, report)
                                                      : record::writeCorrected(report);
  return reply;
}

Json about(const Request&) {
  Json reply;
  reply["version"] = version();
  reply["maxBytes"] = record::kMaxBytes;
  return reply;
}

constexpr std::array kCalls{
    Call{"verify", verify},
    Call{"load", load},
    Call{"export", exportRecord},
    Call{"about", about},
};

}  // namespace

std::span<const Call> recordCalls() { return kCalls; }

record::Report checkSource(const Json& source) {
  if (!source.contains("base64")) {
    return record::check(source.at("record").get_ref<const std::string&>());
  }
  const auto bytes = fromBase64(source.at("base64").get_ref<const std::string&>());
  if (!bytes) throw Rejection("base64 holds other characters");
  return record::check(*bytes);
}

record::Report readSource(text::Language language, const Json& source) {
  record::Report report = checkSource(source);
  if (!report.record) throw Rejection(text::firstError(language, report));
  return report;
}

}  // namespace yams::wasm
