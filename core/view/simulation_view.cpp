#include "core/view/simulation_view.hpp"

#include <nlohmann/json.hpp>

namespace yams::view {
namespace {

Json numberOrNull(std::optional<double> number) { return number ? Json(*number) : Json(); }

}  // namespace

Json simulationView(const Rules& rules, const solver::Simulation& simulation,
                    const solver::SimulationResults& results) {
  Json view;
  view["rules"] = rules.id();
  view["seed"] = std::to_string(simulation.seed);
  view["games"] = results.games;
  view["ties"] = results.ties;
  for (int i = 0; i < std::ssize(results.players); ++i) {
    const solver::Sample& scores = results.players[i].scores;
    Json& player = view["players"].emplace_back();
    player["bot"] = idOf(simulation.players[i]);
    player["mean"] = scores.mean();
    player["meanMargin"] = numberOrNull(scores.margin());
    player["deviation"] = numberOrNull(scores.deviation());
    player["best"] = scores.counts().rbegin()->first;
    player["wins"] = results.players[i].wins;
    player["share"] = results.shareOf(i);
    player["shareMargin"] = numberOrNull(results.shareMarginOf(i));
  }
  return view;
}

}  // namespace yams::view
