#include "core/solver/upper_states.hpp"

#include <algorithm>

namespace yams::solver {
namespace {

using UpperPoints = std::array<float, kUpperMoveCount>;

UpperPoints upperPointsOf(const Rules& rules) {
  UpperPoints points{};
  for (const Box box : rules.boxSet().upper()) {
    const Face face = faceOf(box);
    for (int count = 0; count <= kDiceCount; ++count) {
      Dice dice;
      while (!dice.isWholeRoll()) dice.add(dice.size() < count ? face : face % kFaceCount + 1);
      points[upperMove(face, count)] = static_cast<float>(rules.score(box, dice));
    }
  }
  return points;
}

// For each sum up to the highest, whether these upper boxes can give it.
std::vector<char> sumsOf(const UpperPoints& points, BoxSet boxes) {
  std::vector<char> sums{1};
  for (const Box box : boxes) {
    std::vector<char> next;
    for (int count = 0; count <= kDiceCount; ++count) {
      const auto score = static_cast<std::size_t>(points[upperMove(faceOf(box), count)]);
      next.resize(std::max(next.size(), sums.size() + score));
      for (std::size_t sum = 0; sum < sums.size(); ++sum) next[sum + score] |= sums[sum];
    }
    sums.swap(next);
  }
  return sums;
}

BoxSet filledUpper(BoxSet open) { return BoxSet::fromBits(~open.bits()).upper(); }

}  // namespace

bool canOccur(const Rules& rules, BoxSet open, int subtotal) {
  const std::vector<char> sums = sumsOf(upperPointsOf(rules), filledUpper(open));
  return subtotal >= 0 && subtotal < std::ssize(sums) && sums[subtotal] != 0;
}

struct UpperStates::State {
  BoxSet open;
  std::optional<int> subtotal;  // None where the bonus is lost.
};

UpperStates::UpperStates(const Rules& rules)
    : points_(upperPointsOf(rules)),
      threshold_(rules.bonusAt()),
      settled_(rules.bonus() && rules.bonus()->grows ? kMaxBonusAt + 1 : threshold_),
      slots_(kSetCount * settled_) {
  std::vector<State> states;
  for (int openCount = 0; openCount <= kFaceCount; ++openCount) {
    levels_[openCount].begin = static_cast<int>(states.size());
    for (BoxSet::Bits bits = 0; bits < kSetCount; ++bits) {
      if (BoxSet::fromBits(bits).size() == openCount) addStates(BoxSet::fromBits(bits), states);
    }
    levels_[openCount].end = static_cast<int>(states.size());
    while (states.size() % kMaxLanes != 0) states.push_back(states.back());
  }
  groups_.resize(states.size() / kMaxLanes);
  for (int slot = 0; slot < std::ssize(states); ++slot) link(slot, states[slot]);
}

int UpperStates::representative(BoxSet open, int subtotal) const {
  const bool lost = slotOf(open, subtotal) == lostSlot(open);
  if (settled_ > threshold_) return lost ? 0 : subtotal;
  return lost ? settled_ : std::min(subtotal, settled_);
}

void UpperStates::writeFinalBonuses(const Rules& rules, float sweetener, float* slots) const {
  for (int subtotal = threshold_; subtotal < settled_; ++subtotal) {
    const Slot slot = slotOf({}, subtotal);
    if (slot != lostSlot({}))
      slots[slot] = static_cast<float>(rules.bonusFor(subtotal)) + sweetener;
  }
}

void UpperStates::addStates(BoxSet open, std::vector<State>& states) {
  lostSlots_[open.bits()] = states.size();
  states.push_back({open, std::nullopt});

  const std::vector<char> occurs = sumsOf(points_, filledUpper(open));
  const int mostToCome = static_cast<int>(sumsOf(points_, open).size()) - 1;
  for (int subtotal = 0; subtotal < std::min<int>(settled_, std::ssize(occurs)); ++subtotal) {
    const bool inPlay = occurs[subtotal] != 0 && subtotal + mostToCome >= threshold_;
    slots_[open.bits() * settled_ + subtotal] = inPlay ? states.size() : lostSlot(open);
    if (inPlay) states.push_back({open, subtotal});
  }
}

void UpperStates::link(int slot, const State& state) {
  Group& group = groups_[slot / kMaxLanes];
  const int lane = slot % kMaxLanes;
  group.open[lane] = state.open.bits();
  for (auto& next : group.next) next[lane] = closedSlot();
  for (const Box box : state.open) {
    const BoxSet rest = state.open.without(box);
    for (int count = 0; count <= kDiceCount; ++count) {
      const int move = upperMove(faceOf(box), count);
      group.next[move][lane] = state.subtotal
                                   ? slotOf(rest, *state.subtotal + static_cast<int>(points_[move]))
                                   : lostSlot(rest);
    }
    group.usual[lane] = group.next[upperMove(faceOf(box), 3)][lane];
  }
}

}  // namespace yams::solver
