// The training that the program remembers: training.json, in the user's data folder.
#pragma once

#include <functional>

#include "core/analysis/training.hpp"
#include "core/text/phrase.hpp"

namespace yams::cli {

// Empty where there is none yet. Throws a Failure for a file that cannot be read or is from a later
// release.
solver::Training readTraining(text::Language language);

// Reads it again first, since another yams may have added to it. A file that is damaged is kept in
// a copy.
solver::Training changeTraining(text::Language language,
                                const std::function<void(solver::Training&)>& change);

// The number of the day, in the machine's time zone.
int dayOfToday();

}  // namespace yams::cli
