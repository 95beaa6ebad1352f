// A rule set, ready to play. It is a value that never changes: copies share it, threads too.
//
// It knows what dice are worth in a box of one column. Which cells a turn may end in is for
// core/game/cell_rules.hpp, and how a card adds up for core/game/score_card.hpp.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/rules/box.hpp"
#include "core/rules/definition.hpp"
#include "core/yams/points.hpp"

namespace yams {

// What the bonus and the joker need to know of one column.
struct CardState {
  BoxSet open;
  int upper = 0;            // The upper boxes' subtotal.
  bool extraArmed = false;  // Five alike would earn the joker's extra.

  bool operator==(const CardState&) const = default;
};

// What a box pays when the dice that form its pattern add up to `matched`, which is 0 for none.
int payOf(const BoxDefinition& box, int matched, const Dice& dice);

class Rules {
 public:
  using UpperBoxes = std::array<BoxDefinition, kFaceCount>;

  // For a definition that keeps the limits of the rule format, as the reader checks.
  explicit Rules(Definition definition, std::string presetId = {});

  // For a released caller's RuleSet, which defines its upper boxes too. One with no id is left out.
  Rules(Definition definition, std::string ownId, const UpperBoxes& upper);

  // The preset's id, or empty. It takes no part in comparisons.
  std::string_view id() const { return data_->id; }
  const Definition& definition() const { return data_->definition; }
  std::string_view name() const { return definition().name; }

  // Whether it is a released caller's RuleSet, which JSON cannot hold: a record names it by its id.
  bool isCode() const { return data_->isCode; }

  // All of them, the upper ones too, in the card's order.
  std::span<const Box> boxes() const { return data_->order; }
  BoxSet boxSet() const { return boxSet_; }
  bool has(Cell cell) const {
    return boxSet_.contains(cell.box) && cell.column >= 0 && cell.column < columnCount();
  }

  // A box that is not on the card has no id and pays nothing.
  const BoxDefinition& operator[](Box box) const { return data_->lines[indexOf(box)]; }
  std::optional<Box> boxWithId(std::string_view boxId) const;

  // kAbsentBox where the card lacks it. The last two only under a spread.
  Box yamsBox() const { return yams_; }
  Box plusBox() const { return plus_; }
  Box moinsBox() const { return moins_; }

  std::span<const ColumnDefinition> columns() const { return definition().columns; }
  int columnCount() const { return static_cast<int>(definition().columns.size()); }
  ColumnDice diceTakenIn(int column) const { return diceTakenBy(columns()[column].kind); }
  bool hasOneFreeColumn() const;  // And no multiplier.
  int roundCount() const { return roundCount_; }

  // Column by column, each in the card's order.
  std::vector<Cell> cells() const;

  Spread spread() const { return definition().spread; }
  const std::optional<Bonus>& bonus() const { return definition().bonus; }
  const std::optional<Joker>& joker() const { return definition().joker; }

  // The upper subtotal that earns the bonus, or 0 without one.
  int bonusAt() const { return bonus_.at; }

  // What a column's upper subtotal earns.
  int bonusFor(int upper) const {
    if (upper < bonus_.at) return 0;
    return bonus_.points + (bonus_.grows ? upper - bonus_.at : 0);
  }

  // What the dice are worth in a box, the joker and an ordered spread aside.
  int score(Box box, const Dice& dice) const;

  CardState emptyCard() const { return {.open = boxSet_}; }
  bool isJoker(const CardState& card, const Dice& dice) const {
    return hasJoker_ && !card.open.contains(yams_) && dice.count(dice[0]) == kDiceCount;
  }

  // The open boxes, less those that a joker forbids.
  BoxSet allowedBoxes(const CardState& card, const Dice& dice) const;

  // What the dice are worth in a box of this column, whether or not the box may be taken.
  Points worth(const CardState& card, const Dice& dice, Box box) const;

  // The column once `written` is in `box`.
  CardState after(const CardState& card, Box box, int written) const {
    return {.open = card.open.without(box),
            .upper = card.upper + (isUpper(box) ? written : 0),
            .extraArmed = card.extraArmed || (hasJoker_ && box == yams_ && written > 0)};
  }

  bool operator==(const Rules& other) const;

 private:
  struct Data {
    Definition definition;
    std::string id;
    bool isCode;
    std::vector<BoxDefinition> lines = {};  // By box, up to kAbsentBox.
    std::vector<Box> order = {};
  };

  Rules(Data data, const UpperBoxes& upper);

  std::shared_ptr<const Data> data_;

  // What the solver's inner loops read is at hand.
  BoxSet boxSet_;
  Bonus bonus_{.at = 0, .points = 0};
  int roundCount_ = 0;
  bool hasJoker_ = false;
  Box yams_ = kAbsentBox;
  Box plus_ = kAbsentBox;
  Box moins_ = kAbsentBox;
};

// The name of a box in records and commands: "nombre1", "brelan".
inline const std::string& idOf(const Rules& rules, Box box) { return rules[box].id; }

}  // namespace yams
