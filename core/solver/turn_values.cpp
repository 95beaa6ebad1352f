#include "core/solver/turn_values.hpp"

#include <algorithm>

#include "core/solver/passes.hpp"

namespace yams::solver {

TurnValues::TurnValues(const Table& table, const CardState& card)
    : table_(&table), card_(card), baseline_(table.expected(card)) {
  assert(!card.open.empty());
  scoreRolls(nodes_[0]);
  if (rules().joker()) scoreJokers(nodes_[0]);
  for (int spent = 0; spent < opaque(kMaxRerolls); ++spent) {
    if (spent > 0) {
      nodes_[spent] = nodes_[spent - 1];
      chooseKeeps(nodes_[spent].data());
    }
    averageKeeps(nodes_[spent].data());
  }
}

double TurnValues::futureAfter(Box box, int score) const {
  const CardState after = rules().after(card_, box, score);
  return table_->expected(after) + (rules().bonusFor(after.upper) - rules().bonusFor(card_.upper));
}

void TurnValues::scoreRolls(Nodes& nodes) const {
  const auto future = [&](Box box, int score) {
    return static_cast<float>(futureAfter(box, score) - baseline_);
  };

  std::array<float, kUpperMoveCount> upper{};
  upper.fill(kClosed);
  for (const Box box : card_.open.upper()) {
    for (int count = 0; count <= kDiceCount; ++count) {
      const int move = upperMove(faceOf(box), count);
      const float points = table_->upperStates().points()[move];
      upper[move] = points + future(box, static_cast<int>(points));
    }
  }

  std::array<float, kRollCount> lower{};
  lower.fill(kClosed);
  for (const Box box : card_.open.lower()) {
    const float zeroed = future(box, 0);
    const float made = future(box, 1);
    const auto& scores = table_->scoresIn(box);
    for (int rank = 0; rank < kRollCount; ++rank) {
      lower[rank] = larger(lower[rank], scores[rank] + (scores[rank] > 0 ? made : zeroed));
    }
  }
  chooseBoxes(nodes.data(), upper.data(), [&](std::size_t rank) { return lower[rank]; });
}

void TurnValues::scoreJokers(Nodes& nodes) const {
  for (Face face = 1; face <= kFaceCount; ++face) {
    const Dice dice{face, face, face, face, face};
    if (!rules().isJoker(card_, dice)) continue;
    float& best = nodes[nodeOf(dice)] = kClosed;
    for (const Box box : rules().allowedBoxes(card_, dice)) {
      best = larger(best, static_cast<float>(ofBox(dice, box) - baseline_));
    }
  }
}

double TurnValues::ofRoll(const Dice& dice, int rerolls) const {
  assert(dice.isWholeRoll() && rerolls >= 0 && rerolls <= kMaxRerolls);
  const Node roll = nodeOf(dice);
  double value = at(roll, 1);
  if (rerolls == 0) return value;
  for (const Node keep : lattice().keepsOf(roll)) value = std::max(value, at(keep, rerolls));
  return value;
}

double TurnValues::ofKeep(const Dice& kept, int rerolls) const {
  assert(rerolls >= 1 && rerolls <= kMaxRerolls);
  return at(nodeOf(kept), rerolls);
}

double TurnValues::ofBox(const Dice& dice, Box box) const {
  const Points points = rules().worth(card_, dice, box);
  return points.score + points.extra + futureAfter(box, points.score);
}

double TurnValues::of(const Action& action, const Dice& dice, int rerolls) const {
  if (const auto* keep = std::get_if<Keep>(&action)) return ofKeep(keep->dice, rerolls);
  if (const auto* strike = std::get_if<Strike>(&action)) return futureAfter(strike->cell.box, 0);
  return ofBox(dice, std::get_if<Score>(&action)->cell.box);
}

Action TurnValues::best(const Dice& dice, int rerolls) const {
  const Node roll = nodeOf(dice);
  const double enough = ofRoll(dice, rerolls) - kTolerance;
  if (at(roll, 1) >= enough) {
    for (const Box box : rules().allowedBoxes(card_, dice)) {
      if (ofBox(dice, box) >= enough) return Score{box};
    }
  }
  assert(rerolls > 0);
  const auto keeps = lattice().keepsOf(roll);
  const auto isEnough = [&](Node keep) { return at(keep, rerolls) >= enough; };
  return Keep{lattice().dice(*std::find_if(keeps.begin(), keeps.end() - 1, isEnough))};
}

}  // namespace yams::solver
