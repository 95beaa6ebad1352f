// What many finished games say of their players. A player is a name.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/analysis/review.hpp"

namespace yams::solver {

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
    double lost;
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
    Box box;
    double lost;
  };

  std::string name;
  int games = 0;
  int wins = 0;  // A game played alone is neither won nor tied.
  int ties = 0;
  double mean = 0;
  int best = 0;
  double bonusRate = 0;
  double lost = 0;  // A game.
  std::optional<Trend> trend = std::nullopt;
  std::vector<Entry> history = {};          // Oldest first.
  std::vector<HeadToHead> headToHead = {};  // Most games first.
  std::vector<BoxLoss> boxes = {};          // The three costliest, or as many as cost anything.
};

class Statistics {
 public:
  // `names` are by seat, and differ. `date` puts games in order: one that is not YYYY-MM-DD comes
  // before all others, and games of one day stay as they were added.
  void add(const Game& game, const Review& review, const std::vector<std::string>& names,
           std::string_view date);

  // Most games first.
  std::vector<PlayerStatistics> players() const;

  const std::string& nameOf(int opponent) const { return tallies_[opponent].name; }

 private:
  struct Tally {
    std::string name;
    int wins = 0;
    int ties = 0;
    int bonuses = 0;
    std::vector<PlayerStatistics::Entry> history = {};
    std::map<int, PlayerStatistics::HeadToHead> headToHead = {};
    std::array<double, kBoxCount> lostIn = {};
  };

  int numberOf(const std::string& name);
  PlayerStatistics summaryOf(const Tally& tally) const;

  std::map<std::string, int> numbers_;
  std::vector<Tally> tallies_;  // By number.
  std::vector<int> days_;       // By game, as YYYYMMDD.
};

}  // namespace yams::solver
