// The values that one search has already worked out, by position and by how far it looked.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/g2048/evaluation.hpp"

namespace yams::g2048 {

class TranspositionTable {
 public:
  // Forgets everything, and makes room for about `positions`.
  //
  // A small search uses only the start of the table, which stays in the processor's cache.
  void startSearch(std::uint64_t positions) {
    indexBits_ = std::clamp(static_cast<int>(std::bit_width(positions)), kMinBits, kMaxBits);
    entries_.resize(std::max(entries_.size(), std::size_t{1} << indexBits_));
    if (++search_ == 0) {
      std::fill(entries_.begin(), entries_.end(), Entry{});
      ++search_;
    }
  }

  std::optional<Value> find(std::uint64_t key, int steps) const {
    const Entry& entry = entries_[indexOf(key, steps)];
    if (entry.key != key || entry.search != search_ || entry.steps != steps) return std::nullopt;
    return entry.value;
  }

  void store(std::uint64_t key, int steps, Value value) {
    entries_[indexOf(key, steps)] = {key, static_cast<std::int32_t>(value), search_,
                                     static_cast<std::int16_t>(steps)};
  }

 private:
  static constexpr int kMinBits = 10;
  static constexpr int kMaxBits = 20;  // 16 MiB

  struct Entry {
    std::uint64_t key;
    std::int32_t value;
    std::uint16_t search;
    std::int16_t steps;
  };

  std::size_t indexOf(std::uint64_t key, int steps) const {
    constexpr std::uint64_t kGoldenRatio = 0x9E37'79B9'7F4A'7C15;
    const std::uint64_t hash = (key ^ key >> 29) * kGoldenRatio >> (64 - indexBits_);
    return static_cast<std::size_t>(hash) ^ static_cast<std::size_t>(steps);
  }

  std::vector<Entry> entries_;
  int indexBits_ = kMinBits;
  std::uint16_t search_ = 0;
};

}  // namespace yams::g2048
