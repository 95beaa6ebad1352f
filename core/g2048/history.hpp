// The games that others have replaced.
//
// - The history keeps the ten latest games, finished or not, and the best game of each size.
// - A game stands in it once: a later state takes the place of an earlier one.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/result.hpp"
#include "core/g2048/game.hpp"
#include "core/g2048/save.hpp"

namespace yams::g2048 {

// What it takes to list a game without replaying it, and to replay it when it is chosen.
struct PastGame {
  Size size;
  Seed seed = 0;
  std::vector<Direction> moves;
  Points score = 0;
  Points largestTile = 0;
  bool over = false;

  static PastGame of(const Game& game);

  // Whether `game` is this one, as it stands here or some moves later.
  bool leadsTo(const Game& game) const;

  friend bool operator==(const PastGame&, const PastGame&) = default;
};

class History {
 public:
  static constexpr std::size_t kLatestKept = 10;
  static constexpr std::size_t kMostGames = kLatestKept + (Size::kMax - Size::kMin + 1);

  History() = default;
  explicit History(std::vector<PastGame> games) : games_(std::move(games)) {}

  // The latest first.
  const std::vector<PastGame>& games() const { return games_; }

  void add(const Game& game);

  // Adds, as the latest, the games of `other` that are not here.
  void merge(const History& other);

  void remove(const PastGame& game) { std::erase(games_, game); }

  // Removes the earlier states of a game that is now kept elsewhere.
  void forget(const Game& game);

  // Removes and returns the games that are neither among the latest nor the best of their size.
  std::vector<PastGame> trim();

  // For one of games(). Of equal scores, the latest is the best.
  bool isBestOfItsSize(const PastGame& game) const;

 private:
  std::vector<PastGame> games_;
};

// The stored format, which save.cpp defines with the others.
std::string writeHistory(const History& history);
Result<History, SaveError> readHistory(std::string_view bytes);

// As writeGame() writes it, so that readGame() replays and verifies it.
std::string writePastGame(const PastGame& game);

}  // namespace yams::g2048
