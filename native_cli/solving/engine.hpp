// The program's engine: it solves on threads, shows how far it is in learning, and keeps what it
// learns in the user's cache folder.
#pragma once

#include "core/bots/engine.hpp"
#include "core/text/phrase.hpp"
#include "native_cli/solving/threads.hpp"

namespace yams::cli {

// A cache that cannot be read or written costs only the time to learn again.
solver::Engine programEngine(text::Language language, int threads = coreCount(),
                             solver::Isa isa = solver::bestIsa());

}  // namespace yams::cli
