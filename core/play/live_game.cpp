#include "core/play/live_game.hpp"

#include <algorithm>
#include <utility>

#include "core/play/choices.hpp"
#include "core/play/seating.hpp"

namespace yams::play {
namespace {

bool isSamePosition(const Game& a, const Game& b) {
  return a.hand() == b.hand() && a.called() == b.called() &&
         std::equal(a.turns().begin(), a.turns().end(), b.turns().begin(), b.turns().end());
}

// Of the games that undoing `later` goes through, the last one before `match`.
std::optional<Match> oneUndoBefore(const Match& match, Match later) {
  if (later.setup() != match.setup()) return std::nullopt;
  for (Match earlier = later; !earlier.undo(); later = earlier) {
    if (isSamePosition(earlier.game(), match.game())) return later;
  }
  return std::nullopt;
}

Scored scoredIn(const Game& game, int index) {
  const Turn& turn = game.turns()[index];
  return {game.seatOf(index), turn.cell, turn.points, 0, turn.mark};
}

}  // namespace

LiveGame::LiveGame(Match match, std::optional<Match> beforeUndo) : match_(std::move(match)) {
  if (beforeUndo && oneUndoBefore(match_, *beforeUndo)) beforeUndo_ = std::move(beforeUndo);
}

bool LiveGame::canUndo() const { return static_cast<bool>(LiveGame(match_).apply(Undo{})); }

bool LiveGame::undoDiscardsDice() const {
  // A first roll comes back as it was, and a bot learns nothing from the rolls that it has seen.
  const Hand& hand = game().hand();
  return !hand.empty() && hand.rolls().size() != 1 && !match_.player(game().seat()).bot &&
         canUndo();
}

Result<Change, Refused> LiveGame::apply(const Move& move) {
  if (const auto error = whyUnplayable(match_.setup())) {
    return Refused{MoveError::BotWithRealDice};
  }
  auto change = std::visit([this](const auto& kind) { return this->make(kind); }, move);
  const bool goesOn = !std::holds_alternative<Undo>(move) && !std::holds_alternative<Redo>(move);
  if (change && goesOn) beforeUndo_.reset();
  return change;
}

Result<Change, Refused> LiveGame::make(const Keep& keep) {
  if (const auto refusal = match_.keep(keep.dice)) return Refused{*refusal};
  return Change{Kept{game().seat(), keep.dice}};
}

Result<Change, Refused> LiveGame::make(const Score& score) {
  return fill(score.cell, Mark::Scored);
}

Result<Change, Refused> LiveGame::make(const Strike& strike) {
  return fill(strike.cell, Mark::Struck);
}

Result<Change, Refused> LiveGame::make(const CallBox& call) {
  if (const auto refusal = match_.call(call.cell)) return Refused{*refusal};
  return Change{Called{game().seat(), call.cell}};
}

Result<Change, Refused> LiveGame::fill(Cell cell, Mark mark) {
  const int bonusBefore = game().card(game().seat()).bonus();
  if (const auto refusal = match_.score(cell, mark)) return Refused{*refusal};
  Scored scored = scoredIn(game(), game().turnCount() - 1);
  scored.bonus = game().card(scored.seat).bonus() - bonusBefore;
  return Change{scored};
}

Result<Change, Refused> LiveGame::make(const Enter& enter) {
  if (const auto refusal = match_.enter(enter.dice)) return Refused{*refusal};
  return Change{Entered{}};
}

Result<Change, Refused> LiveGame::make(const Correct& correct) {
  auto corrected = correctedGame(match_, correct);
  if (!corrected) return corrected.error();
  match_ = Match(match_.setup(), *std::move(corrected));
  return Change{Corrected{game().roundOf(correct.turn), scoredIn(game(), correct.turn)}};
}

Result<Change, Refused> LiveGame::make(const Undo&) {
  Match before = match_;
  if (const auto refusal = match_.undo()) return Refused{*refusal};
  if (!beforeUndo_) beforeUndo_ = std::move(before);
  return Change{Undone{game().seat()}};
}

Result<Change, Refused> LiveGame::make(const Redo&) {
  auto later = beforeUndo_ ? oneUndoBefore(match_, *beforeUndo_) : std::nullopt;
  if (!later) return Refused{MoveError::NothingToRedo};
  const int turn = game().turnCount();
  if (isSamePosition(later->game(), beforeUndo_->game())) beforeUndo_.reset();
  match_ = *std::move(later);
  if (game().turnCount() == turn) return Change{Called{game().seat(), game().called().value()}};
  return Change{Redone{scoredIn(game(), turn)}};
}

}  // namespace yams::play
