#include "core/g2048/history.hpp"

#include <algorithm>

namespace yams::g2048 {

PastGame PastGame::of(const Game& game) {
  return {.size = game.size(),
          .seed = game.seed(),
          .moves = game.moves(),
          .score = game.score(),
          .largestTile = pointsOf(game.board().largest()),
          .over = game.over()};
}

bool PastGame::leadsTo(const Game& game) const {
  return size == game.size() && seed == game.seed() && moves.size() <= game.moves().size() &&
         std::equal(moves.begin(), moves.end(), game.moves().begin());
}

void History::add(const Game& game) {
  forget(game);
  games_.insert(games_.begin(), PastGame::of(game));
}

void History::merge(const History& other) {
  auto place = games_.begin();
  for (const PastGame& game : other.games_) {
    if (std::find(games_.begin(), games_.end(), game) != games_.end()) continue;
    place = games_.insert(place, game) + 1;
  }
}

void History::forget(const Game& game) {
  std::erase_if(games_, [&](const PastGame& past) { return past.leadsTo(game); });
}

std::vector<PastGame> History::trim() {
  std::vector<PastGame> dropped;
  for (std::size_t index = kLatestKept; index < games_.size(); ++index) {
    if (!isBestOfItsSize(games_[index])) dropped.push_back(games_[index]);
  }
  for (const PastGame& game : dropped) remove(game);
  return dropped;
}

bool History::isBestOfItsSize(const PastGame& game) const {
  const PastGame* best = nullptr;
  for (const PastGame& other : games_) {
    if (other.size == game.size && (best == nullptr || other.score > best->score)) best = &other;
  }
  return best == &game;
}

}  // namespace yams::g2048
