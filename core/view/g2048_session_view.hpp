// A session of 2048 as the page draws it. wasm/types/g2048.d.ts gives every field.
#pragma once

#include <string_view>

#include "core/base/json.hpp"
#include "core/g2048/session.hpp"

namespace yams::view {

// It takes the session's notices, so that each is shown once.
Json sessionView(g2048::Session& session);

// Where each tile went, what merged and what appeared.
Json turnView(const g2048::Turn& turn);

// Why a file is no saved game.
Json refusedFileView(std::string_view bytes, const g2048::SaveError& error);

}  // namespace yams::view
