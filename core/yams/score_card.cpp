#include "core/yams/score_card.hpp"

#include <algorithm>

namespace yams {

std::optional<int> ScoreCard::scoreIn(Box box) const {
  if (state_.open.contains(box)) return std::nullopt;
  return scores_[indexOf(box)];
}

int ScoreCard::missingForBonus() const { return std::max(0, rules_->bonus().threshold - upper()); }

bool ScoreCard::canReachBonus() const {
  int atMost = 0;
  for (const Box box : state_.open.upper()) atMost += kDiceCount * faceOf(box);
  return atMost >= missingForBonus();
}

void ScoreCard::fill(Box box, Points points) {
  assert(state_.open.contains(box));
  state_ = rules_->after(state_, box, points.score);
  scores_[indexOf(box)] = points.score;
  if (!isUpper(box)) lower_ += points.score;
  extra_ += points.extra;
}

std::vector<Standing> ranking(std::span<const ScoreCard> cards) {
  std::vector<Standing> standings;
  for (const ScoreCard& card : cards) {
    const auto ahead = std::count_if(cards.begin(), cards.end(), [&](const ScoreCard& other) {
      return other.total() > card.total();
    });
    const Standing standing{.seat = static_cast<Seat>(standings.size()),
                            .rank = static_cast<int>(ahead) + 1,
                            .total = card.total()};
    const auto behind =
        std::find_if(standings.begin(), standings.end(),
                     [&](const Standing& other) { return other.rank > standing.rank; });
    standings.insert(behind, standing);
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
