// Cleans a record's `rounds`, `final_result` and `pending`: each entry goes to its round and seat.
#pragma once

#include <optional>
#include <vector>

#include "core/record/clean_setup.hpp"
#include "core/record/fields.hpp"

namespace yams::record {

class TurnReader {
 public:
  TurnReader(FieldReader& reader, const Roster& roster, const Rules& rules)
      : reader_(reader), roster_(roster), rules_(rules) {}

  std::vector<ClaimedRound> rounds(Value list);
  std::vector<std::optional<ClaimedTotal>> totals(Value list);
  std::optional<PendingTurn> pending(Value entry);

 private:
  void readResults(Value list, int round, ClaimedRound& claimed);
  void readCell(Value challenge, Value column, ClaimedTurn& turn);
  void readMark(Value struck, ClaimedTurn& turn);
  Claim<std::vector<ClaimedRoll>> rolls(Value list);
  std::optional<Seat> seatOf(Value id);

  // Whether an entry for this seat is the first, in a list whose last entry was for `previous`.
  bool admit(Value id, Seat seat, bool taken, Seat& previous);

  FieldReader& reader_;
  const Roster& roster_;
  const Rules& rules_;
};

}  // namespace yams::record
