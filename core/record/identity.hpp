// Which game a record is of. A copy, an export, a corrected or a reformatted file is the same game.
// Where there is doubt, two records are of two games, since that loses nothing.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/name_key.hpp"
#include "core/record/check.hpp"

namespace yams::record {

// The `parameters.id` of a new game, from 64 random bits that are not its seed.
std::string newGameId(std::uint64_t entropy);

// What comparing needs of a record. It leaves out all that a copy may change: scores, bots'
// levels, the rolls on the way to a turn's dice, and the order of those dice.
struct Identity {
  // A turn's dice, or else its typed score, and its cell with its mark, as numbers: each 0 where it
  // is missing or cannot be read.
  struct Turn {
    int dice = 0;
    int cell = 0;

    bool operator==(const Turn&) const = default;
  };

  std::string id;       // Empty where the record has none.
  std::string heading;  // The code, the date and the names' keys.
  Rules rules;
  int playerCount;
  std::optional<Seed> seed;
  std::vector<Turn> turns;   // By round, then by seat.
  std::vector<int> pending;  // The dice of the turn under way, roll by roll.
  int called;                // Its cell, or 0.
  std::string occasion;      // The code and the date.
  std::vector<int> ended;    // 1 if the game was ended early, then 1 for each player who left.
};

// The report must hold a record.
Identity identityOf(const Report& report, NameKey nameKey);

// What one record is to another. The closest come last.
enum class Relation {
  Other,     // Another game.
  Diverged,  // The same game, but each has a move that the other lacks.
  Later,     // It has every move of the other, and more.
  Earlier,
  Same,
};

std::string_view idOf(Relation relation);

Relation relate(const Identity& record, const Identity& other);

struct Relative {
  int index;          // It was added after this many others.
  Relation relation;  // Of the new record to it. Never Other.
  bool sameId;        // Both carry an id, and it is the same.
};

// Finds the records of one game among many, without comparing every pair.
class GameIndex {
 public:
  // Returns the closest relative among those added before. Of equal records only the first can be
  // a relative, and of a game that went on only its latest record.
  std::optional<Relative> add(Identity identity);

 private:
  std::optional<Relative> closestTo(const Identity& identity) const;

  std::vector<std::optional<Identity>> games_;
  std::map<std::string, std::vector<int>> byKey_;
};

}  // namespace yams::record
