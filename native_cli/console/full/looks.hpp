// The looks of the full-screen game. None of them says anything by colour alone.
#pragma once

#include "native_cli/console/screen/widgets.hpp"

namespace yams::cli {

inline constexpr Colour kIvory{231, 7};
inline constexpr Colour kBrass{221, 3};
inline constexpr Colour kSoot{16, 0};

inline constexpr Look kGood{.ink = kGreen, .bold = true};
inline constexpr Look kBad{.ink = kRed, .bold = true};
inline constexpr Look kCaution{.ink = kYellow, .bold = true};
inline constexpr Look kRecent{.ink = kCyan, .bold = true};

// Reverse video of brass on soot, which leaves plain reverse video where there is no colour.
inline constexpr Look kChosen{.ink = kBrass, .paper = kSoot, .reverse = true};

}  // namespace yams::cli
