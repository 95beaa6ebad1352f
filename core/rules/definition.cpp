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

}  // namespace yams
