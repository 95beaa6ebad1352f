// The places of a card that can be clicked, as the targets of events.
#pragma once

#include <optional>

#include "core/rules/box.hpp"
#include "native_cli/console/screen/event.hpp"

namespace yams::cli {

// The cells are numbered first, then the labels of the boxes, then the headings of the columns,
// then the turns played, each on the cell that it filled.
inline constexpr int kLabelTargets = kMaxColumns * kMaxBoxes;
inline constexpr int kHeadingTargets = kLabelTargets + kMaxBoxes;
inline constexpr int kTurnTargets = kHeadingTargets + kMaxColumns;

constexpr Event clickOnCell(Cell cell) {
  return clicked(cell.column * kMaxBoxes + indexOf(cell.box));
}
constexpr Event clickOnLabel(Box box) { return clicked(kLabelTargets + indexOf(box)); }
constexpr Event clickOnHeading(int column) { return clicked(kHeadingTargets + column); }
constexpr Event clickOnTurn(int turn) { return clicked(kTurnTargets + turn); }

constexpr std::optional<Cell> clickedCell(const Event& event) {
  if (event.target < 0 || event.target >= kLabelTargets) return std::nullopt;
  return Cell{static_cast<Box>(event.target % kMaxBoxes), event.target / kMaxBoxes};
}

constexpr std::optional<Box> clickedLabel(const Event& event) {
  if (event.target < kLabelTargets || event.target >= kHeadingTargets) return std::nullopt;
  return static_cast<Box>(event.target - kLabelTargets);
}

constexpr std::optional<int> clickedHeading(const Event& event) {
  if (event.target < kHeadingTargets || event.target >= kTurnTargets) return std::nullopt;
  return event.target - kHeadingTargets;
}

constexpr std::optional<int> clickedTurn(const Event& event) {
  if (event.target < kTurnTargets) return std::nullopt;
  return event.target - kTurnTargets;
}

}  // namespace yams::cli
