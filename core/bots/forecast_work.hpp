// How long a forecast takes, known before it is made. It depends on the sheet alone, and not on
// what is already worked out, so a choice that rests on it is the same on every device.
#pragma once

#include "core/solver/sheet.hpp"

namespace yams::solver {

// What the player plays for.
enum class Aim {
  BestAverage,
  // The forecast's chance of t points or more is that of a player who aims at t and nothing else.
  // No one way of playing reaches every t that well. It is for cells that take any dice.
  EachTarget,
};

// It stands for any work that is beyond every budget.
inline constexpr int kEndlessWork = 1'000'000;

// About the most work that a forecast takes, in units of a few microseconds.
int forecastWork(const Rules& rules, const Sheet& sheet, Aim aim);

// How many times the points of one turn can exceed those of usual rules: 1 for every preset.
int scaleOf(const Rules& rules);

}  // namespace yams::solver
