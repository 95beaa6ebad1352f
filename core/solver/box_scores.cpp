#include "core/solver/box_scores.hpp"

#include <algorithm>
#include <utility>

namespace yams::solver {

BoxScores::BoxScores(Rules rules) : rules_(std::move(rules)), boxes_(kMaxBoxes) {
  const auto rolls = lattice().rolls();
  for (int rank = 0; rank < kRollCount; ++rank) ranks_[rolls[rank]] = rank;

  for (const Box box : rules_.boxes()) {
    OfBox& scored = boxes_[indexOf(box)];
    const auto placeOf = [&](int score) {
      return std::lower_bound(scored.scores.begin(), scored.scores.end(), score);
    };
    for (int rank = 0; rank < kRollCount; ++rank) {
      const int score = rules_.score(box, lattice().dice(rolls[rank]));
      scored.points[rank] = static_cast<float>(score);
      const auto place = placeOf(score);
      if (place == scored.scores.end() || *place != score) scored.scores.insert(place, score);
    }
    for (int rank = 0; rank < kRollCount; ++rank) {
      const auto index = placeOf(static_cast<int>(scored.points[rank])) - scored.scores.begin();
      scored.ofRoll[rank] = index;
      if (isUpper(box)) scored.ofCount[lattice().dice(rolls[rank]).count(faceOf(box))] = index;
    }
  }
}

}  // namespace yams::solver
