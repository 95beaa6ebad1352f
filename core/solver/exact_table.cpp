#include "core/solver/exact_table.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>

#include "core/solver/kernels.hpp"
#include "core/solver/row.hpp"

namespace yams::solver {
namespace {

using Stage = std::vector<CardState>;

// A float's error grows with its size. This tolerance is ample up to so many points.
constexpr double kUsualTolerance = 1e-4;
constexpr double kUsualPoints = 400;
constexpr int kUsualBoxPoints = 100;

// One card for each lower section, by the number of open boxes.
std::vector<Stage> lowerSections(const Rules& rules) {
  const BoxSet lower = rules.boxSet().lower();
  std::vector<Stage> stages(lower.size() + 1);
  for (BoxSet::Bits bits = 0; bits <= lower.bits(); bits += UpperStates::kSetCount) {
    const BoxSet open = BoxSet::fromBits(bits);
    Stage& stage = stages[open.size()];
    stage.push_back({.open = open});
    if (rules.joker() && !open.contains(rules.yamsBox())) {
      stage.push_back({.open = open, .extraArmed = true});
    }
  }
  return stages;
}

bool hasLargeBox(const Rules& rules, BoxSet boxes) {
  for (const Box box : boxes) {
    if (rules[box].points > kUsualBoxPoints) return true;
  }
  return false;
}

// A turn that gains hundreds of points would lose thousandths to rounding, always on the same side.
// So one slot is solved first, and its neighbours are valued as differences from what it gains.
float liftAt(const Row& row, int slot, const Kernels& kernels) {
  kernels.solveSlots(row, slot, slot + 1);
  return row.slots[slot] - row.futures[0][slot];
}

}  // namespace

bool hasExactTable(const Rules& rules) {
  return rules.columnCount() == 1 && rules.columns().front().kind == ColumnKind::Free &&
         (rules.spread() == Spread::None || rules.spread() == Spread::Difference);
}

Table::Table(const Rules& rules, const Kernels& kernels, const TaskRunner& run, float sweetener)
    : rules_(rules),
      upper_(rules),
      scores_(kMaxBoxes),
      rollsByScore_(kMaxBoxes),
      rowStarts_(2 << rules.boxSet().lower().size()),
      sweetener_(sweetener) {
  assert(hasExactTable(rules));
  tabulateScores();
  const std::vector<Stage> stages = lowerSections(rules);
  int size = 0;
  for (const Stage& stage : stages) {
    for (const CardState& card : stage) {
      rowStarts_[rowKey(card)] = size;
      size += upper_.slotCount();
    }
  }
  slots_.resize(size);
  const Windows windows(upper_, kernels.laneCount);
  for (const Stage& stage : stages) {
    run(static_cast<int>(stage.size()),
        [&](int index) { solveRow(stage[index], kernels, windows); });
  }

  const int extra = rules.joker() ? rules.joker()->extra : 0;
  const double points = expected() + rules.bonusFor(rules.bonusAt()) + extra;
  tolerance_ = kUsualTolerance * std::max(1.0, points / kUsualPoints);
}

int Table::rowCount(const Rules& rules) {
  std::size_t count = 0;
  for (const Stage& stage : lowerSections(rules)) count += stage.size();
  return static_cast<int>(count);
}

void Table::tabulateScores() {
  std::array<int, kMaxBoxes> variety{};
  for (const Box box : rules_.boxSet()) {
    auto& scores = scores_[indexOf(box)];
    auto score = scores.begin();
    for (const Node roll : lattice().rolls()) {
      *score = static_cast<float>(rules_.score(box, lattice().dice(roll)));
      if (std::find(scores.begin(), score, *score) == score) ++variety[indexOf(box)];
      ++score;
    }
    if (isUpper(box)) continue;
    auto& ranks = rollsByScore_[indexOf(box)];
    std::iota(ranks.begin(), ranks.end(), 0);
    std::sort(ranks.begin(), ranks.end(), [&](int a, int b) { return scores[a] > scores[b]; });
    const auto hasMore = [&](Box other) { return variety[indexOf(other)] > variety[indexOf(box)]; };
    lowerBoxes_.insert(std::find_if(lowerBoxes_.begin(), lowerBoxes_.end(), hasMore), box);
  }
}

void Table::solveRow(const CardState& card, const Kernels& kernels, const Windows& windows) {
  float* const slots = &slots_[rowStarts_[rowKey(card)]];
  Row row = planRow(*this, windows, card, slots);
  const bool needsLift = hasLargeBox(rules_, card.open);
  slots[upper_.closedSlot()] = kClosed;
  for (int openCount = 0; openCount <= kFaceCount; ++openCount) {
    const UpperStates::Level& level = upper_.level(openCount);
    if (openCount == 0 && card.open.empty()) {
      upper_.writeFinalBonuses(rules_, sweetener_, slots);
    } else {
      if (needsLift) row.lift = liftAt(row, level.begin, kernels);
      kernels.solveSlots(row, level.begin, level.end);
    }
    // The sets of a later level get a value too, which its turn will replace.
    for (BoxSet::Bits bits = 0; bits < UpperStates::kSetCount; ++bits) {
      const BoxSet open = BoxSet::fromBits(bits);
      slots[upper_.earnedSlot(open)] = slots[upper_.lostSlot(open)] +
                                       static_cast<float>(rules_.bonusFor(rules_.bonusAt())) +
                                       sweetener_;
    }
  }
}

}  // namespace yams::solver
