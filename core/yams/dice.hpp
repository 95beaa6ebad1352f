// Up to five six-sided dice: a whole roll, or the part of it that a player keeps.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace yams {

using Face = int;

inline constexpr Face kFaceCount = 6;
inline constexpr int kDiceCount = 5;

constexpr bool isFace(std::int64_t number) { return number >= 1 && number <= kFaceCount; }

// Dice remember their order, so that a record shows them as it gave them, but compare without it.
class Dice {
 public:
  constexpr Dice() = default;
  constexpr Dice(std::initializer_list<Face> faces) {
    for (const Face face : faces) add(face);
  }

  // Reads "335", "3 3 5" or "3,3,5". An empty text is no dice.
  static std::optional<Dice> parse(std::string_view text);

  constexpr void add(Face face) {
    assert(isFace(face) && size_ < kDiceCount);
    faces_[size_++] = static_cast<std::uint8_t>(face);
    tally_ += 1U << shiftOf(face);
  }

  constexpr int size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr bool isWholeRoll() const { return size_ == kDiceCount; }
  constexpr Face operator[](int index) const { return faces_[index]; }
  constexpr const std::uint8_t* begin() const { return faces_.data(); }
  constexpr const std::uint8_t* end() const { return faces_.data() + size_; }

  constexpr int count(Face face) const { return static_cast<int>(tally_ >> shiftOf(face) & 0xF); }

  constexpr int sum() const {
    int total = 0;
    for (const Face face : *this) total += face;
    return total;
  }

  constexpr bool contains(const Dice& part) const {
    for (const Face face : part) {
      if (count(face) < part.count(face)) return false;
    }
    return true;
  }

  Dice sorted() const;

  // "335", or "3 3 5" with a space as the separator.
  std::string toString(std::string_view separator = "") const;

  friend constexpr bool operator==(const Dice& a, const Dice& b) { return a.tally_ == b.tally_; }

 private:
  static constexpr int shiftOf(Face face) { return 4 * (face - 1); }

  std::uint32_t tally_ = 0;  // Four bits for the count of each face.
  std::array<std::uint8_t, kDiceCount> faces_{};
  std::uint8_t size_ = 0;
};

}  // namespace yams
