// Names for records.
#pragma once

#include "core/game/match.hpp"
#include "native_cli/system/files.hpp"

namespace yams::cli {

// "yams-2026-12-24-lea-basile.json". It is short, and holds only letters, digits and hyphens.
Path defaultFileName(const Setup& setup);

}  // namespace yams::cli
