// A sheet that is described by options, and not by a game.
#pragma once

#include "core/solver/sheet.hpp"
#include "native_cli/cli/call.hpp"

namespace yams::cli {

inline constexpr Option kOpenCells{
    .name = "--open",
    .value = "BOXES",
    .help = text::tr("The open boxes, with commas between: full, or full@2 for one column "
                     "(default: all)")};
inline constexpr Option kUpperSubtotals{
    .name = "--upper",
    .value = "N",
    .help =
        text::tr("The upper boxes’ subtotal, or each column’s with commas between (default: 0)")};
inline constexpr Option kHeldScores{
    .name = "--held",
    .value = "SCORES",
    .help = text::tr("The scores that a spread still waits on, such as plus=24")};
inline constexpr Option kExtraArmed{
    .name = "--extra",
    .help = text::tr("The Yahtzee box holds 50, so another one earns the extra")};

// Each option is well formed, but the sheet may be impossible.
solver::Sheet describedSheet(const Call& call, const Rules& rules);

// The cells that a name in an option stands for: without a column, the box in each of them.
std::vector<Cell> cellsNamed(const Call& call, const Option& option, const Rules& rules,
                             std::string_view name);

}  // namespace yams::cli
