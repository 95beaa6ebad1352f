// A report as `yams verify --json` prints it and the page shows it.
#pragma once

#include "core/base/json.hpp"
#include "core/record/check.hpp"
#include "core/text/phrase.hpp"

namespace yams::view {

// The type Report of wasm/types/record.d.ts.
Json reportView(text::Language language, const record::Report& report);

}  // namespace yams::view
