// How good a move is, from the expected points that it gives up.
#pragma once

#include <array>
#include <string_view>

namespace yams::solver {

enum class Grade { Best, Fine, Inaccuracy, Mistake, Blunder };

inline constexpr std::array kGrades{Grade::Best, Grade::Fine, Grade::Inaccuracy, Grade::Mistake,
                                    Grade::Blunder};

// A move of each grade costs less than this.
inline constexpr double kFineLimit = 0.5;
inline constexpr double kInaccuracyLimit = 2;
inline constexpr double kMistakeLimit = 5;

constexpr Grade gradeOf(double cost) {
  if (cost <= 0) return Grade::Best;
  if (cost < kFineLimit) return Grade::Fine;
  if (cost < kInaccuracyLimit) return Grade::Inaccuracy;
  return cost < kMistakeLimit ? Grade::Mistake : Grade::Blunder;
}

// For a cost that may be too high by `error`: the grade that the move deserves even then.
constexpr Grade gradeBeyond(double error, double cost) {
  return cost > 0 && cost <= error ? Grade::Fine : gradeOf(cost - error);
}

constexpr std::string_view idOf(Grade grade) {
  constexpr std::array kIds{"best", "fine", "inaccuracy", "mistake", "blunder"};
  return kIds[static_cast<int>(grade)];
}

}  // namespace yams::solver
