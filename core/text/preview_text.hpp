// What a chat shows of a game, under its link.
#pragma once

#include <string>

#include "core/record/check.hpp"
#include "core/text/language.hpp"

namespace yams::text {

// Both are short, and safe to print.
struct Preview {
  std::string title;        // "Basile wins with 255 points."
  std::string description;  // "1. Basile 255 · 2. Léa 169 · Yam’s · 2026-12-24"
};

// The description of an invalid record begins by saying so. The report must hold a record.
Preview previewOf(Language language, const record::Report& report);

}  // namespace yams::text
