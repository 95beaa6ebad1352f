#include "core/solver/row.hpp"

#include <algorithm>
#include <optional>

#include "core/solver/exact_table.hpp"

namespace yams::solver {
namespace {

class Planner {
 public:
  Planner(const Table& table, const CardState& card, Row& row)
      : table_(table), rules_(table.rules()), card_(card), row_(row) {}

  // Splits each class of rolls by what they score in one more box.
  void addLowerBox(Box box) {
    const auto sign = static_cast<float>(table_.signOf(box));
    const auto& scores = table_.scoresIn(box);
    // As the rolls come by score, a class needs a new step unless its last is for this score.
    std::vector<ValueId> lastSplit(kFirstStep + stepCount());
    std::optional<float> score;
    ValueId future = 0;
    int firstOfScore = 0;
    for (const int rank : table_.rollsByScore(box)) {
      if (score != scores[rank]) {
        score = scores[rank];
        future = futureAfter(box, static_cast<int>(*score));
        firstOfScore = kFirstStep + stepCount();
      }
      ValueId& best = row_.bestLower[rank];
      if (lastSplit[best] < firstOfScore) lastSplit[best] = addStep({best, future, sign * *score});
      best = lastSplit[best];
    }
  }

  // Any other upper box may be open or not in a lane: where it is not, its move is worth kClosed.
  void addJoker(const Dice& dice) {
    CardState card = card_;
    card.open = BoxSet::fromBits(card_.open.bits() | rules_.boxSet().upper().bits());
    if (!rules_.isJoker(card, dice)) return;
    const ValueId ifOpen = bestOffer(card, dice);
    card.open = card.open.without(upperBox(dice[0]));
    const ValueId ownMove = upperMove(dice[0], kDiceCount);
    row_.jokers.push_back({nodeOf(dice), ownMove, ifOpen, bestOffer(card, dice)});
  }

 private:
  int stepCount() const { return static_cast<int>(row_.steps.size()); }

  ValueId addStep(const Step& step) {
    row_.steps.push_back(step);
    return kFirstStep + stepCount() - 1;
  }

  ValueId futureAfter(Box box, int score) {
    const float* const slots = table_.rowOf(rules_.after(card_, box, score));
    auto& futures = row_.futures;
    const auto place = std::find(futures.begin(), futures.end(), slots) - futures.begin();
    if (place == std::ssize(futures)) futures.push_back(slots);
    return kFirstFuture + place;
  }

  ValueId bestOffer(const CardState& card, const Dice& dice) {
    ValueId best = kClosedValue;
    for (const Box box : rules_.allowedBoxes(card, dice)) {
      const Points points = rules_.worth(card, dice, box);
      // An upper move's worth holds its score already.
      const ValueId future = isUpper(box) ? upperMove(faceOf(box), dice.count(faceOf(box)))
                                          : futureAfter(box, points.score);
      const int gain = points.extra + (isUpper(box) ? 0 : table_.signOf(box) * points.score);
      best = addStep({best, future, static_cast<float>(gain)});
    }
    return best;
  }

  const Table& table_;
  const Rules& rules_;
  CardState card_;
  Row& row_;
};

}  // namespace

Row planRow(const Table& table, const Windows& windows, const CardState& card, float* slots) {
  Row row{.slots = slots, .upper = &table.upperStates(), .windows = &windows};
  row.bestLower.fill(kClosedValue);
  Planner planner(table, card, row);
  for (const Box box : table.lowerBoxes()) {
    if (card.open.contains(box)) planner.addLowerBox(box);
  }
  for (Face face = 1; face <= kFaceCount; ++face) planner.addJoker({face, face, face, face, face});
  return row;
}

}  // namespace yams::solver
