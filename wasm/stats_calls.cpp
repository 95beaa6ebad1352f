// Statistics and standings over many records.
#include <array>
#include <string>

#include <nlohmann/json.hpp>

#include "core/record/contents.hpp"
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
  for (const Json& merge : given.value("merges", Json::array())) {
    selection.merges.push_back({merge.at("from"), merge.at("to")});
  }
  return selection;
}

solver::RecordStatistics statisticsOf(const Request& request, solver::RecordCollection records) {
  const solver::Selection selection = selectionIn(request);
  const auto add = [&](const std::string& name, const record::Report& report) {
    records.add(report, text::labelsOf(request.language, name, report));
  };
  for (const Json& source : request.arguments.at("records")) {
    const auto& name = source.at("file").get_ref<const std::string&>();
    const record::Contents file = record::readContents(bytesOf(source), fromBase64);
    const bool numbered =
        file.kind != record::FileKind::Record && file.kind != record::FileKind::Page;
    for (std::size_t i = 0; i < file.games.size(); ++i) {
      add(numbered ? name + '#' + std::to_string(i + 1) : name, record::check(file.games[i]));
    }
    if (file.problem) add(name, *file.problem);
  }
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
