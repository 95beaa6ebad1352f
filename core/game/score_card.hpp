// One player's card. Each column counts its boxes, its own bonus and spread, and the joker's
// extras; the card's total is that of its columns, each multiplied.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/rules/rules.hpp"
#include "core/yams/seat.hpp"

namespace yams {

// How a turn fills its cell.
enum class Mark : std::uint8_t { Scored, Struck };

// Whether a card's player is at the table. One who is away is skipped for now.
enum class Presence : std::uint8_t { Present, Away, Left };

// The lines of a column that are not boxes.
struct ColumnSums {
  int upper = 0;
  int bonus = 0;
  int missingForBonus = 0;     // 0 once it is earned, and without a bonus.
  bool canReachBonus = false;  // Also once it is earned.
  std::optional<int> spread;   // Of a subtracted `moins`, once all its boxes are filled.
  int extra = 0;
  int subtotal = 0;  // Before the multiplier.
  int total = 0;
};

class ScoreCard {
 public:
  explicit ScoreCard(Rules rules);

  const Rules& rules() const { return rules_; }
  const CardState& state(int column = 0) const { return columns_[column].state; }

  Presence presence() const { return presence_; }
  bool hasLeft() const { return presence_ == Presence::Left; }
  void setPresence(Presence now) { presence_ = now; }

  bool isOpen(Cell cell) const { return state(cell.column).open.contains(cell.box); }
  bool isStruck(Cell cell) const { return columns_[cell.column].struck.contains(cell.box); }

  // Nothing while the cell is open.
  std::optional<int> scoreIn(Cell cell) const;

  ColumnSums sums(int column) const;

  // Of all the columns, each multiplied.
  int upper() const { return multiplied(&ColumnSums::upper); }
  int bonus() const { return multiplied(&ColumnSums::bonus); }
  int extra() const { return multiplied(&ColumnSums::extra); }
  int total() const;

  // What these dice would write in an open cell, whether or not they may go there.
  Points worth(const Dice& dice, Cell cell, Mark mark = Mark::Scored) const;

  // What may be written in an open cell without dice, lowest first: all that some dice are worth
  // there, a joker aside.
  std::vector<int> possibleScores(Cell cell) const;

  // Writes a turn's points in an open cell.
  void fill(Cell cell, Points points, Mark mark = Mark::Scored);

 private:
  struct Column {
    CardState state;
    BoxSet struck;
    int written = 0;  // In all its boxes.
    int extra = 0;
    std::array<int, kMaxBoxes + 1> scores{};
  };

  bool subtractsMoins() const;
  std::optional<int> spreadOf(int column) const;
  int subtotalOf(int column) const;
  int multiplied(int ColumnSums::*line) const;

  Rules rules_;
  std::array<Column, kMaxColumns> columns_;
  Presence presence_ = Presence::Present;
};

// Best first. Those who left come after the others.
std::vector<Standing> ranking(std::span<const ScoreCard> cards);

// Several winners are a tie.
std::vector<Seat> winners(std::span<const ScoreCard> cards);

}  // namespace yams
