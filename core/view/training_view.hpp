// The daily game's result and a player's progress, for `--json` and the page. The types that the
// comments name are in wasm/types/training.d.ts.
#pragma once

#include "core/analysis/daily_result.hpp"
#include "core/analysis/progress.hpp"
#include "core/base/json.hpp"
#include "core/text/phrase.hpp"

namespace yams::view {

// DailyResult
Json dailyView(text::Language language, const Setup& setup, const solver::DailyResult& result,
               int streak);

// Progress
Json progressView(text::Language language, const std::string& name,
                  const solver::ProgressReport& report);

// {id, label}
Json themeView(text::Language language, solver::Theme theme);

}  // namespace yams::view
