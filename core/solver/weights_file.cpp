#include "core/solver/weights_file.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>

#include <fmt/format.h>

#include "core/base/random.hpp"

namespace yams::solver {
namespace {

constexpr std::string_view kWeightsMagic = "yamsnet\n";
constexpr int kLayoutVersion = 1;

// Raise it with any change to the inputs, the network or the usual course, and make the shipped
// weights again. Kept weights are then learned again, so that all devices still play alike.
constexpr int kMethodVersion = 1;

constexpr std::size_t kHeaderBytes = 32;
constexpr std::size_t kChecksumBytes = 8;
constexpr float kMostSteps = 32'767;

void putNumber(std::string& bytes, std::uint64_t number, int size) {
  for (int i = 0; i < size; ++i) bytes += static_cast<char>(number >> 8 * i);
}

std::uint64_t takeNumber(std::string_view& bytes, int size) {
  std::uint64_t number = 0;
  for (int i = 0; i < size; ++i) {
    number |= std::uint64_t{static_cast<unsigned char>(bytes[i])} << 8 * i;
  }
  bytes.remove_prefix(size);
  return number;
}

void putFloat(std::string& bytes, float number) {
  std::uint32_t bits = 0;
  std::memcpy(&bits, &number, sizeof bits);
  putNumber(bytes, bits, sizeof bits);
}

float takeFloat(std::string_view& bytes) {
  float number = 0;
  const auto bits = static_cast<std::uint32_t>(takeNumber(bytes, sizeof number));
  std::memcpy(&number, &bits, sizeof bits);
  return number;
}

std::uint64_t checksumOf(std::string_view bytes) {
  std::uint64_t sum = 0;
  for (const char byte : bytes) sum = mix(sum ^ static_cast<unsigned char>(byte));
  return sum;
}

// It goes by what the dice score, so it does not matter how the patterns are written.
std::uint64_t fingerprintNumber(const Rules& rules) {
  std::uint64_t print = 0;
  const auto add = [&](auto number) { print = derive(print, static_cast<std::uint64_t>(number)); };
  add(rules.boxes().size());
  for (const Box box : rules.boxes()) {
    add(box);
    for (const Node roll : lattice().rolls()) add(rules.score(box, lattice().dice(roll)));
    if (!rules.joker()) continue;
    add(rules[box].points);
    add(rules[box].dice);
  }
  add(rules.spread());
  add(rules.plusBox());
  add(rules.moinsBox());
  for (const int upper : {0, 1}) add(rules.bonusFor(rules.bonusAt() + upper));
  add(rules.bonusAt());
  add(rules.joker() ? rules.yamsBox() : kAbsentBox);
  add(rules.joker() ? rules.joker()->extra : 0);
  for (const ColumnDefinition& column : rules.columns()) {
    add(column.kind);
    add(column.times);
  }
  return print;
}

// A power of two, so that rounding twice changes nothing.
float stepOf(const Weights& weights) {
  float largest = 0;
  for (const float weight : weights.all()) largest = std::max(largest, std::abs(weight));
  float step = 1.0F / (1 << 20);
  while (step * kMostSteps < largest) step *= 2;
  return step;
}

std::int16_t stepsIn(float weight, float step) {
  return static_cast<std::int16_t>(std::lround(weight / step));
}

}  // namespace

std::string fingerprintOf(const Rules& rules) {
  return fmt::format("{:016x}", fingerprintNumber(rules));
}

void roundAsStored(Weights& weights) {
  const float step = stepOf(weights);
  for (float& weight : weights.all()) weight = static_cast<float>(stepsIn(weight, step)) * step;
}

std::string bytesOf(const LearnedWorth& worth) {
  const Weights& weights = worth.weights();
  const float step = stepOf(weights);
  std::string bytes(kWeightsMagic);
  putNumber(bytes, kLayoutVersion, 2);
  putNumber(bytes, kMethodVersion, 2);
  putNumber(bytes, fingerprintNumber(worth.rules()), 8);
  putNumber(bytes, weights.shape().inputs, 2);
  putNumber(bytes, weights.shape().units, 2);
  putFloat(bytes, static_cast<float>(worth.error()));
  putFloat(bytes, step);
  for (const float weight : weights.all()) putNumber(bytes, stepsIn(weight, step), 2);
  putNumber(bytes, checksumOf(bytes), kChecksumBytes);
  return bytes;
}

Result<LearnedWorth, BadWeights> worthFrom(const Rules& rules, std::string_view bytes, Isa isa) {
  if (bytes.size() < kHeaderBytes + kChecksumBytes || !bytes.starts_with(kWeightsMagic)) {
    return BadWeights::Damaged;
  }
  const std::string_view checked = bytes.substr(0, bytes.size() - kChecksumBytes);
  std::string_view checksum = bytes.substr(checked.size());
  std::string_view rest = checked.substr(kWeightsMagic.size());
  if (takeNumber(rest, 2) != kLayoutVersion) return BadWeights::OtherVersion;
  if (takeNumber(checksum, kChecksumBytes) != checksumOf(checked)) return BadWeights::Damaged;
  if (takeNumber(rest, 2) != kMethodVersion) return BadWeights::OtherVersion;
  if (takeNumber(rest, 8) != fingerprintNumber(rules)) return BadWeights::OtherRules;

  const auto inputs = static_cast<int>(takeNumber(rest, 2));
  const auto units = static_cast<int>(takeNumber(rest, 2));
  const float error = takeFloat(rest);
  const float step = takeFloat(rest);
  const bool sound = units > 0 && units <= kMaxUnits && units % kUnitBlock == 0 && error >= 0 &&
                     std::isfinite(error) && step > 0 && step <= 1;
  if (!sound) return BadWeights::Damaged;

  LearnedWorth worth(rules, units, isa);
  const std::span<float> weights = worth.weights().all();
  if (inputs != worth.inputs().count() || rest.size() != 2 * weights.size()) {
    return BadWeights::Damaged;
  }
  for (float& weight : weights) {
    weight = static_cast<float>(static_cast<std::int16_t>(takeNumber(rest, 2))) * step;
  }
  worth.setError(error);
  return worth;
}

}  // namespace yams::solver
