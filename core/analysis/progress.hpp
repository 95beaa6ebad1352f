// How a person plays over time. Only games that show their own play count: those with every roll,
// and with no hint or undo.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/analysis/record_statistics.hpp"
#include "core/analysis/training.hpp"

namespace yams::solver {

// Finished games, each once, by the people who played them.
class PlayedGames {
 public:
  struct Person {
    std::string name;
    std::vector<OwnGame> games = {};  // Oldest first.
  };

  explicit PlayedGames(NameKey nameKey) : records_(nameKey), nameKey_(nameKey) {}

  void add(const record::Report& report, RecordLabels labels);

  // Most games first, and no bot. They must not outlive this, nor the next `add`.
  std::vector<Person> people(const std::vector<NameMerge>& merges = {}) const;

  // The one of that name, or with no name the first.
  std::optional<Person> person(const std::optional<std::string>& name,
                               const std::vector<NameMerge>& merges = {}) const;

 private:
  struct Item {
    std::optional<Match> match;
    std::vector<std::string> names;
  };

  RecordCollection records_;
  NameKey nameKey_;
  std::vector<Item> items_;
};

enum class Level { Beginner, Improver, Regular, Strong, Expert };

// The most points that a game loses at each level above the first: what the novice bot loses, half
// way to the casual one, what that loses, and half way to the expert, who loses none.
using LevelSteps = std::array<double, 4>;
LevelSteps levelSteps(const Bots& bots);

Level levelOf(const LevelSteps& steps, double lost);

inline constexpr std::size_t kGamesForALevel = 10;

// Under one rule set.
struct Progress {
  struct Entry {
    std::string date;
    int total;
    double lost;
  };

  struct ThemeLoss {
    Theme theme;
    double lost;  // A game.
  };

  Rules rules;
  bool isExact = true;
  std::vector<Entry> games = {};  // Oldest first.
  double luck = 0;                // In all of them.
  double lost = 0;                // A game, in the last kGamesForALevel.
  LevelSteps steps = {};
  Level level = Level::Beginner;
  std::vector<ThemeLoss> themes = {};  // Those that cost anything, costliest first.
};

struct ProgressReport {
  std::vector<Progress> byRules = {};  // Most games first.
  int helped = 0;                      // Games that are left out for a hint or an undo.
  int withoutRolls = 0;
};

ProgressReport progressOf(Engine& engine, const PlayedGames::Person& person);

}  // namespace yams::solver
