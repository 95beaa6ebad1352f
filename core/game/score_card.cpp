#include "core/game/score_card.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "core/rules/spread.hpp"

namespace yams {
namespace {

// Visits each of the 252 rolls that begin with `dice` and go on from `lowest`.
void forEachSortedRoll(const auto& visit, const Dice& dice = {}, Face lowest = 1) {
  for (Face face = lowest; face <= kFaceCount; ++face) {
    Dice more = dice;
    more.add(face);
    more.isWholeRoll() ? visit(more) : forEachSortedRoll(visit, more, face);
  }
}

}  // namespace

ScoreCard::ScoreCard(Rules rules) : rules_(std::move(rules)) {
  for (Column& column : columns_) column.state = rules_.emptyCard();
}

std::optional<int> ScoreCard::scoreIn(Cell cell) const {
  if (isOpen(cell)) return std::nullopt;
  return columns_[cell.column].scores[indexOf(cell.box)];
}

bool ScoreCard::subtractsMoins() const { return yams::subtractsMoins(rules_.spread()); }

std::optional<int> ScoreCard::spreadOf(int column) const {
  if (!subtractsMoins()) return std::nullopt;
  const auto plus = scoreIn({rules_.plusBox(), column});
  const auto moins = scoreIn({rules_.moinsBox(), column});
  if (!plus || !moins) return std::nullopt;
  const auto aces = scoreIn({upperBox(1), column});
  if (!aces && rules_.spread() == Spread::TimesAces) return std::nullopt;
  return spreadPoints(rules_.spread(), *plus, *moins, aces.value_or(0));
}

int ScoreCard::subtotalOf(int column) const {
  const Column& filled = columns_[column];
  const int sum = filled.written + rules_.bonusFor(filled.state.upper) + filled.extra;
  if (!subtractsMoins()) return sum;
  return sum - filled.scores[indexOf(rules_.plusBox())] -
         filled.scores[indexOf(rules_.moinsBox())] + spreadOf(column).value_or(0);
}

ColumnSums ScoreCard::sums(int column) const {
  const CardState& filled = state(column);
  const int missing = std::max(0, rules_.bonusAt() - filled.upper);
  int atMost = 0;
  for (const Box box : filled.open.upper()) atMost += kDiceCount * faceOf(box);
  const int subtotal = subtotalOf(column);
  return {.upper = filled.upper,
          .bonus = rules_.bonusFor(filled.upper),
          .missingForBonus = missing,
          .canReachBonus = rules_.bonus() && atMost >= missing,
          .spread = spreadOf(column),
          .extra = columns_[column].extra,
          .subtotal = subtotal,
          .total = subtotal * rules_.columns()[column].times};
}

int ScoreCard::multiplied(int ColumnSums::*line) const {
  int sum = 0;
  for (int column = 0; column < rules_.columnCount(); ++column) {
    sum += sums(column).*line * rules_.columns()[column].times;
  }
  return sum;
}

// The bots ask for it at every turn, so it skips the other sums.
int ScoreCard::total() const {
  int sum = 0;
  for (int column = 0; column < rules_.columnCount(); ++column) {
    sum += subtotalOf(column) * rules_.columns()[column].times;
  }
  return sum;
}

Points ScoreCard::worth(const Dice& dice, Cell cell, Mark mark) const {
  const bool isPlus = cell.box == rules_.plusBox();
  const bool isMoins = cell.box == rules_.moinsBox();
  if (mark == Mark::Struck) return {.score = isMoins ? struckMoins(rules_.spread()) : 0};
  Points points = rules_.worth(state(cell.column), dice, cell.box);
  if ((isPlus || isMoins) && rules_.spread() == Spread::Ordered) {
    const auto first = scoreIn({isPlus ? rules_.moinsBox() : rules_.plusBox(), cell.column});
    if (first) points.score = orderedScore(isPlus, points.score, *first);
  }
  return points;
}

std::vector<int> ScoreCard::possibleScores(Cell cell) const {
  std::vector<int> scores;
  forEachSortedRoll([&](const Dice& dice) {
    if (rules_.isJoker(state(cell.column), dice)) return;
    const int score = worth(dice, cell).score;
    const auto place = std::lower_bound(scores.begin(), scores.end(), score);
    if (place == scores.end() || *place != score) scores.insert(place, score);
  });
  return scores;
}

void ScoreCard::fill(Cell cell, Points points, Mark mark) {
  assert(rules_.has(cell) && isOpen(cell));
  Column& column = columns_[cell.column];
  column.state = rules_.after(column.state, cell.box, points.score);
  column.scores[indexOf(cell.box)] = points.score;
  column.written += points.score;
  column.extra += points.extra;
  if (mark == Mark::Struck) column.struck = column.struck.with(cell.box);
}

std::vector<Standing> ranking(std::span<const ScoreCard> cards) {
  const auto isAhead = [&](const Standing& a, const Standing& b) {
    const bool left = cards[b.seat].hasLeft();
    return cards[a.seat].hasLeft() == left ? a.total > b.total : left;
  };
  std::vector<Standing> standings;
  for (const ScoreCard& card : cards) {
    Standing standing{static_cast<Seat>(standings.size()), 1, card.total()};
    for (Standing& other : standings) {
      if (isAhead(other, standing)) ++standing.rank;
      if (isAhead(standing, other)) ++other.rank;
    }
    const auto isBehind = [&](const Standing& other) { return isAhead(standing, other); };
    standings.insert(std::find_if(standings.begin(), standings.end(), isBehind), standing);
  }
  return standings;
}

std::vector<Seat> winners(std::span<const ScoreCard> cards) {
  std::vector<Seat> seats;
  for (const Standing& standing : ranking(cards)) {
    if (standing.rank == 1) seats.push_back(standing.seat);
  }
  return seats;
}

}  // namespace yams
