#include "core/analysis/review.hpp"

#include <algorithm>

#include "core/bots/forecast_work.hpp"
#include "core/game/scoreboard.hpp"

namespace yams::solver {
namespace {

constexpr std::size_t kCostliestCount = 3;

// The least that is known of how real dice were rolled, from the cell that they went in.
Position asRolled(const Rules& rules, Position position, const Action& played) {
  position.trusted = false;
  const auto* score = std::get_if<Score>(&played);
  if (score == nullptr) return position;
  const ColumnDice taken = rules.diceTakenIn(score->cell.column);
  position.dry = taken == ColumnDice::Dry || taken == ColumnDice::FirstRoll;
  if (taken == ColumnDice::Called) position.called = score->cell;
  return position;
}

// A game is as good as won or lost within this chance, and a smaller loss alone is no mistake.
constexpr double kSlightChance = 0.005;

// To rank the two kinds of cost together: what a sure win is worth at the start of a game for two.
constexpr double kPointsPerWin = 200;

// 0 for a decision that is not surely a mistake.
double weightOf(const Decision& decision, int scale) {
  if (decision.isPlayToWin()) return 0;
  const bool losesPoints = decision.cost > decision.error;
  if (!decision.goesByWinning()) return losesPoints ? decision.cost : 0;
  return losesPoints || decision.costsChance() ? decision.win->cost * kPointsPerWin * scale : 0;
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

bool WinEffect::isOpen() const {
  return chance > kSlightChance && chance - cost < 1 - kSlightChance;
}

bool Decision::costsChance() const { return goesByWinning() && win->cost >= kSlightChance; }

const Action& Decision::advised() const {
  if (costsChance()) return win->best;
  return isPlayToWin() ? played : best;
}

bool Decision::isSound() const {
  return !costsChance() && (isPlayToWin() || grade() <= Grade::Fine);
}

std::vector<std::pair<Position, Action>> choicesOf(const Rules& rules, const Sheet& sheet,
                                                   const Turn& turn) {
  std::vector<std::pair<Position, Action>> choices;
  const std::optional<Cell> called = impliedCall(rules, turn.hand, turn.cell, turn.mark);
  const auto rolls = turn.hand.rolls();
  for (int i = 0; i + 1 < std::ssize(rolls); ++i) {
    Position position{.sheet = sheet,
                      .dice = rolls[i].dice,
                      .rerolls = kMaxRerolls - i,
                      .dry = i > 0 && rolls[i - 1].keep.empty()};
    if (called && i == 0) choices.emplace_back(position, CallBox{*called});
    position.called = called;
    choices.emplace_back(position, Keep{rolls[i].keep});
  }
  choices.emplace_back(positionOf(sheet, turn.hand, called),
                       turn.mark == Mark::Struck ? Action(Strike{turn.cell}) : Score{turn.cell});
  return choices;
}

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
      const TurnPlan plan(worth, sheetOf(card));
      for (const auto& [position, action] : choicesOf(game.rules(), plan.sheet(), turn)) {
        reviewed.decisions.push_back(judge(plan, position, action));
      }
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

std::vector<DecisionRef> costliest(const Review& review) { return costliestOf(review, {}); }

std::vector<DecisionRef> costliestOf(const Review& review, std::optional<Seat> only) {
  const int scale = scaleOf(review.rules);
  std::vector<DecisionRef> costly;
  for (Seat seat = 0; seat < std::ssize(review.players); ++seat) {
    for (const DecisionRef decision : decisionsOf(review, seat)) {
      if (seat == only.value_or(seat) && weightOf(*decision, scale) > 0) costly.push_back(decision);
    }
  }
  std::stable_sort(costly.begin(), costly.end(), [&](DecisionRef a, DecisionRef b) {
    return weightOf(*a, scale) > weightOf(*b, scale);
  });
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

MarkCounts markCounts(const Review& review, Seat seat) {
  MarkCounts counts;
  for (const DecisionRef decision : decisionsOf(review, seat)) {
    ++(decision->isPlayToWin() ? counts.playsToWin
                               : counts.grades[static_cast<int>(decision->grade())]);
  }
  return counts;
}

}  // namespace yams::solver
