#include "core/game/match.hpp"

#include <utility>

#include "core/game/daily.hpp"
#include "core/yams/seeded_roll.hpp"

namespace yams {

Match::Match(const Setup& setup)
    : Match(setup, Game(setup.rules, static_cast<int>(setup.players.size()))) {}

Match::Match(Setup setup, Game game) : setup_(std::move(setup)), game_(std::move(game)) {
  openTurn();
}

bool Match::allowsHelp() const { return !isAtTable() && !isDaily(setup_); }

void Match::openTurn() {
  if (!setup_.seed || game_.finished() || !game_.hand().empty()) return;
  [[maybe_unused]] const auto refusal =
      game_.roll(seededRoll(*setup_.seed, {game_.seat(), game_.round(), 0}));
  assert(!refusal);
}

std::optional<Refusal> Match::keep(const Dice& kept) {
  if (!setup_.seed) return Refusal::DiceAreReal;
  const Hand& hand = game_.hand();
  if (hand.rerollsLeft() > 0 && kept == hand.dice()) return Refusal::KeptAllDice;
  const RollId id{game_.seat(), game_.round(), static_cast<int>(hand.rolls().size())};
  return game_.reroll(kept.sorted(), seededRoll(*setup_.seed, id, kept));
}

std::optional<Refusal> Match::enter(const Dice& dice) {
  if (!hasRealDice()) return Refusal::DiceAreSeeded;
  if (!dice.isWholeRoll()) return Refusal::NotFiveDice;
  return game_.take(Hand::entered(dice));
}

std::optional<Refusal> Match::score(Cell cell, Mark mark) {
  const auto refusal = game_.score(cell, mark);
  openTurn();
  return refusal;
}

std::optional<Refusal> Match::write(Cell cell, int typed) {
  return hasRealDice() ? game_.write(cell, typed) : Refusal::DiceAreSeeded;
}

std::optional<Refusal> Match::undo() {
  Game earlier = game_;
  do {
    if (const auto refusal = earlier.undo()) return refusal;
  } while (player(earlier.seat()).bot);
  game_ = std::move(earlier);
  openTurn();
  return std::nullopt;
}

std::optional<Refusal> Match::correct(int turn, const Dice& dice, Cell cell, Mark mark) {
  auto replayed = corrected(turn, dice, cell, mark);
  if (!replayed) return replayed.error().refusal;
  game_ = *std::move(replayed);
  return std::nullopt;
}

Result<Game, RefusedTurn> Match::corrected(int turn, const Dice& dice, Cell cell, Mark mark) const {
  if (!hasRealDice()) return RefusedTurn{Refusal::DiceAreSeeded, turn};
  if (turn < 0 || turn >= game_.turnCount()) return RefusedTurn{Refusal::NoSuchTurn, turn};
  if (!dice.isWholeRoll()) return RefusedTurn{Refusal::NotFiveDice, turn};

  std::vector<Turn> log(game_.turns().begin(), game_.turns().end());
  log[turn] = {Hand::entered(dice), cell, {}, mark, log[turn].seat};
  return game_.withTurns(log);
}

}  // namespace yams
