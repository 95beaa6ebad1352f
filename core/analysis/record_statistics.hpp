// Which records count in the statistics: a game that can be replayed to its end counts, once.
//
// Of its finished copies, the one that counts is the one with the rolls, then a valid one. Among
// equals, it is the first of those that are the same, and the last of those whose turns differ.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/analysis/standings.hpp"
#include "core/bots/engine.hpp"
#include "core/record/check.hpp"
#include "core/record/identity.hpp"

namespace yams::solver {

// A record in the user's words.
struct RecordLabels {
  std::string file;
  std::vector<std::string> names = {};  // By seat.
  std::string error = {};               // The first, where there is one.
};

struct CountedGame {
  std::string file;
  std::string date;
  Rules rules;
};

struct SkippedRecord {
  enum class Reason { Unreadable, Invalid, Unfinished, Copy, EarlierCopy, OtherVersion };

  std::string file;
  Reason reason;
  std::string error;
  std::optional<std::string> countedAs = std::nullopt;  // The file that counts for its game.
};

// Some games, and what they say of their players.
struct GameGroup {
  Statistics statistics;
  std::vector<CountedGame> games = {};  // PlayerStatistics::Entry::game is an index in this.
};

// As a group, it has the games of all rules together.
struct RecordStatistics : GameGroup {
  // The games of each rule set, most games first. Rules that differ only in their name, their
  // labels or the order of a box's patterns are one rule set.
  std::vector<GameGroup> byRules = {};
  std::vector<SkippedRecord> skipped = {};  // In the order given.
  std::string since = {};                   // As in the selection.

  // A number from 1 for each spelling of each name, in the order of their first games. It does not
  // depend on `since`, nor change as later games are added.
  std::map<std::string, int> people = {};

  int withLastDiceOnly = 0;
  int withoutDice = 0;  // Games in which a player's points lost are not known.
  int estimated = 0;    // Games whose points lost rest on a learned worth.
  int recomputed = 0;   // Invalid records that count, with the scores that their dice give.
};

// It keeps only a few figures of each record.
class RecordCollection {
 public:
  // `engine` must outlive this.
  RecordCollection(Engine& engine, NameKey nameKey) : engine_(&engine), nameKey_(nameKey) {}

  // It reviews no game, so no points lost are known.
  explicit RecordCollection(NameKey nameKey) : engine_(nullptr), nameKey_(nameKey) {}

  void add(const record::Report& report, RecordLabels labels);

  RecordStatistics statistics(const Selection& selection = {}) const;

  // The records that count, by the order in which they were added, from 0.
  std::vector<int> countedRecords() const;

 private:
  struct Item {
    RecordLabels labels;
    record::Verdict verdict;
    std::optional<record::Identity> identity = std::nullopt;
    std::optional<GameSummary> game = std::nullopt;  // Where it can be replayed to its end.
  };

  // For each item, the one that counts for its game, if any does.
  std::vector<const Item*> chooseCopies() const;
  static bool replaces(const Item& copy, const Item& counted);
  static SkippedRecord skip(const Item& item, const Item* counted);

  Engine* engine_;
  NameKey nameKey_;
  std::vector<Item> items_;
};

}  // namespace yams::solver
