#include "core/analysis/review.hpp"

#include <algorithm>

#include "core/game/scoreboard.hpp"

namespace yams::solver {
namespace {

constexpr std::size_t kCostliestCount = 3;

// The least that is known of how real dice were rolled, from the cell that they went in.
Position asRolled(const Rules& rules, Position position, const Action& played) {
  position.trusted = false;
  const auto* score = std::get_if<Score>(&played);
  if (score == nullptr) return position;
  const ColumnKind kind = rules.columns()[score->cell.column].kind;
  position.dry = kind == ColumnKind::Dry || kind == ColumnKind::FirstRoll;
  if (kind == ColumnKind::Called) position.called = score->cell;
  return position;
}

std::vector<Decision> judgeTurn(const TurnPlan& plan, const Turn& turn) {
  std::vector<Decision> decisions;
  const std::optional<Cell> called = impliedCall(plan.rules(), turn.hand, turn.cell, turn.mark);
  const auto rolls = turn.hand.rolls();
  for (int i = 0; i + 1 < std::ssize(rolls); ++i) {
    Position position{.sheet = plan.sheet(),
                      .dice = rolls[i].dice,
                      .rerolls = kMaxRerolls - i,
                      .dry = i > 0 && rolls[i - 1].keep.empty()};
    if (called && i == 0) decisions.push_back(judge(plan, position, CallBox{*called}));
    position.called = called;
    decisions.push_back(judge(plan, position, Keep{rolls[i].keep}));
  }
  const Action ending = turn.mark == Mark::Struck ? Action(Strike{turn.cell}) : Score{turn.cell};
  decisions.push_back(judge(plan, positionOf(plan.sheet(), turn.hand, called), ending));
  return decisions;
}

double totalToExpect(const Worth& worth, const ScoreCard& card) {
  return card.total() + worth.expected(sheetOf(card));
}

PlayerReview playerOf(const Worth& worth, const ScoreCard& card, bool playsOn) {
  const double unplayed = worth.expected(sheetOf(card));
  return {.scored = card.total(),
          .total = card.total() + (playsOn ? unplayed : 0),
          .start = worth.expected() - (playsOn ? 0 : unplayed),
          .cutShort = !playsOn && !sheetOf(card).isFull(),
          .left = card.hasLeft()};
}

}  // namespace

Decision judge(const TurnPlan& plan, const Position& position, const Action& played) {
  const Position known = position.trusted ? asRolled(plan.rules(), position, played) : position;
  const double error = plan.worth().error();
  const double cost = plan.ofRoll(known) - plan.of(played, known);
  if (cost <= plan.tolerance()) return {known, played, played, 0, error};
  return {known, played, plan.best(known), cost, error};
}

Grade TurnReview::worstGrade() const {
  Grade worst = Grade::Best;
  for (const Decision& decision : decisions) worst = std::max(worst, decision.grade());
  return worst;
}

bool Review::hasLastDiceOnly() const {
  return std::any_of(turns.begin(), turns.end(), [](auto& turn) { return turn.lastDiceOnly; });
}

bool Review::hasTurnWithoutDice() const {
  return std::any_of(turns.begin(), turns.end(), [](auto& turn) { return !turn.isGraded(); });
}

bool Review::isCutShort() const {
  return std::any_of(players.begin(), players.end(), [](auto& player) { return player.cutShort; });
}

Review review(const Worth& worth, const Game& game) {
  Review result{game.rules(), game.finished(), worth.expected(), worth.error()};
  for (const ScoreCard& card : game.cards()) {
    result.players.push_back(playerOf(worth, card, !game.finished() && !card.hasLeft()));
  }
  Scoreboard board(game.rules(), game.playerCount());
  for (const Turn& turn : game.turns()) {
    const ScoreCard& card = board.cards()[turn.seat];
    TurnReview& reviewed =
        result.turns.emplace_back(TurnReview{turn.seat, turn.round, turn.cell.box});
    if (!turn.hand.empty()) {
      reviewed.lastDiceOnly = turn.hand.rolls().empty();
      reviewed.decisions = judgeTurn(TurnPlan(worth, sheetOf(card)), turn);
    }
    for (const Decision& decision : reviewed.decisions) reviewed.lost += decision.cost;

    // What moved the score to expect, but for the decisions, was luck.
    const double before = totalToExpect(worth, card);
    board.step(turn);
    reviewed.luck = totalToExpect(worth, card) - before + reviewed.lost;
    result.players[turn.seat].luck += reviewed.luck;
    result.players[turn.seat].lost += reviewed.lost;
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
      if (decision->cost > decision->error) costly.push_back(decision);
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
    ++counts[static_cast<int>(decision->grade())];
  }
  return counts;
}

}  // namespace yams::solver
