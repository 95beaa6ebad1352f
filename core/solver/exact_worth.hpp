// The worth of a sheet, from the exact table.
#pragma once

#include <memory>

#include "core/base/lazy.hpp"
#include "core/solver/exact_table.hpp"
#include "core/solver/worth.hpp"

namespace yams::solver {

class ExactWorth final : public Worth {
 public:
  // Solves the game, for rules that have an exact table.
  explicit ExactWorth(const Rules& rules, Isa isa = bestIsa(), const TaskRunner& run = runInTurn)
      : ExactWorth(Table(rules, isa, run)) {}
  explicit ExactWorth(Table table);

  double appraise(const Sheet& sheet, std::span<const Ending> endings,
                  std::span<double> after) const override;
  std::optional<double> bonusChance(const Sheet& sheet) const override;
  double error() const override { return 0; }
  const Table* table() const override { return &table_; }

 private:
  Table table_;
  std::shared_ptr<const Lazy<Table>> sweetened_ = std::make_shared<Lazy<Table>>();
};

}  // namespace yams::solver
