// Statistics and standings over many records.
#include <array>
#include <string>

#include <nlohmann/json.hpp>

#include "core/text/stats_text.hpp"
#include "core/view/stats_view.hpp"
#include "wasm/javascript.hpp"
#include "wasm/solving.hpp"

namespace yams::wasm {
namespace {

solver::Selection selectionIn(const Request& request) {
  const Json& given = request.arguments;
  solver::Selection selection;
  if (given.contains("since")) {
    const auto& period = given["since"].get_ref<const std::string&>();
    const auto day = solver::firstDayOf(period, given.value("today", ""));
    if (!day) throw Rejection(text::kNoSuchPeriod(request.language, period));
    selection.since = *day;
  }
  selection.merges = mergesIn(request);
  return selection;
}

solver::RecordStatistics statisticsOf(const Request& request, solver::RecordCollection records) {
  const solver::Selection selection = selectionIn(request);
  forEachRecord(request, [&](const std::string& name, const record::Report& report) {
    records.add(report, text::labelsOf(request.language, name, report));
  });
  return records.statistics(selection);
}

Json stats(const Request& request) {
  return view::statsView(request.language, statisticsOf(request, {engine(), nameKey}));
}

Json standings(const Request& request) {
  return view::standingsView(request.language,
                             statisticsOf(request, solver::RecordCollection(nameKey)));
}

constexpr std::array kStatsCalls{Call{"stats", stats}, Call{"standings", standings}};

}  // namespace

std::span<const Call> statsCalls() { return kStatsCalls; }

}  // namespace yams::wasm
