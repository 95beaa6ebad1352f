// The places of a score card. They mean something only beside the Rules that numbered them.
#pragma once

#include <cstdint>

#include "core/rules/definition.hpp"
#include "core/yams/box_set.hpp"

namespace yams {

// A line of the card. The six upper boxes come first, by face.
enum class Box : std::uint8_t {};

inline constexpr int kMaxBoxes = kFaceCount + kMaxLowerBoxes;

// It is on no card.
inline constexpr Box kAbsentBox{kMaxBoxes};

constexpr int indexOf(Box box) { return static_cast<int>(box); }
constexpr bool isUpper(Box box) { return indexOf(box) < kFaceCount; }
constexpr Box upperBox(Face face) { return static_cast<Box>(face - 1); }
constexpr Face faceOf(Box upper) { return indexOf(upper) + 1; }

using BoxSet = BasicBoxSet<Box>;

// A box of one column, which a turn fills. Columns count from 0, and from 1 for users.
struct Cell {
  // A box alone is that of the first column, which is all that most cards have.
  constexpr Cell(Box line = {}, int inColumn = 0) : box(line), column(inColumn) {}

  bool operator==(const Cell&) const = default;

  Box box;
  int column;
};

}  // namespace yams
