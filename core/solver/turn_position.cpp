#include "core/solver/turn_position.hpp"

#include "core/solver/upper_states.hpp"

namespace yams::solver {
namespace {

bool canBeCalled(const Rules& rules, const Sheet& sheet, Cell cell) {
  return rules.has(cell) && rules.diceTakenIn(cell.column) == ColumnDice::Called &&
         sheet.card(cell.column).open.contains(cell.box);
}

}  // namespace

std::optional<Impossible> whyImpossible(const Rules& rules, const Position& position) {
  const Sheet& sheet = position.sheet;
  if (sheet.isFull()) return Impossible::NoOpenBox;
  for (int column = 0; column < kMaxColumns; ++column) {
    for (const Box box : sheet.card(column).open) {
      if (!rules.has({box, column})) return Impossible::BoxNotOnCard;
    }
  }
  if (position.called && !canBeCalled(rules, sheet, *position.called)) {
    return Impossible::BoxNotOnCard;
  }
  if (!position.dice.isWholeRoll()) return Impossible::NotFiveDice;
  if (position.rerolls < 0 || position.rerolls > kMaxRerolls) return Impossible::RerollsOutOfRange;
  for (int column = 0; column < rules.columnCount(); ++column) {
    const CardState& card = sheet.card(column);
    if (!canOccur(rules, card.open, card.upper)) return Impossible::UpperCannotOccur;
    if (!card.extraArmed) continue;
    if (!rules.joker()) return Impossible::RulesHaveNoExtra;
    if (card.open.contains(rules.yamsBox())) return Impossible::ExtraBeforeItsBox;
  }
  return std::nullopt;
}

std::optional<Ending> endingOf(const Rules& rules, const Position& position, const Action& action) {
  if (const auto* score = std::get_if<Score>(&action)) {
    return scoring(rules, position.sheet, score->cell, position.dice);
  }
  const auto* strike = std::get_if<Strike>(&action);
  if (strike == nullptr) return std::nullopt;
  return striking(rules, position.sheet, strike->cell);
}

Position positionOf(const Sheet& sheet, const Hand& hand, std::optional<Cell> called) {
  const auto rolls = hand.rolls();
  return {.sheet = sheet,
          .dice = hand.dice(),
          .rerolls = hand.rerollsLeft(),
          .dry = rolls.size() > 1 && rolls[rolls.size() - 2].keep.empty(),
          .trusted = rolls.empty(),
          .called = called};
}

Result<Position, Refusal> positionOf(const Game& game) {
  if (game.finished()) return Refusal::GameOver;
  if (game.hand().empty()) return Refusal::NotRolledYet;
  return positionOf(sheetOf(game.card(game.seat())), game.hand(), game.called());
}

}  // namespace yams::solver
