#include "core/g2048/autoplay.hpp"

#include <algorithm>
#include <cmath>

namespace yams::g2048 {

Outcome playOut(Game game, Searcher& searcher, const Autoplay& settings) {
  Nodes nodes = 0;
  while (!settings.until || game.board().largest() < *settings.until) {
    const Hint hint = searcher.hint(game.board(), settings.budget);
    if (!hint.direction) break;
    game.play(*hint.direction);
    nodes += hint.nodes;
  }
  return {game.board().largest(), game.score(), game.moves().size(), nodes};
}

void Tally::add(const Outcome& outcome) {
  largest_.push_back(outcome.largest);
  score_ += outcome.score;
  moves_ += outcome.moves;
  nodes_ += outcome.nodes;
}

Rank Tally::worst() const { return *std::min_element(largest_.begin(), largest_.end()); }

Rank Tally::best() const { return *std::max_element(largest_.begin(), largest_.end()); }

// Wilson's interval, which stays honest for shares near 0 and 1.
Share Tally::reached(Rank rank) const {
  constexpr double kZ = 1.959964;
  const auto all = static_cast<double>(games());
  const auto hits = static_cast<double>(
      std::count_if(largest_.begin(), largest_.end(), [rank](Rank r) { return r >= rank; }));
  const double centre = (hits + kZ * kZ / 2) / (all + kZ * kZ);
  const double radius = kZ * std::sqrt(hits * (all - hits) / all + kZ * kZ / 4) / (all + kZ * kZ);
  const double observed = hits / all;
  return {observed, std::clamp(centre - radius, 0.0, observed),
          std::clamp(centre + radius, observed, 1.0)};
}

}  // namespace yams::g2048
