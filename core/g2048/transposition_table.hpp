// The values of the positions that one round of the search has already met.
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
  // A small round uses only the start of the table, which stays in the processor's cache.
  void startRound(std::uint64_t positions) {
    indexBits_ = std::clamp(static_cast<int>(std::bit_width(positions)), kMinBits, kMaxBits);
    entries_.resize(std::max(entries_.size(), std::size_t{1} << indexBits_));
    if (++round_ == 0) {
      std::fill(entries_.begin(), entries_.end(), Entry{});
      ++round_;
    }
  }

  std::optional<Value> find(std::uint64_t key) const {
    const Entry& entry = entries_[indexOf(key)];
    if (entry.key != key || entry.round != round_) return std::nullopt;
    return entry.value;
  }

  void store(std::uint64_t key, Value value) {
    entries_[indexOf(key)] = {key, static_cast<std::int32_t>(value), round_};
  }

 private:
  static constexpr int kMinBits = 10;
  static constexpr int kMaxBits = 20;  // 16 MiB

  struct Entry {
    std::uint64_t key;
    std::int32_t value;
    std::uint32_t round;
  };

  std::size_t indexOf(std::uint64_t key) const {
    constexpr std::uint64_t kGoldenRatio = 0x9E37'79B9'7F4A'7C15;
    const std::uint64_t hash = (key ^ key >> 29) * kGoldenRatio >> (64 - indexBits_);
    return static_cast<std::size_t>(hash);
  }

  std::vector<Entry> entries_;
  int indexBits_ = kMinBits;
  std::uint32_t round_ = 0;
};

}  // namespace yams::g2048
