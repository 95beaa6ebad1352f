// What many finished games say of their players. A player is a name, however it is spelt.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/analysis/review.hpp"
#include "core/base/name_key.hpp"

namespace yams::solver {

// The few figures that statistics need of a finished game.
struct GameSummary {
  struct OfPlayer {
    std::string name;
    int total = 0;
    int rank = 1;
    bool bonus = false;
    std::optional<double> lost = std::nullopt;  // Known once a turn of theirs is graded.
    std::array<double, kMaxBoxes> lostIn = {};  // By the box that each turn ended in.
  };

  Rules rules;
  std::string date;
  bool lastDiceOnly;
  std::vector<OfPlayer> players = {};  // By seat.
};

// `names` are by seat.
GameSummary summarise(const Game& game, std::span<const std::string> names, std::string date);
GameSummary summarise(const Game& game, const Review& review, std::span<const std::string> names,
                      std::string date);

// How the points lost a game change over time: the least-squares line through them.
struct Trend {
  enum class Direction { Improving, Steady, Worsening };

  double slope;         // Points from one game to the next.
  Direction direction;  // Steady unless the slope's 95% interval leaves out 0.
};

// Of three games or more, oldest first.
std::optional<Trend> trendOf(const std::vector<double>& lost);

struct PlayerStatistics {
  struct Entry {
    int game;  // In the order in which games were added.
    int total;
    std::optional<double> lost;
  };

  // The games in which the player ended above, level with, and below an opponent.
  struct HeadToHead {
    int opponent = 0;  // See Statistics::nameOf.
    int wins = 0;
    int ties = 0;
    int losses = 0;
  };

  // The points lost a game in the turns that ended in a box.
  struct BoxLoss {
    Rules rules;  // Of the last game that cost anything in it.
    Box box;
    double lost;
  };

  std::string name;  // The spelling that most of their games have, or the first of those.
  int games = 0;
  int wins = 0;  // A game played alone is neither won nor tied.
  int ties = 0;
  long long points = 0;
  double mean = 0;
  int best = 0;
  double bonusRate = 0;
  int reviewed = 0;  // The games that `lost`, `trend` and `boxes` are of.
  double lost = 0;   // A game.
  std::optional<Trend> trend = std::nullopt;
  std::vector<Entry> history = {};          // Oldest first.
  std::vector<HeadToHead> headToHead = {};  // Most games first.
  std::vector<BoxLoss> boxes = {};          // The three costliest, or as many as cost anything.
};

class Statistics {
 public:
  explicit Statistics(NameKey nameKey) : nameKey_(nameKey) {}

  // Dates put games in order: one that is not YYYY-MM-DD comes before all others, and games of one
  // day stay as they were added. Two players of one game are never taken for one person.
  void add(const GameSummary& game);

  // Most games first.
  std::vector<PlayerStatistics> players() const;

  const std::string& nameOf(int opponent) const;

 private:
  struct Spelling {
    std::string name;
    int games;
  };

  struct Tally {
    std::vector<Spelling> spellings = {};
    int wins = 0;
    int ties = 0;
    int bonuses = 0;
    std::vector<PlayerStatistics::Entry> history = {};
    std::map<int, PlayerStatistics::HeadToHead> headToHead = {};
    std::vector<PlayerStatistics::BoxLoss> lostIn = {};  // In all the games.
  };

  std::vector<int> numbersOf(const GameSummary& game);
  int numberOf(const std::string& name);
  PlayerStatistics statisticsOf(int number) const;

  NameKey nameKey_;
  std::map<std::string, int> numbers_;    // By the key of a name.
  std::vector<Tally> tallies_;            // By number.
  std::vector<std::optional<int>> days_;  // By game.
};

}  // namespace yams::solver
