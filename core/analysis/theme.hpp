// What a decision is about, to tell where a player is weak and what to practise.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/analysis/review.hpp"

namespace yams::solver {

// A decision has the first that fits it.
enum class Theme { Endings, Strikes, Straights, Bonus, Sets };

inline constexpr std::array kThemes{Theme::Straights, Theme::Bonus, Theme::Strikes, Theme::Sets,
                                    Theme::Endings};

// The last rounds, which are the endings.
inline constexpr int kEndingRounds = 2;

// "straights", the same in every language.
std::string_view idOf(Theme theme);
std::optional<Theme> themeWithId(std::string_view id);

// From the move that was played and the best one.
Theme themeOf(const Rules& rules, const Decision& decision);

// Whether the rules have what it is about.
bool hasTheme(const Rules& rules, Theme theme);

}  // namespace yams::solver
