// The one reader of records: bytes in, a report out.
//
//   bytes -> Document (lenient JSON) -> Record (clean shape) -> Judgement (replayed by the rules)
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/record/claims.hpp"
#include "core/record/diagnosis.hpp"

namespace yams::record {

// A turn as the rules count it. One whose dice or box cannot be read counts 0.
struct JudgedTurn {
  int round;
  Seat seat;
  Hand hand;  // Empty where the dice cannot be read; without rolls where they are bad.
  std::optional<Cell> cell;  // The one that it filled, if any.
  Points points;
  bool replayable = false;  // Its dice, rolls and box are ones that a game allows.
  Mark mark = Mark::Scored;
  bool withoutDice = false;  // A typed score or a strike, which the record may give without dice.
};

// A record's game, with every score recomputed from the dice.
struct Judgement {
  std::vector<JudgedTurn> turns;  // By round, then by seat.
  std::vector<ScoreCard> cards;
  Hand pending;  // The turn under way, if any.
  bool finished = false;
  std::optional<Cell> called = std::nullopt;  // In the turn under way.
  bool stopped = false;                       // It is finished, since it was ended early.
};

struct Report {
  Verdict verdict = Verdict::Valid;
  std::vector<Cause> causes;
  std::vector<Finding> findings;  // Errors in playing order, then warnings.
  int findingsLeftOut = 0;        // Beyond the number that any real record reaches.

  // None where the file is unreadable, or is cut off before its first player or in its rules.
  std::optional<Record> record;
  Judgement judgement;
};

// Reads and verifies a record in any of the forms that real files take.
Report check(std::string_view bytes);

// The report on a file that a front end could not open, for this reason.
Report notFound(std::string reason);

// Whether a table's draw is revealed, and gives every die of a valid record.
bool hasCheckedDraw(const Report& report);

// The cards after the first `rounds` rounds. The report must hold a record.
std::vector<ScoreCard> cardsAfter(const Report& report, int rounds);

// The game up to its first turn that cannot be replayed, ready to go on or to be reviewed. The
// report must hold a record.
Match replay(const Report& report);

}  // namespace yams::record
