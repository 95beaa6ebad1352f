#include "core/play/live_game.hpp"

#include <algorithm>
#include <utility>

#include "core/play/people.hpp"
#include "core/play/resume.hpp"
#include "core/play/seating.hpp"
#include "core/record/writer.hpp"

namespace yams::play {
namespace {

// The page sends them with every move.
constexpr std::size_t kLongestHistory = 30;

bool isSamePosition(const Game& a, const Game& b) {
  return a.hand() == b.hand() && a.called() == b.called() && a.stopped() == b.stopped() &&
         std::equal(a.turns().begin(), a.turns().end(), b.turns().begin(), b.turns().end());
}

// Of the games that undoing `later` goes through, the last one before `match`.
std::optional<Match> oneUndoBefore(const Match& match, Match later) {
  later.markHelped(match.setup().helped);
  if (later.setup() != match.setup()) return std::nullopt;
  for (Match earlier = later; !earlier.undo(); later = earlier) {
    if (isSamePosition(earlier.game(), match.game())) return later;
  }
  return std::nullopt;
}

// The turn that was under way in one game, if a later one has it played.
const Turn* turnPlayedSince(const Game& earlier, const Game& later) {
  if (earlier.finished() || later.turnCount() <= earlier.turnCount()) return nullptr;
  for (const Turn& turn : later.turns()) {
    if (turn.seat == earlier.seat() && turn.round == earlier.round()) return &turn;
  }
  return nullptr;
}

template <class... Kinds>
bool isOneOf(const Move& move) {
  return (std::holds_alternative<Kinds>(move) || ...);
}

}  // namespace

LiveGame::LiveGame(Match match, std::optional<Match> beforeUndo, History history)
    : match_(std::move(match)), history_(std::move(history)) {
  if (beforeUndo && oneUndoBefore(match_, *beforeUndo)) beforeUndo_ = std::move(beforeUndo);
}

bool LiveGame::canUndo() const {
  if (!match_.allowsHelp()) return false;
  return !history_.earlier.empty() || LiveGame(match_).apply(Undo{});
}

bool LiveGame::undoDiscardsDice() const {
  // A first roll comes back as it was, and a bot learns nothing from the rolls that it has seen.
  const Hand& hand = game().hand();
  if (hand.empty() || hand.rolls().size() == 1 || match_.player(game().seat()).bot) return false;
  LiveGame undone = *this;
  if (!undone.apply(Undo{})) return false;
  const Game& then = undone.game();
  return then.hand() != hand || then.seat() != game().seat() || then.round() != game().round();
}

std::optional<Refused> LiveGame::whyNoHint() const {
  if (match_.isAtTable()) return Refused{MoveError::NotAtATable};
  if (!match_.allowsHelp()) return Refused{MoveError::NotInDailyGame};
  if (game().finished()) return Refused{Refusal::GameOver};
  if (game().hand().empty()) return Refused{Refusal::NotRolledYet};
  return std::nullopt;
}

Result<Change, Refused> LiveGame::apply(const Move& move) {
  if (const auto error = whyUnplayable(match_.setup())) {
    return Refused{MoveError::BotWithRealDice};
  }
  if (match_.isAtTable() && !isOneOf<Keep, Score, Strike, CallBox>(move)) {
    return Refused{MoveError::NotAtATable};
  }
  if (!match_.allowsHelp() && isOneOf<Undo, Redo>(move)) return Refused{MoveError::NotInDailyGame};
  const bool leavesLog = isOneOf<Enter, Reopen, Undo, Redo, TakeHint>(move);
  const bool remembered = !leavesLog && (match_.hasRealDice() || isOneOf<Rename>(move));
  std::string before = remembered ? record::write(match_) : "";
  auto change = std::visit([this](const auto& kind) { return this->make(kind); }, move);
  if (!change) return change;

  if (!isOneOf<Enter, Reopen, TakeHint>(move)) reopened_.reset();
  if (reopened_ || isOneOf<Undo, Redo, TakeHint>(move)) return change;
  beforeUndo_.reset();
  history_.later.clear();
  std::vector<std::string>& earlier = history_.earlier;
  // With a seed, the log takes back all but a new name, which then stays.
  if (!match_.hasRealDice() && !remembered) earlier.clear();
  if (remembered) earlier.push_back(std::move(before));
  if (earlier.size() > kLongestHistory) earlier.erase(earlier.begin());
  return change;
}

template <class OfPeople>
Result<Change, Refused> LiveGame::make(const OfPeople& move) {
  return changePeople(match_, move);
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

Result<Change, Refused> LiveGame::make(const Write& write) {
  if (!match_.hasRealDice()) return Refused{MoveError::NeedsRealDice};
  return fill(write.cell, Mark::Scored, write.score);
}

Result<Change, Refused> LiveGame::fill(Cell cell, Mark mark, std::optional<int> typed) {
  if (reopened_) {
    Correct correct = *reopened_;
    correct.cell = cell;
    correct.mark = mark;
    if (typed) correct.dice = {};
    if (typed) correct.score = typed;
    return make(correct);
  }
  const Seat seat = game().seat();
  const int bonusBefore = game().card(seat).bonus();
  if (const auto refusal = typed ? match_.write(cell, *typed) : match_.score(cell, mark)) {
    Refused refused{*refusal};
    if (refusal == Refusal::ScoreNotPossible) refused.scores = game().writableScores(cell);
    return refused;
  }
  Scored scored = scoredBy(game().turns()[game().turnThatFilled(seat, cell).value()]);
  scored.bonus = game().card(seat).bonus() - bonusBefore;
  return Change{scored};
}

Result<Change, Refused> LiveGame::make(const Enter& enter) {
  if (reopened_) {
    reopened_->dice = enter.dice;
    reopened_->score.reset();
  } else if (const auto refusal = match_.enter(enter.dice)) {
    return Refused{*refusal};
  }
  return Change{Entered{}};
}

Result<Change, Refused> LiveGame::make(const Reopen& reopen) {
  if (const auto refused = whyNotMended(match_, reopen.turn)) return *refused;
  reopened_ = unchanged(game(), reopen.turn);
  reopened_->swap = true;
  return Change{Reopened{scoredBy(game().turns()[reopen.turn])}};
}

Result<Change, Refused> LiveGame::make(const Correct& correct) {
  return adopt(mend(match_, correct));
}
Result<Change, Refused> LiveGame::make(const Swap& swap) { return adopt(mend(match_, swap)); }
Result<Change, Refused> LiveGame::make(const Erase& erase) { return adopt(mend(match_, erase)); }

Result<Change, Refused> LiveGame::adopt(Result<Mended, Refused> mended) {
  if (!mended) return mended.error();
  match_ = Match(match_.setup(), std::move(mended->game));
  return mended->change;
}

// Goes to the last record of `from`, if that is of this game.
bool LiveGame::restore(std::vector<std::string>& from, std::vector<std::string>& to) {
  if (from.empty()) return false;
  auto match = resume(record::check(from.back()));
  const Setup& setup = match_.setup();
  if (!match || match->setup().id != setup.id || match->setup().seed != setup.seed) return false;
  from.pop_back();
  to.push_back(record::write(match_));
  match->markHelped(setup.helped);
  match_ = *std::move(match);
  return true;
}

Result<Change, Refused> LiveGame::make(const Undo&) {
  if (reopened_) return Change{Reopened{scoredBy(game().turns()[reopened_->turn]), true}};
  const Match before = match_;
  if (!restore(history_.earlier, history_.later)) {
    if (const auto refusal = match_.undo()) return Refused{*refusal};
    if (!beforeUndo_) beforeUndo_ = before;
  }
  if (turnPlayedSince(game(), before.game()) == nullptr &&
      game().called() == before.game().called()) {
    return Change{Restored{false}};
  }
  // With real dice an undo mends the sheet, and gives no second try.
  if (!match_.hasRealDice()) match_.markHelped(1U << game().seat());
  return Change{Undone{game().seat(), !game().hand().empty()}};
}

Result<Change, Refused> LiveGame::make(const TakeHint&) {
  if (const auto refused = whyNoHint()) return *refused;
  match_.markHelped(1U << game().seat());
  return Change{Entered{}};
}

Result<Change, Refused> LiveGame::make(const Redo&) {
  const Game before = game();
  if (auto later = beforeUndo_ ? oneUndoBefore(match_, *beforeUndo_) : std::nullopt) {
    if (isSamePosition(later->game(), beforeUndo_->game())) beforeUndo_.reset();
    match_ = *std::move(later);
  } else if (!restore(history_.later, history_.earlier)) {
    return Refused{MoveError::NothingToRedo};
  }
  if (const Turn* turn = turnPlayedSince(before, game())) return Change{Redone{scoredBy(*turn)}};
  if (game().called() != before.called())
    return Change{Called{game().seat(), game().called().value()}};
  return Change{Restored{true}};
}

}  // namespace yams::play
