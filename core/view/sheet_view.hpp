// Rule sets in words, and what they are made of. wasm/types/rules.d.ts has the types.
#pragma once

#include "core/base/json.hpp"
#include "core/record/rules_file.hpp"
#include "core/text/language.hpp"

namespace yams::view {

Json sheetView(text::Language language, const Rules& rules);

// The sheet, if there is one, and the findings.
Json rulesReportView(text::Language language, const record::RulesReport& report);

// Each preset, with its file.
Json presetsView(text::Language language);

// The presets, the usual boxes and every other choice that an editor of rules offers.
Json rulesPartsView(text::Language language);

}  // namespace yams::view
