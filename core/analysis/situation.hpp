// A moment of a game without its history: every card, whose turn it is, and the dice. It can be
// set up by hand or taken from a game, and played on.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/analysis/review.hpp"
#include "core/base/random.hpp"
#include "core/bots/win_model.hpp"
#include "core/play/move.hpp"

namespace yams::solver {

struct Situation {
  Scoreboard board;
  Position position;  // Of the card at turn. It means nothing once the board is finished.

  const Rules& rules() const { return board.rules(); }
};

// The first roll of a game alone.
Situation firstSituation(const Rules& rules);

// The same dice before these cards. The turn is that of `seat`, unless that card is full.
Situation withCards(std::vector<ScoreCard> cards, Seat seat, Position position);

// Those who have left are no part of it.
Situation situationOf(const Scoreboard& board, const Position& position);

// One of choicesOf, for a turn of the game's log.
struct PastChoice {
  Situation situation;
  Action played;
};
std::vector<PastChoice> choicesIn(const Game& game, int turn);

// What a cell holds. `extra` is that of its column's jokers, which the `yams` cell stands for.
struct Filling {
  int score = 0;
  Mark mark = Mark::Scored;
  int extra = 0;
};
std::optional<Filling> fillingOf(const ScoreCard& card, Cell cell);

// The scores that a box can hold in some game, lowest first.
std::vector<int> scoresOf(const Rules& rules, Box box);

// The card with that in the cell, or with the cell open. None unless the cell can hold it.
std::optional<ScoreCard> withFilling(const ScoreCard& card, Cell cell,
                                     std::optional<Filling> filling);

// Whether the rules allow it. With real dice, whatever may be scored may be struck.
bool allows(const Worth& worth, const Position& position, const Action& action);

// A line such as "keep 335" or "score full". The error is why it is no move at all, or nothing
// where the position does not allow it.
Result<Action, std::optional<play::Refused>> actionFromWords(const Worth& worth,
                                                             const Position& position,
                                                             std::string_view line);

// For an action that is allowed. `seed` gives the dice that are rolled next.
Situation after(const Situation& situation, const Action& action, Seed seed);

// A turn that ended on the way.
struct EndedTurn {
  Seat seat;
  Position position;
  Action action;
};

// The champion plays for all the others, until it is the turn of `own` again or the game is over.
std::vector<EndedTurn> playRivals(const WinModel& model, Situation& situation, Seat own, Seed seed);

}  // namespace yams::solver
