#include "core/solver/prospects.hpp"

#include <algorithm>

namespace yams::solver {
namespace {

// How often an upper box gets 0 to 5 dice of its face, from a column that leaves no choice to one
// that can wait for the best rolls.
using CountChances = std::array<float, kDiceCount + 1>;
constexpr std::array<CountChances, kProspectFigures> kCountChances{{
    {0.08F, 0.22F, 0.33F, 0.26F, 0.10F, 0.01F},
    {0.03F, 0.09F, 0.24F, 0.42F, 0.19F, 0.03F},
    {0.01F, 0.03F, 0.12F, 0.54F, 0.27F, 0.03F},
    {0.00F, 0.01F, 0.04F, 0.45F, 0.43F, 0.07F},
}};
constexpr int kUsualCounts = 1;

constexpr int kMostSum = kDiceCount * kFaceCount;
constexpr int kMirror = kDiceCount + kMostSum;  // A sum and its mirror image add up to it.
constexpr float kUsualAces = 3;
constexpr float kUsualMargin = 12;  // Of `plus` over `moins`.

using FaceChances = std::array<float, kFaceCount>;
constexpr FaceChances kOneRoll{1 / 6.F, 1 / 6.F, 1 / 6.F, 1 / 6.F, 1 / 6.F, 1 / 6.F};
constexpr FaceChances kPlayedHigh{1 / 18.F, 1 / 18.F, 1 / 18.F, 1 / 6.F, 1 / 3.F, 1 / 3.F};

std::array<float, kMostSum + 1> chancesAbove(const FaceChances& faces) {
  std::array<float, kMostSum + 1> above{};
  for (int die = 0; die < kDiceCount; ++die) {
    for (int sum = kMostSum; sum >= 0; --sum) {
      float chance = 0;
      for (Face face = 1; face <= kFaceCount; ++face) {
        chance += faces[face - 1] * (sum < face ? 1 : above[sum - face]);
      }
      above[sum] = chance;
    }
  }
  return above;
}

}  // namespace

BonusProspects::BonusProspects(const Rules& rules)
    : at_(rules.bonusAt()), all_(static_cast<std::size_t>(at_ + 1) << kFaceCount) {
  if (!rules.bonus()) return;
  const auto at = [&](BoxSet open, int missing) -> Prospect& {
    return all_[open.bits() * (at_ + 1) + std::max(missing, 0)];
  };
  at({}, 0).figures.fill(1);
  for (BoxSet::Bits bits = 1; bits < 1U << kFaceCount; ++bits) {
    const BoxSet open = BoxSet::fromBits(bits);
    const Box box = *open.begin();
    for (int missing = 0; missing <= at_; ++missing) {
      Prospect& prospect = at(open, missing);
      for (int count = 0; count <= kDiceCount; ++count) {
        const int score = count * faceOf(box);
        const Prospect& next = at(open.without(box), missing - score);
        for (int model = 0; model < kProspectFigures; ++model) {
          prospect.figures[model] += kCountChances[model][count] * next.figures[model];
        }
        const int earned = rules.bonusFor(at_ - missing + score) - rules.bonusFor(at_ - missing);
        prospect.points +=
            kCountChances[kUsualCounts][count] * (static_cast<float>(earned) + next.points);
      }
      if (missing == 0) prospect.figures.fill(1);  // Rounding aside, they are.
    }
  }
}

SpreadProspects::SpreadProspects(const Rules& rules)
    : spread_(rules.spread()),
      plus_(rules.plusBox()),
      moins_(rules.moinsBox()),
      rollAbove_(chancesAbove(kOneRoll)),
      turnAbove_(chancesAbove(kPlayedHigh)) {
  for (int sum = kMostSum - 1; sum >= 0; --sum) {
    turnExcess_[sum] = turnExcess_[sum + 1] + turnAbove_[sum];
  }
}

Prospect SpreadProspects::of(const ColumnState& column) const {
  return spread_ == Spread::TimesAces ? ofTimesAces(column) : ofOrdered(column);
}

Prospect SpreadProspects::ofTimesAces(const ColumnState& column) const {
  const BoxSet open = column.card.open;
  float margin = static_cast<float>(std::max(column.plus - column.moins, 0));
  if (open.contains(plus_)) {
    margin = open.contains(moins_) ? kUsualMargin : turnExcess_[column.moins];
  } else if (open.contains(moins_)) {
    margin = turnExcess_[std::min(kMirror - column.plus, kMostSum)];
  }
  const bool acesOpen = open.contains(upperBox(1));
  const float aces = acesOpen ? kUsualAces : static_cast<float>(column.aces);
  const float share = margin * aces / (kUsualMargin * kUsualAces);
  return {.figures = {share, acesOpen ? share : 0, open.contains(plus_) ? aces / kUsualAces : 0,
                      open.contains(moins_) ? aces / kUsualAces : 0},
          .points = margin * aces};
}

Prospect SpreadProspects::ofOrdered(const ColumnState& column) const {
  const BoxSet open = column.card.open;
  if (open.contains(plus_) == open.contains(moins_)) return {};
  if (open.contains(plus_)) {
    return {.figures = {turnAbove_[column.moins], rollAbove_[column.moins], 0, 0}};
  }
  const float below = rollAbove_[std::min(kMirror - column.plus, kMostSum)];
  return {.figures = {0, 0, below, static_cast<float>(column.plus) / kMostSum}};
}

}  // namespace yams::solver
