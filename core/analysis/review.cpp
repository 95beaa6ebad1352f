#include "core/analysis/review.hpp"

#include <algorithm>

#include "core/game/scoreboard.hpp"

namespace yams::solver {
namespace {

constexpr std::size_t kCostliestCount = 3;

std::vector<Decision> judgeTurn(const TurnValues& values, const Turn& turn) {
  std::vector<Decision> decisions;
  const auto rolls = turn.hand.rolls();
  for (int i = 0; i + 1 < std::ssize(rolls); ++i) {
    const Position position{values.card(), rolls[i].dice, kMaxRerolls - i};
    decisions.push_back(judge(values, position, Keep{rolls[i].keep}));
  }
  const Position last{values.card(), turn.hand.dice(), turn.hand.rerollsLeft()};
  const Action ending = turn.mark == Mark::Struck ? Action(Strike{turn.cell}) : Score{turn.cell};
  decisions.push_back(judge(values, last, ending));
  return decisions;
}

TurnReview reviewTurn(const TurnValues& values, const Turn& turn) {
  if (turn.hand.empty()) return {.box = turn.cell.box, .lastDiceOnly = true, .decisions = {}};
  TurnReview review{.box = turn.cell.box,
                    .lastDiceOnly = turn.hand.rolls().empty(),
                    .decisions = judgeTurn(values, turn)};
  double beforeRoll = values.beforeRolling();
  for (const Decision& decision : review.decisions) {
    const Position& position = decision.position;
    const double afterDecision = values.of(decision.played, position.dice, position.rerolls);
    const double afterRoll = afterDecision + decision.cost;
    review.luck += afterRoll - beforeRoll;
    review.lost += decision.cost;
    beforeRoll = afterDecision;
  }
  return review;
}

}  // namespace

Decision judge(const TurnValues& values, const Position& position, const Action& played) {
  const double best = values.ofRoll(position.dice, position.rerolls);
  const double value = values.of(played, position.dice, position.rerolls);
  if (value >= best - kTolerance) return {position, played, played, 0};
  return {position, played, values.best(position.dice, position.rerolls), best - value};
}

Grade TurnReview::worstGrade() const {
  Grade worst = Grade::Best;
  for (const Decision& decision : decisions) worst = std::max(worst, gradeOf(decision.cost));
  return worst;
}

bool Review::hasLastDiceOnly() const {
  return std::any_of(turns.begin(), turns.end(), [](auto& turn) { return turn.lastDiceOnly; });
}

Review review(const Table& table, const Game& game) {
  Review result{.rules = game.rules(), .finished = game.finished(), .start = table.expected()};
  for (const ScoreCard& card : game.cards()) {
    result.players.push_back({card.total(), card.total() + table.expected(card.state())});
  }
  Scoreboard board(game.rules(), game.playerCount());
  for (const Turn& turn : game.turns()) {
    board.turnTo(turn.seat);
    TurnReview& reviewed =
        result.turns.emplace_back(reviewTurn({table, board.card().state()}, turn));
    reviewed.seat = board.seat();
    reviewed.round = board.round();
    result.players[reviewed.seat].luck += reviewed.luck;
    result.players[reviewed.seat].lost += reviewed.lost;
    board.step(turn);
  }
  return result;
}

std::vector<DecisionRef> decisionsOf(const Review& review, Seat seat) {
  std::vector<DecisionRef> decisions;
  for (const TurnReview& turn : review.turns) {
    if (turn.seat != seat) continue;
    for (int i = 0; i < std::ssize(turn.decisions); ++i) decisions.push_back({&turn, i});
  }
  return decisions;
}

std::vector<DecisionRef> costliest(const Review& review) {
  std::vector<DecisionRef> costly;
  for (Seat seat = 0; seat < std::ssize(review.players); ++seat) {
    for (const DecisionRef decision : decisionsOf(review, seat)) {
      if (decision->cost > 0) costly.push_back(decision);
    }
  }
  std::stable_sort(costly.begin(), costly.end(),
                   [](DecisionRef a, DecisionRef b) { return a->cost > b->cost; });
  costly.resize(std::min(costly.size(), kCostliestCount));
  return costly;
}

std::array<int, kGrades.size()> gradeCounts(const Review& review, Seat seat) {
  std::array<int, kGrades.size()> counts{};
  for (const DecisionRef decision : decisionsOf(review, seat)) {
    ++counts[static_cast<int>(gradeOf(decision->cost))];
  }
  return counts;
}

}  // namespace yams::solver
