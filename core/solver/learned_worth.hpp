// The worth of a sheet, as a network estimates it. learner.hpp makes one, and weights_file.hpp keeps
// it. Every platform and instruction set gives the same bits.
#pragma once

#include "core/solver/isa.hpp"
#include "core/solver/network.hpp"
#include "core/solver/sheet_inputs.hpp"
#include "core/solver/worth.hpp"

namespace yams::solver {

class LearnedWorth final : public Worth {
 public:
  // With weights of 0. `units` is a multiple of kUnitBlock, up to kMaxUnits.
  LearnedWorth(const Rules& rules, int units, Isa isa);

  double appraise(const Sheet& sheet, std::span<const Ending> endings,
                  std::span<double> after) const override;
  double error() const override { return error_; }
  void setError(float points) { error_ = points; }

  const SheetInputs& inputs() const { return inputs_; }
  const NetworkKernels& kernels() const { return *kernels_; }
  const Weights& weights() const { return weights_; }
  Weights& weights() { return weights_; }

 private:
  SheetInputs inputs_;
  const NetworkKernels* kernels_;
  Weights weights_;
  float error_ = 0;
};

}  // namespace yams::solver
