#include "core/yams/seeded_roll.hpp"

namespace yams {

Dice seededRoll(Seed seed, RollId id, const Dice& keep) {
  const auto roll = static_cast<std::uint64_t>(id.seat << 24 | id.round << 16 | id.roll << 8);
  Dice dice = keep;
  for (int die = keep.size(); die < kDiceCount; ++die) {
    dice.add(1 + static_cast<Face>(uniformBelow(kFaceCount, derive(seed, roll + die))));
  }
  return dice.sorted();
}

}  // namespace yams
