// What a caller takes away from a record: its verdict alone, a corrected copy or a spreadsheet.
#include <array>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "core/text/correction_text.hpp"
#include "core/view/csv_view.hpp"
#include "core/view/report_view.hpp"
#include "core/view/verdicts_view.hpp"
#include "wasm/calls.hpp"

namespace yams::wasm {
namespace {

Json verify(const Request& request) {
  return view::reportView(request.language, checkSource(request.arguments));
}

Json verdicts(const Request& request) {
  std::vector<view::VerdictRow> rows;
  for (const Json& source : request.arguments.at("records")) {
    const auto& name = source.at("file").get_ref<const std::string&>();
    rows.push_back(view::verdictRowOf(request.language, name, checkSource(source)));
  }
  return view::verdictsView(request.language, rows);
}

Json sentenceList(const std::vector<std::string>& sentences) {
  Json list = Json::array();
  for (const std::string& sentence : sentences) list.push_back(sentence);
  return list;
}

Json exportRecord(const Request& request) {
  const record::Report report = readSource(request.language, request.arguments);
  Json reply;
  if (request.arguments.at("to") == "csv") {
    reply["text"] = view::csvView(request.language, report);
    reply["valid"] = report.verdict == record::Verdict::Valid;
    reply["seedDropped"] = false;
    reply["changes"] = sentenceList(spreadsheetChangesOf(request.language, report));
    reply["remaining"] = Json::array();
    return reply;
  }
  const record::Correction correction = record::correct(report);
  reply["text"] = correction.text;
  reply["valid"] = correction.report.verdict == record::Verdict::Valid;
  reply["seedDropped"] = correction.seedDropped;
  reply["changes"] = sentenceList(changesOf(request.language, report, correction));
  reply["remaining"] = sentenceList(remainingErrorsOf(request.language, correction));
  return reply;
}

constexpr std::array kExportCalls{Call{"verify", verify}, Call{"verdicts", verdicts},
                                  Call{"export", exportRecord}};

}  // namespace

std::span<const Call> exportCalls() { return kExportCalls; }

}  // namespace yams::wasm
