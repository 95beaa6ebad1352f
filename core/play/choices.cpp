#include "core/play/choices.hpp"

#include <variant>

#include "core/play/mending.hpp"

namespace yams::play {
namespace {

const Corrected& correctedIn(const Mended& mended) { return std::get<Corrected>(mended.change); }

// Each tried, for what these boxes hold bears on the other one.
std::vector<int> spreadScores(const Match& match, Correct typed) {
  std::vector<int> scores;
  for (int score = 0; score <= kDiceCount * kFaceCount; ++score) {
    typed.score = score;
    if (mend(match, typed)) scores.push_back(score);
  }
  return scores;
}

BoxChoice correctionChoice(const Match& match, Correct draft) {
  const Rules& rules = match.game().rules();
  const Cell cell = draft.cell;
  draft.mark = Mark::Struck;
  const auto struck = mend(match, draft);
  BoxChoice choice{cell, struck ? Refused{Refusal::NotFiveDice} : struck.error()};
  draft.mark = Mark::Scored;
  if (!draft.dice.empty()) {
    const auto scored = mend(match, draft);
    choice.points =
        scored ? Result<Points, Refused>(correctedIn(*scored).now.points) : scored.error();
  }
  if (struck) {
    const Corrected& corrected = correctedIn(*struck);
    choice.struck = corrected.now.points;
    choice.scores =
        cardBefore(struck->game, corrected.now.seat, corrected.round).possibleScores(cell);
  }
  if (rules.spread() == Spread::Ordered &&
      (cell.box == rules.plusBox() || cell.box == rules.moinsBox())) {
    draft.dice = {};
    choice.scores = spreadScores(match, draft);
  }
  return choice;
}

}  // namespace

bool needsExplaining(const BoxChoice& choice) {
  return !choice.points && choice.points.error() != Refused{Refusal::BoxFilled};
}

std::vector<BoxChoice> boxChoices(const Game& game) {
  std::vector<BoxChoice> choices;
  for (const Cell cell : game.rules().cells()) {
    if (const auto points = game.offer(cell)) {
      choices.push_back({cell, *points});
    } else {
      choices.push_back({cell, Refused{game.whyNot(cell).value()}});
    }
    choices.back().struck = game.offer(cell, Mark::Struck);
    choices.back().callable = !game.whyNotCall(cell);
  }
  return choices;
}

std::vector<BoxChoice> boxChoices(const Match& match) {
  const Game& game = match.game();
  std::vector<BoxChoice> choices = boxChoices(game);
  if (!match.hasRealDice()) return choices;
  for (BoxChoice& choice : choices) {
    choice.scores = game.writableScores(choice.cell);
    // A cell that is closed has a better reason than the lack of dice.
    const auto closed = game.whyNot(choice.cell, Mark::Struck);
    if (closed) choice.points = Refused{*closed};
  }
  return choices;
}

std::vector<BoxChoice> correctionChoices(const Match& match, const Correct& draft) {
  std::vector<BoxChoice> choices;
  for (const Cell cell : match.game().rules().cells()) {
    choices.push_back(correctionChoice(match, {.turn = draft.turn,
                                               .dice = draft.dice,
                                               .cell = cell,
                                               .seat = draft.seat,
                                               .swap = draft.swap}));
  }
  return choices;
}

}  // namespace yams::play
