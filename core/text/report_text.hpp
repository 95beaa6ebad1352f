// A report, in words.
#pragma once

#include <string>
#include <string_view>

#include "core/record/check.hpp"
#include "core/text/phrase.hpp"

namespace yams::text {

inline constexpr Phrase kDrawChecked =
    tr("The draw is checked: every die comes from a number that the server fixed beforehand, mixed "
       "with one from each player.");

// "valid", "invalide".
std::string_view labelOf(Language language, record::Verdict verdict);

// "Round 7, Léa: Brelan with 5 3 3 5 5 is worth 15, not 21." It is safe to print.
std::string describe(Language language, const record::Report& report,
                     const record::Finding& finding);

std::string describe(Language language, const record::Cause& cause);

// The same in two or three words, for a table: "false straight".
std::string labelOf(Language language, const record::Cause& cause);

// Why a report is not valid: its first error.
std::string firstError(Language language, const record::Report& report);

// Who won, or where an unfinished game stands. The report must hold a record.
std::string standingOf(Language language, const record::Report& report);

}  // namespace yams::text
