#include "core/rules/definition.hpp"

namespace yams {

std::string_view idOf(PaidDice dice) {
  switch (dice) {
    case PaidDice::None: return "none";
    case PaidDice::Matched: return "matched";
    case PaidDice::All: return "all";
  }
  return {};
}

std::string_view idOf(Spread spread) {
  switch (spread) {
    case Spread::None: break;
    case Spread::Difference: return "difference";
    case Spread::TimesAces: return "times-aces";
    case Spread::Ordered: return "ordered";
  }
  return {};
}

std::string_view idOf(ColumnKind kind) {
  switch (kind) {
    case ColumnKind::Free: return "free";
    case ColumnKind::Down: return "down";
    case ColumnKind::Up: return "up";
    case ColumnKind::FirstRoll: return "first-roll";
    case ColumnKind::Dry: return "dry";
    case ColumnKind::Called: return "called";
  }
  return {};
}

}  // namespace yams
