// Cleans a record's `parameters` and `players`.
#pragma once

#include <optional>
#include <vector>

#include "core/record/fields.hpp"

namespace yams::record {

// The ids that the file gives its players. Seats follow their order.
class Roster {
 public:
  int size() const { return static_cast<int>(ids_.size()); }
  std::optional<Seat> seatOf(int id) const;
  bool countsFromOne() const;

  // Returns the new player's seat. Those with higher ids move up.
  Seat add(int id);

 private:
  std::vector<int> ids_;
};

// Also gives the reader its format. False where the rules cannot be known.
bool readParameters(FieldReader& reader, Value parameters, Record& record);

// Empty where there are no players, or too many.
Roster readPlayers(FieldReader& reader, Value players, Record& record);

}  // namespace yams::record
