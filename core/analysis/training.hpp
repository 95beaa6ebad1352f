// What a device remembers of its drills and daily games, and when each drill comes back.
// Days are numbers: see core/base/calendar.hpp.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/analysis/drill.hpp"
#include "core/bots/engine.hpp"

namespace yams::solver {

inline constexpr std::size_t kMostDrills = 300;

struct KeptDrill {
  Drill drill;
  int run;    // How many times in a row it was solved.
  int tried;  // The day of the last try.

  // The next day after a miss, then after 3, 7, 21 and 60 days.
  int due() const;
};

struct Training {
  std::vector<KeptDrill> drills = {};
  int tried = 0;
  int solved = 0;
  std::vector<int> dailies = {};  // The days whose daily game was finished.

  // A drill on a theme is kept only once it is missed. Beyond kMostDrills, the best known one goes.
  void record(const Drill& drill, bool isOwnMistake, bool isSolved, int today);

  void recordDaily(int day);

  // The days in a row that have a daily game, up to today or else yesterday.
  int streakOn(int today) const;
};

// A game, and the seat of the player who trains.
struct OwnGame {
  const Match* match;
  Seat seat;
};

struct DueDrills {
  std::optional<Drill> next = std::nullopt;
  int count =
      0;  // With that one. It may hold plays to win, which are left out when their time comes.
};

// First the kept drills that are due, then the slips that were never tried, latest game first.
DueDrills dueDrills(Engine& engine, const Training& training, std::span<const OwnGame> oldestFirst,
                    int today);

}  // namespace yams::solver
