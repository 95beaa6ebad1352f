// The network's arithmetic, over vectors of any width.
//
// Every width gives the same bits. Units do not meet until the output, where unit u is added to the
// running sum u % 16, and those sixteen are added in a fixed tree.
#pragma once

#include <cstdint>
#include <cstring>

#include "core/solver/lanes.hpp"
#include "core/solver/network.hpp"

#define YAMS_EACH_VECTOR _Pragma("GCC unroll 8")

namespace yams::solver::network {

inline constexpr int kRunningSums = 16;

// The sums of a block of units, which stay in registers.
template <class Vector>
struct UnitBlock {
  static constexpr int kLanes = kLaneCount<Vector>;
  static constexpr int kSize = kUnitBlock / kLanes;

  void read(const float* from) {
    YAMS_EACH_VECTOR
    for (int i = 0; i < kSize; ++i) sums[i] = load<Vector>(from + i * kLanes);
  }

  void write(float* to) const {
    YAMS_EACH_VECTOR
    for (int i = 0; i < kSize; ++i) store(to + i * kLanes, sums[i]);
  }

  void add(const float* row, float times) {
    YAMS_EACH_VECTOR
    for (int i = 0; i < kSize; ++i) sums[i] += load<Vector>(row + i * kLanes) * times;
  }

  Vector active(int i) const { return larger(sums[i], Vector{}); }

  Vector sums[kSize] = {};
};

template <class Vector>
class Output {
 public:
  void add(const UnitBlock<Vector>& block, const float* out) {
    YAMS_EACH_VECTOR
    for (int i = 0; i < block.kSize; ++i) {
      const Vector active = block.active(i);
      running_[i % kSize] += active * active * load<Vector>(out + i * block.kLanes);
    }
  }

  float total() const {
    Lanes<4> quarters[4];
    std::memcpy(quarters, running_, sizeof quarters);
    const Lanes<4> sum = (quarters[0] + quarters[2]) + (quarters[1] + quarters[3]);
    return (sum[0] + sum[2]) + (sum[1] + sum[3]);
  }

 private:
  static constexpr int kSize = kRunningSums / kLaneCount<Vector>;
  Vector running_[kSize] = {};
};

inline float directPart(NetworkShape shape, const float* weights, std::span<const Term> terms) {
  float sum = 0;
  for (const Term term : terms) sum += weights[shape.firstDirect() + term.input] * term.value;
  return sum;
}

template <class Vector>
float evaluate(NetworkShape shape, const float* weights, std::span<const Term> inputs,
               float* sums) {
  Output<Vector> output;
  for (int unit = 0; unit < shape.units; unit += kUnitBlock) {
    UnitBlock<Vector> block;
    for (const Term term : inputs) block.add(weights + term.input * shape.units + unit, term.value);
    block.write(sums + unit);
    output.add(block, weights + shape.firstOut() + unit);
  }
  return output.total() + directPart(shape, weights, inputs);
}

template <class Vector>
float vary(NetworkShape shape, const float* weights, const float* sums,
           std::span<const Term> changes) {
  Output<Vector> output;
  for (int unit = 0; unit < shape.units; unit += kUnitBlock) {
    UnitBlock<Vector> block;
    block.read(sums + unit);
    for (const Term term : changes)
      block.add(weights + term.input * shape.units + unit, term.value);
    output.add(block, weights + shape.firstOut() + unit);
  }
  return output.total() + directPart(shape, weights, changes);
}

template <class Vector>
void addGradient(NetworkShape shape, const float* weights, std::span<const Term> inputs,
                 float target, float* gradient) {
  alignas(64) float sums[kMaxUnits];
  const float error = evaluate<Vector>(shape, weights, inputs, sums) - target;
  for (const Term term : inputs) gradient[shape.firstDirect() + term.input] += error * term.value;

  for (int unit = 0; unit < shape.units; unit += kUnitBlock) {
    UnitBlock<Vector> block;
    block.read(sums + unit);
    Vector slopes[block.kSize];
    YAMS_EACH_VECTOR
    for (int i = 0; i < block.kSize; ++i) {
      const int out = shape.firstOut() + unit + i * block.kLanes;
      const Vector active = block.active(i);
      store(gradient + out, load<Vector>(gradient + out) + active * active * error);
      slopes[i] = active * load<Vector>(weights + out) * (2 * error);
    }
    for (const Term term : inputs) {
      float* const row = gradient + term.input * shape.units + unit;
      YAMS_EACH_VECTOR
      for (int i = 0; i < block.kSize; ++i) {
        float* const part = row + i * block.kLanes;
        store(part, load<Vector>(part) + slopes[i] * term.value);
      }
    }
  }
}

// 1 / sqrt(x) within 4%, from the exponent's bits. The processors' own estimates differ.
template <class Vector>
Vector roughInverseRoot(Vector x) {
  using Bits = decltype(x < Vector{});
  Bits bits;
  std::memcpy(&bits, &x, sizeof bits);
  bits = 0x5F375A86 - (bits >> 1);
  std::memcpy(&x, &bits, sizeof bits);
  return x;
}

template <class Vector>
void descend(NetworkShape shape, float* weights, Descent descent, float rate) {
  constexpr float kMeanDecay = Descent::kMeanDecay;
  constexpr float kSquareDecay = Descent::kSquareDecay;
  // They keep the means clear of subnormal numbers, which are slow.
  constexpr float kLeastGradient = 1e-15F;
  constexpr float kLeastSquare = 1e-12F;
  const int count = shape.weightCount();
  for (int i = 0; i < count; i += kLaneCount<Vector>) {
    const auto gradient = load<Vector>(descent.gradient + i);
    const Vector mean = load<Vector>(descent.mean + i) * kMeanDecay + gradient;
    const Vector square =
        load<Vector>(descent.meanSquare + i) * kSquareDecay + (gradient * gradient + kLeastSquare);
    store(descent.gradient + i, Vector{} + kLeastGradient);
    store(descent.mean + i, mean);
    store(descent.meanSquare + i, square);
    store(weights + i, load<Vector>(weights + i) - mean * roughInverseRoot(square) * rate);
  }
}

// Flattened, for the reason that isa/instantiate.hpp gives.
template <auto kKernel, class Result, class... Arguments>
[[gnu::flatten]] static Result flattened(Arguments... arguments) {
  return kKernel(arguments...);
}

template <class Vector>
consteval NetworkKernels instantiate() {
  return {.evaluate = flattened<evaluate<Vector>>,
          .vary = flattened<vary<Vector>>,
          .addGradient = flattened<addGradient<Vector>>,
          .descend = flattened<descend<Vector>>};
}

}  // namespace yams::solver::network
