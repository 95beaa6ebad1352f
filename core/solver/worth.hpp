// What a sheet is worth: the points still to come, before a turn's first roll, for a player who
// plays for the best expected score. They are the final total less ScoreCard::total.
//
// Behind this stand the exact table (exact_worth.hpp) and a learned value (learned_worth.hpp).
#pragma once

#include <optional>
#include <span>

#include "core/solver/box_scores.hpp"
#include "core/solver/sheet.hpp"

namespace yams::solver {

class Table;

// Threads may share it.
class Worth {
 public:
  virtual ~Worth() = default;

  const Rules& rules() const { return boxScores_.rules(); }
  const BoxScores& boxScores() const { return boxScores_; }

  // For a sheet that can occur. A full one is worth 0.
  double expected(const Sheet& sheet) const { return appraise(sheet, {}, {}); }

  // The expected score of a whole game.
  double expected() const { return expected(emptySheet(rules())); }

  // Returns the sheet's worth, and writes that of the sheet after each ending, which is quicker
  // than asking for each. A point more in `pendingOf` is always worth exactly a point.
  virtual double appraise(const Sheet& sheet, std::span<const Ending> endings,
                          std::span<double> after) const = 0;

  // In points. An action that seems to cost less than this may be the best one.
  virtual double error() const = 0;

  // The chance, from 0 to 1, that best play ends with the bonus. None where the worth is learned,
  // and for rules with no bonus.
  virtual std::optional<double> bonusChance(const Sheet&) const { return std::nullopt; }

  // Null where the worth is learned.
  virtual const Table* table() const { return nullptr; }
  bool isExact() const { return table() != nullptr; }

 protected:
  explicit Worth(const Rules& rules) : boxScores_(rules) {}
  Worth(const Worth&) = default;
  Worth(Worth&&) = default;
  Worth& operator=(const Worth&) = default;
  Worth& operator=(Worth&&) = default;

 private:
  BoxScores boxScores_;
};

}  // namespace yams::solver
