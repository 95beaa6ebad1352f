// The distribution of the points to come on a sheet, worked out to the end of the game.
//
// A sheet's forecast rests on those of the sheets that its turn can lead to. Each is worked out
// when first needed, and kept. The work doubles with each open box, so this is for the end of a
// game.
#pragma once

#include <atomic>
#include <cstddef>

#include "core/base/lazy_map.hpp"
#include "core/bots/distribution.hpp"
#include "core/bots/forecast_work.hpp"
#include "core/solver/worth.hpp"

namespace yams::solver {

// The points to come are `certain` plus those of `rest`.
struct Forecast {
  int certain;  // A lone plus or moins, which the total does not count yet.
  const Distribution& rest;
};

// Threads may share it.
class Forecasts {
 public:
  // `worth` must outlive this. So must `known`, which is read and not added to.
  Forecasts(const Worth& worth, Aim aim, const Forecasts* known = nullptr)
      : worth_(&worth), aim_(aim), known_(known) {}

  // It lasts as long as this.
  Forecast of(const Sheet& sheet) const;

  // About how much memory its forecasts take.
  std::size_t bytes() const { return bytes_.load(std::memory_order_relaxed); }

 private:
  const Distribution& ofRepresentative(const Sheet& sheet) const;
  Distribution forBestAverage(const Sheet& sheet) const;
  Distribution forEachTarget(const Sheet& sheet) const;

  const Worth* worth_;
  Aim aim_;
  const Forecasts* known_;
  LazyMap<Distribution> made_;
  mutable std::atomic<std::size_t> bytes_ = 0;
};

}  // namespace yams::solver
