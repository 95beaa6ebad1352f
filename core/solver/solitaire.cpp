#include "core/solver/solitaire.hpp"

#include "core/solver/turn_plan.hpp"
#include "core/yams/seeded_roll.hpp"

namespace yams::solver {

SolitaireTurn playTurnAlone(const Worth& worth, const Sheet& sheet, Seed seed, int round) {
  const TurnPlan plan(worth, sheet);
  const auto endingIn = [&](const Ending& ending) {
    return SolitaireTurn{sheet, plan.beforeRolling(), plan.mean(), ending};
  };
  Position position{sheet, seededRoll(seed, {0, round, 0}), kMaxRerolls};
  while (true) {
    const Action action = plan.best(position);
    if (const auto* keep = std::get_if<Keep>(&action)) {
      position.dice = seededRoll(seed, {0, round, kMaxRolls - position.rerolls--}, keep->dice);
      position.dry = keep->dice.empty();
    } else if (const auto* call = std::get_if<CallBox>(&action)) {
      position.called = call->cell;
    } else if (const auto* strike = std::get_if<Strike>(&action)) {
      return endingIn(striking(worth.rules(), sheet, strike->cell));
    } else {
      return endingIn(scoring(worth.rules(), sheet, std::get<Score>(action).cell, position.dice));
    }
  }
}

SolitaireScore playAlone(const Worth& worth, Seed seed) {
  Sheet sheet = emptySheet(worth.rules());
  SolitaireScore score{.withoutLuck = worth.expected(sheet)};
  for (int round = 0; round < worth.rules().roundCount(); ++round) {
    const SolitaireTurn turn = playTurnAlone(worth, sheet, seed, round);
    score.total += turn.ending.gain;
    score.withoutLuck += turn.mean - turn.worth;
    sheet = sheet.after(turn.ending);
  }
  return score;
}

}  // namespace yams::solver
