#include "core/analysis/situation.hpp"

#include <algorithm>
#include <utility>

#include "core/bots/champion.hpp"
#include "core/play/read_move.hpp"
#include "core/yams/seeded_roll.hpp"

namespace yams::solver {
namespace {

bool canHold(const Rules& rules, Cell cell, const Filling& filling) {
  if (filling.mark == Mark::Struck) return filling.extra == 0;
  const std::vector<int> scores = scoresOf(rules, cell.box);
  if (!std::binary_search(scores.begin(), scores.end(), filling.score)) return false;
  if (filling.extra == 0) return true;
  return rules.joker() && cell.box == rules.yamsBox() && filling.score > 0 && filling.extra > 0 &&
         filling.extra <= rules.joker()->extra * std::ssize(rules.boxes());
}

void fillWith(ScoreCard& card, Cell cell, const Filling& filling) {
  const bool isStruck = filling.mark == Mark::Struck;
  card.fill(cell,
            isStruck ? card.worth({}, cell, Mark::Struck) : Points{filling.score, filling.extra},
            filling.mark);
}

}  // namespace

Situation firstSituation(const Rules& rules) {
  return withCards({ScoreCard(rules)}, 0,
                   {.sheet = {}, .dice = {2, 3, 4, 5, 5}, .rerolls = kMaxRerolls});
}

Situation withCards(std::vector<ScoreCard> cards, Seat seat, Position position) {
  Scoreboard board(std::move(cards));
  if (!sheetOf(board.cards()[seat]).isFull()) board.turnTo(seat);
  position.sheet = sheetOf(board.card());
  if (position.called && !board.card().isOpen(*position.called)) position.called.reset();
  return {std::move(board), position};
}

Situation situationOf(const Scoreboard& board, const Position& position) {
  std::vector<ScoreCard> cards;
  Seat own = 0;
  for (Seat seat = 0; seat < board.playerCount(); ++seat) {
    if (seat == board.seat()) own = static_cast<Seat>(cards.size());
    if (seat != board.seat() && board.cards()[seat].hasLeft()) continue;
    cards.emplace_back(board.cards()[seat]).setPresence(Presence::Present);
  }
  return withCards(std::move(cards), own, position);
}

std::vector<PastChoice> choicesIn(const Game& game, int turn) {
  std::vector<PastChoice> choices;
  if (game.turns()[turn].hand.empty()) return choices;
  const Scoreboard board = game.boardBefore(turn);
  for (const auto& [position, played] :
       choicesOf(game.rules(), sheetOf(board.card()), game.turns()[turn])) {
    choices.push_back({situationOf(board, position), played});
  }
  return choices;
}

std::optional<Filling> fillingOf(const ScoreCard& card, Cell cell) {
  if (card.isOpen(cell)) return std::nullopt;
  return Filling{.score = *card.scoreIn(cell),
                 .mark = card.isStruck(cell) ? Mark::Struck : Mark::Scored,
                 .extra = cell.box == card.rules().yamsBox() ? card.sums(cell.column).extra : 0};
}

std::vector<int> scoresOf(const Rules& rules, Box box) {
  std::vector<int> scores = ScoreCard(rules).possibleScores(box);
  const bool isOrdered =
      rules.spread() == Spread::Ordered && (box == rules.plusBox() || box == rules.moinsBox());
  if (isOrdered) scores.push_back(0);
  if (rules.joker() && box != rules.yamsBox()) {
    const CardState afterYams = rules.after(rules.emptyCard(), rules.yamsBox(), 0);
    for (Face face = 1; face <= kFaceCount; ++face) {
      const CardState card = isUpper(box) ? afterYams : rules.after(afterYams, upperBox(face), 0);
      scores.push_back(rules.worth(card, {face, face, face, face, face}, box).score);
    }
  }
  std::sort(scores.begin(), scores.end());
  scores.erase(std::unique(scores.begin(), scores.end()), scores.end());
  return scores;
}

std::optional<ScoreCard> withFilling(const ScoreCard& card, Cell cell,
                                     std::optional<Filling> filling) {
  const Rules& rules = card.rules();
  if (filling && !canHold(rules, cell, *filling)) return std::nullopt;
  ScoreCard changed(rules);
  for (const Cell each : rules.cells()) {
    const std::optional<Filling> held = each == cell ? filling : fillingOf(card, each);
    if (held) fillWith(changed, each, *held);
  }
  return changed;
}

bool allows(const Worth& worth, const Position& position, const Action& action) {
  const auto* strike = position.trusted ? std::get_if<Strike>(&action) : nullptr;
  const Action listed = strike != nullptr ? Score{strike->cell} : action;
  const std::vector<Action> allowed = TurnPlan(worth, position.sheet).actions(position);
  return std::find(allowed.begin(), allowed.end(), listed) != allowed.end();
}

Result<Action, std::optional<play::Refused>> actionFromWords(const Worth& worth,
                                                             const Position& position,
                                                             std::string_view line) {
  const auto isAllowed = [&](const play::Move& move) {
    const std::optional<Action> action = play::actionOf(move);
    return action && allows(worth, position, *action);
  };
  const auto move = play::choiceFromWords(worth.rules(), line, isAllowed);
  if (!move) return std::optional(move.error());
  if (!isAllowed(*move)) return std::optional<play::Refused>();
  return *play::actionOf(*move);
}

Situation after(const Situation& situation, const Action& action, Seed seed) {
  Situation next = situation;
  Scoreboard& board = next.board;
  Position& position = next.position;
  if (const auto* call = std::get_if<CallBox>(&action)) {
    position.called = call->cell;
  } else if (const auto* keep = std::get_if<Keep>(&action)) {
    const RollId roll{board.seat(), board.round(), kMaxRolls - position.rerolls};
    position.dice = seededRoll(seed, roll, keep->dice);
    position.dry = keep->dice.empty();
    --position.rerolls;
  } else {
    const Ending ending = *endingOf(board.rules(), position, action);
    board.step(Hand::entered(position.dice), ending.cell, ending.mark);
    position = {.sheet = sheetOf(board.card()),
                .dice = seededRoll(seed, {board.seat(), board.round(), 0}),
                .rerolls = kMaxRerolls};
  }
  return next;
}

std::vector<EndedTurn> playRivals(const WinModel& model, Situation& situation, Seat own,
                                  Seed seed) {
  std::vector<EndedTurn> turns;
  while (!situation.board.finished() && situation.board.seat() != own) {
    const Seat seat = situation.board.seat();
    const TurnPlan plan(model.worth(), situation.position.sheet,
                        championGoal(model, situation.board).value_or(forPoints));
    for (bool hasEnded = false; !hasEnded;) {
      const Action action = plan.best(situation.position);
      hasEnded = endingOf(plan.rules(), situation.position, action).has_value();
      if (hasEnded) turns.push_back({seat, situation.position, action});
      situation = after(situation, action, seed);
    }
  }
  return turns;
}

}  // namespace yams::solver
