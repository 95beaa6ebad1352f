#include "core/solver/exact_table.hpp"

#include <algorithm>

#include "core/solver/kernels.hpp"
#include "core/solver/row.hpp"

namespace yams::solver {
namespace {

using Stage = std::vector<CardState>;

// One card for each lower section that can occur, by the number of boxes filled.
std::vector<Stage> lowerSections(const Rules& rules) {
  std::vector<Stage> stages{{{.open = rules.boxSet().lower()}}};
  while (!stages.back().front().open.empty()) {
    Stage next;
    for (const CardState& card : stages.back()) {
      for (const Box box : card.open) {
        for (const int score : {0, 1}) {
          const CardState after = rules.after(card, box, score);
          if (std::find(next.begin(), next.end(), after) == next.end()) next.push_back(after);
        }
      }
    }
    stages.push_back(std::move(next));
  }
  return stages;
}

}  // namespace

Table::Table(const Rules& rules, const Kernels& kernels, const TaskRunner& run)
    : rules_(rules), upper_(rules), scores_(kMaxSolvedBoxes), rowStarts_(kRowKeyCount) {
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
  std::for_each(stages.rbegin(), stages.rend(), [&](const Stage& stage) {
    run(static_cast<int>(stage.size()), [&](int index) { solveRow(stage[index], kernels); });
  });
}

void Table::tabulateScores() {
  std::array<int, kMaxSolvedBoxes> variety{};
  for (const Box box : rules_.boxSet()) {
    auto& scores = scores_[indexOf(box)];
    auto score = scores.begin();
    for (const Node roll : lattice().rolls()) {
      *score = static_cast<float>(rules_.score(box, lattice().dice(roll)));
      if (std::find(scores.begin(), score, *score) == score) ++variety[indexOf(box)];
      ++score;
    }
    if (isUpper(box)) continue;
    const auto hasMore = [&](Box other) { return variety[indexOf(other)] > variety[indexOf(box)]; };
    lowerBoxes_.insert(std::find_if(lowerBoxes_.begin(), lowerBoxes_.end(), hasMore), box);
  }
}

void Table::solveRow(const CardState& card, const Kernels& kernels) {
  float* const slots = &slots_[rowStarts_[rowKey(card)]];
  const Row row = planRow(*this, card, slots);
  slots[upper_.closedSlot()] = kClosed;
  for (int openCount = 0; openCount <= kFaceCount; ++openCount) {
    const UpperStates::Level& level = upper_.level(openCount);
    const bool gameOver = openCount == 0 && card.open.empty();
    if (!gameOver) kernels.solveSlots(row, level.begin, level.end);
    // The sets of a later level get a value too, which its turn will replace.
    for (BoxSet::Bits bits = 0; bits < UpperStates::kSetCount; ++bits) {
      const BoxSet open = BoxSet::fromBits(bits);
      slots[upper_.earnedSlot(open)] =
          slots[upper_.lostSlot(open)] + static_cast<float>(rules_.bonusFor(rules_.bonusAt()));
    }
  }
}

}  // namespace yams::solver
