#pragma once

namespace yams::solver {

// Why a position that a user describes cannot occur.
enum class Impossible {
  NoOpenBox,
  BoxNotOnCard,
  NotFiveDice,
  RerollsOutOfRange,
  UpperCannotOccur,  // The filled upper boxes cannot add up to the subtotal.
  RulesHaveNoExtra,
  ExtraBeforeItsBox,  // The extra is armed while the five-alike box is still open.
};

}  // namespace yams::solver
