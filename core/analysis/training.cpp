#include "core/analysis/training.hpp"

#include <algorithm>
#include <array>

#include "core/analysis/situation_code.hpp"
#include "core/analysis/winning.hpp"

namespace yams::solver {
namespace {

// Older games say little of how their player plays now.
constexpr std::size_t kGamesToDrill = 20;

bool isDueSooner(const KeptDrill& a, const KeptDrill& b) { return a.due() < b.due(); }

auto placeOf(auto& drills, const Drill& drill) {
  return std::find_if(drills.begin(), drills.end(),
                      [&](const KeptDrill& kept) { return kept.drill.isSameAs(drill); });
}

bool isMistake(Engine& engine, const Slip& slip) {
  const auto situation = situationFrom(slip.drill.rules, slip.drill.situation);
  const WinModel& model = engine.bots(slip.drill.rules).winModel();
  return situation &&
         !judgeToWin(model, situation->board, situation->position, slip.played).isSound();
}

}  // namespace

int KeptDrill::due() const {
  constexpr std::array kWaits{1, 3, 7, 21, 60};
  return tried + kWaits[std::min<std::size_t>(run, kWaits.size() - 1)];
}

void Training::record(const Drill& drill, bool isOwnMistake, bool isSolved, int today) {
  ++tried;
  if (isSolved) ++solved;
  auto kept = placeOf(drills, drill);
  if (kept == drills.end()) {
    if (isSolved && !isOwnMistake) return;
    if (drills.size() >= kMostDrills) {
      drills.erase(std::max_element(drills.begin(), drills.end(), isDueSooner));
    }
    kept = drills.insert(drills.end(), {drill, 0, today});
  }
  kept->run = isSolved ? kept->run + 1 : 0;
  kept->tried = today;
}

void Training::recordDaily(int day) {
  if (std::find(dailies.begin(), dailies.end(), day) == dailies.end()) dailies.push_back(day);
}

int Training::streakOn(int today) const {
  const auto has = [&](int day) { return std::count(dailies.begin(), dailies.end(), day) > 0; };
  const int last = has(today) ? today : today - 1;
  int streak = 0;
  while (has(last - streak)) ++streak;
  return streak;
}

DueDrills dueDrills(Engine& engine, const Training& training, std::span<const OwnGame> oldestFirst,
                    int today) {
  const std::vector<KeptDrill>& kept = training.drills;
  DueDrills due;
  for (const KeptDrill& drill : kept) due.count += drill.due() <= today ? 1 : 0;
  if (due.count > 0) due.next = std::min_element(kept.begin(), kept.end(), isDueSooner)->drill;

  for (std::size_t age = 0; age < std::min(oldestFirst.size(), kGamesToDrill); ++age) {
    const OwnGame& own = oldestFirst[oldestFirst.size() - 1 - age];
    const Game& game = own.match->game();
    for (const Slip& slip : slipsOf(engine.worth(game.rules()), game, own.seat)) {
      if (placeOf(kept, slip.drill) != kept.end()) continue;
      if (!due.next && !isMistake(engine, slip)) continue;
      if (!due.next) due.next = slip.drill;
      ++due.count;
    }
  }
  return due;
}

}  // namespace yams::solver
