#include "core/analysis/daily_result.hpp"

namespace yams::solver {

DailyResult dailyResult(const Bots& bots, const Match& match) {
  Match byExpert(match.setup());
  while (!byExpert.game().finished()) bots.playTurn(BotLevel::Expert, byExpert);
  const Review reviewed = review(bots.worth(), match.game());
  DailyResult result{.total = match.game().card(0).total(),
                     .expert = byExpert.game().card(0).total(),
                     .lost = reviewed.players.front().lost,
                     .isExact = reviewed.isExact()};
  for (const TurnReview& turn : reviewed.turns) result.turns.push_back(turn.worstGrade());
  return result;
}

}  // namespace yams::solver
