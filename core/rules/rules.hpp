// A rule set, ready to play. It is a value that never changes: copies share it, threads too.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/rules/definition.hpp"
#include "core/yams/box.hpp"

namespace yams {

class Rules {
 public:
  // For a definition that keeps the limits of the rule format, as the reader checks.
  explicit Rules(Definition definition, std::string presetId = {});

  // The preset's id, or empty. It takes no part in comparisons.
  std::string_view id() const { return data_->id; }
  const Definition& definition() const { return data_->definition; }
  std::string_view name() const { return definition().name; }

  // All of them, the upper ones too. They iterate in the card's order.
  BoxSet boxes() const { return data_->boxes; }
  const BoxDefinition& operator[](Box box) const { return data_->lines[indexOf(box)]; }
  std::optional<Box> boxWithId(std::string_view boxId) const;

  std::span<const ColumnDefinition> columns() const { return definition().columns; }
  int columnCount() const { return static_cast<int>(columns().size()); }
  int roundCount() const { return boxes().size() * columnCount(); }
  bool hasOneFreeColumn() const;  // And no multiplier.

  Spread spread() const { return definition().spread; }
  const std::optional<Bonus>& bonus() const { return definition().bonus; }
  const std::optional<Joker>& joker() const { return definition().joker; }

  // What a column's upper subtotal earns.
  int bonusFor(int upper) const {
    if (!bonus() || upper < bonus()->at) return 0;
    return bonus()->points + (bonus()->grows ? upper - bonus()->at : 0);
  }

  // What the dice are worth in a box, the joker and an ordered spread aside.
  int score(Box box, const Dice& dice) const;

  bool operator==(const Rules& other) const;

 private:
  struct Data {
    Definition definition;
    std::string id;
    std::vector<BoxDefinition> lines = {};  // By box.
    BoxSet boxes = {};
  };

  std::shared_ptr<const Data> data_;
};

}  // namespace yams
