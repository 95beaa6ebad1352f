#include "native_cli/console/full/play_state.hpp"

#include <algorithm>

#include "native_cli/console/full/cursor.hpp"

namespace yams::cli {

const play::BoxChoice* PlayState::choiceAt(Cell cell) const {
  for (const play::BoxChoice& choice : choices) {
    if (choice.cell == cell) return &choice;
  }
  return nullptr;
}

std::optional<Points> PlayState::offer(Cell cell) const {
  const play::BoxChoice* choice = choiceAt(cell);
  if (choice == nullptr || !choice->points) return std::nullopt;
  return *choice->points;
}

bool PlayState::canStrike() const {
  return std::any_of(choices.begin(), choices.end(),
                     [](const play::BoxChoice& choice) { return choice.struck.has_value(); });
}

PlayState stateOfTurn(const Match& match) {
  const Game& game = match.game();
  PlayState state{.seat = game.seat(), .dice = game.hand().dice().sorted()};
  if (const auto rolls = game.hand().rolls(); rolls.size() > 1) {
    state.kept = placesOf(rolls[rolls.size() - 2].keep, state.dice);
  }
  if (!game.finished()) state.choices = play::boxChoices(match);
  state.cursor = firstCursor(game.rules(), state);
  state.row = state.rowInView();
  return state;
}

PlayState stateOfCorrection(const Match& match, int turn) {
  const Game& game = match.game();
  return withDice({.correcting = turn, .seat = game.seatOf(turn)}, match,
                  game.turns()[turn].hand.dice());
}

PlayState withDice(const PlayState& state, const Match& match, const Dice& dice) {
  PlayState next{.correcting = state.correcting, .seat = state.seat, .dice = dice};
  next.row = state.row;
  if (!dice.empty() && !dice.isWholeRoll()) return next;
  next.dice = dice.sorted();
  if (state.correcting) {
    const Turn& played = match.game().turns()[*state.correcting];
    next.choices = play::correctionChoices(match, {*state.correcting, dice, played.cell});
    next.cursor = played.cell;
    next.striking = played.mark == Mark::Struck && !dice.empty() && !played.hand.empty();
  } else {
    // The game may still hold the dice that were erased from the screen.
    next.choices = play::boxChoices(match);
    for (play::BoxChoice& choice : next.choices) {
      if (choice.points) choice.points = play::Refused{Refusal::NotFiveDice};
    }
    next.cursor = firstCursor(match.game().rules(), next);
  }
  next.row = next.rowInView();
  return next;
}

std::optional<int> otherTurnIn(const Game& game, const PlayState& state, Cell cell) {
  const std::optional<int> turn = game.turnThatFilled(state.seat, cell);
  return state.correcting && turn != state.correcting ? turn : std::nullopt;
}

std::bitset<kDiceCount> placesOf(const Dice& part, const Dice& shown) {
  std::bitset<kDiceCount> places;
  Dice found;
  for (int i = 0; i < shown.size(); ++i) {
    places[i] = found.count(shown[i]) < part.count(shown[i]);
    if (places[i]) found.add(shown[i]);
  }
  return places;
}

}  // namespace yams::cli
