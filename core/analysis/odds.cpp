#include "core/analysis/odds.hpp"

#include <algorithm>

namespace yams::solver {

void TurnOdds::add(Odds& odds, const Ending& ending, double chance) const {
  if (const auto bonus = worth().bonusChance(plan_.sheet().after(ending))) {
    odds.bonus = std::min(1.0, odds.bonus.value_or(0) + chance * *bonus);
  }
  if (!ending.makesPoints()) return;
  auto make = std::find_if(odds.makes.begin(), odds.makes.end(),
                           [&](const Odds::Make& known) { return known.cell == ending.cell; });
  if (make == odds.makes.end()) make = odds.makes.insert(make, {ending.cell, 0, 0});
  make->chance = std::min(1.0, make->chance + chance);
  make->points += chance * ending.score;
}

Odds TurnOdds::of(const Action& action, const Position& position) const {
  if (const auto* call = std::get_if<CallBox>(&action)) {
    Position called = position;
    called.called = call->cell;
    return of(plan_.best(called), called);
  }
  Odds odds;
  if (const auto ending = endingOf(plan_.rules(), position, action)) {
    add(odds, *ending, 1);
    return odds;
  }
  const std::vector<double> chances = plan_.chancesAfter(std::get<Keep>(action), position);
  for (int i = 0; i < plan_.endings().size(); ++i) {
    if (chances[i] > 0) add(odds, plan_.endings()[i], chances[i]);
  }
  return odds;
}

}  // namespace yams::solver
