// How far an estimate from a sample can be trusted.
#pragma once

#include <array>
#include <cstdint>

namespace yams {

// How many standard errors make half of a 95% interval: Student's t, to within 0.01.
constexpr double errorsFor95Percent(std::int64_t degreesOfFreedom) {
  constexpr std::array kFirst{12.706, 4.303, 3.182, 2.776, 2.571};
  if (degreesOfFreedom <= std::ssize(kFirst)) return kFirst[degreesOfFreedom - 1];
  const auto freedom = static_cast<double>(degreesOfFreedom);
  return 1.96 + (2.38 + 3.2 / freedom) / freedom;
}

}  // namespace yams
