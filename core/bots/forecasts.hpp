// The exact distribution of the points to come on a card.
//
// A card's forecast rests on those of the cards that its turn can lead to. Each is worked out when
// first needed, and kept. The work doubles with each open box, so this is for the end of a game.
#pragma once

#include <vector>

#include "core/base/lazy.hpp"
#include "core/bots/distribution.hpp"
#include "core/solver/worth.hpp"

namespace yams::solver {

// What the player plays for.
enum class Aim {
  BestAverage,
  // The forecast's chance of t points or more is that of a player who aims at t and nothing else.
  // No one way of playing reaches every t that well.
  EachTarget,
};

// At most how much work a forecast takes, in units of a few microseconds.
int forecastWork(const Rules& rules, const CardState& card, Aim aim);

// Threads may share it.
class Forecasts {
 public:
  // `worth` must outlive this.
  Forecasts(const Worth& worth, Aim aim);

  const Distribution& of(const CardState& card) const;

 private:
  using Row = std::vector<Lazy<Distribution>>;  // By upper subtotal.

  Distribution forBestAverage(const CardState& card) const;
  Distribution forEachTarget(const CardState& card) const;

  const Worth* worth_;
  Aim aim_;
  std::vector<Lazy<Row>> rows_;  // By open boxes, and whether the extra is armed.
};

}  // namespace yams::solver
