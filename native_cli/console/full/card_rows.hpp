// The lines of the full-screen card, and which of them show where the terminal is too low.
#pragma once

#include <vector>

#include "core/rules/rules.hpp"

namespace yams::cli {

struct CardRow {
  enum class Kind {
    Names,
    Headings,
    Divider,
    Boxed,
    Subtotal,
    Bonus,
    Spread,
    Extra,
    ColumnTotal,
    Multiplier,
    Total,
    MoreAbove,
    MoreBelow,
  };

  Kind kind;
  Box box{};  // Of a Boxed row.

  bool operator==(const CardRow&) const = default;
};

// Whether `plus` and `moins` count only through a line of their own.
bool hasSpreadRow(const Rules& rules);

// The lines that the whole card takes, with no divider.
int leastRowCount(const Rules& rules);

// At most `room` lines. Where that is too few, the boxes around `inView` show, between the headings
// and the totals.
std::vector<CardRow> cardRows(const Rules& rules, int room, Box inView);

}  // namespace yams::cli
