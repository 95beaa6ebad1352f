// The program as `make play` leaves it: in build/ of a checkout whose page is not built yet.
#pragma once

#include "core/text/phrase.hpp"

namespace yams::cli {

// Runs `make web` there, saying so first. Does nothing for any other program, or where there is a
// page. Throws a Failure if make fails.
void buildPageIfMissing(text::Language language);

}  // namespace yams::cli
