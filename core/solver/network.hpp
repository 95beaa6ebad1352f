// A small neural network: one hidden layer, and a direct weight for each input.
//
//   output = sum of direct[i] * input[i]  +  sum of out[u] * max(sum[u], 0)^2
//   sum[u] = sum of row[i][u] * input[i]
//
// Most inputs are 0, and a turn changes few, so they come as lists of terms.
#pragma once

#include <span>
#include <vector>

namespace yams::solver {

// Units come in blocks of so many.
inline constexpr int kUnitBlock = 32;
inline constexpr int kMaxUnits = 512;

// An input that is not 0, or a change in one.
struct Term {
  int input;
  float value;
};

struct NetworkShape {
  int inputs;
  int units;

  // The weights are each input's row, then the output weights, then the direct ones.
  constexpr int firstOut() const { return inputs * units; }
  constexpr int firstDirect() const { return firstOut() + units; }
  constexpr int weightCount() const { return firstDirect() + inputs; }
};

// One number for each weight of a network, and zeros up to the end of a cache line.
class Weights {
 public:
  explicit Weights(NetworkShape shape)
      : shape_(shape), lines_((shape.weightCount() + kLineSize - 1) / kLineSize) {}

  NetworkShape shape() const { return shape_; }
  float* data() { return reinterpret_cast<float*>(lines_.data()); }
  const float* data() const { return reinterpret_cast<const float*>(lines_.data()); }
  std::span<float> all() { return {data(), size()}; }
  std::span<const float> all() const { return {data(), size()}; }

 private:
  static constexpr int kLineSize = 16;
  struct alignas(kLineSize * sizeof(float)) Line {
    float numbers[kLineSize];
  };

  std::size_t size() const { return shape_.weightCount(); }

  NetworkShape shape_;
  std::vector<Line> lines_;
};

// What Adam keeps for each weight.
struct Descent {
  static constexpr float kMeanDecay = 0.9F;
  static constexpr float kSquareDecay = 0.999F;

  float* gradient;
  float* mean;        // Of the latest gradients.
  float* meanSquare;  // The same.
};

// The code that is built once for each instruction set. All give the same bits.
struct NetworkKernels {
  // Writes each unit's sum, and returns the output.
  float (*evaluate)(NetworkShape shape, const float* weights, std::span<const Term> inputs,
                    float* sums);

  // The output for the inputs that gave `sums`, once changed, less the direct part of those inputs.
  float (*vary)(NetworkShape shape, const float* weights, const float* sums,
                std::span<const Term> changes);

  // Adds the gradient of half the squared error.
  void (*addGradient)(NetworkShape shape, const float* weights, std::span<const Term> inputs,
                      float target, float* gradient);

  // One step of Adam, which clears the gradient.
  void (*descend)(NetworkShape shape, float* weights, Descent descent, float rate);
};

extern const NetworkKernels kNetwork128;
extern const NetworkKernels kNetworkAvx2;
extern const NetworkKernels kNetworkAvx512;

}  // namespace yams::solver
