// A record's corrected copy, with all that a person must be told about it.
#pragma once

#include <string>
#include <vector>

#include "core/record/check.hpp"

namespace yams::record {

struct Correction {
  std::string text;
  Report report;                // On the text, which may still be invalid.
  std::vector<Finding> mended;  // The original's findings that the text no longer has.

  // The seed did not account for the dice. Without it they pass for real dice, which nothing can
  // check, so a valid text does not clear them.
  bool seedDropped = false;
};

// The report must hold a record.
Correction correct(const Report& report);

}  // namespace yams::record
