// A game while it is played: a Match, and what undo has taken from it. Every front end's moves go
// through `apply`.
#pragma once

#include <optional>

#include "core/base/result.hpp"
#include "core/game/match.hpp"
#include "core/play/change.hpp"
#include "core/play/move.hpp"

namespace yams::play {

class LiveGame {
 public:
  // `beforeUndo` is what beforeUndo() gave, for a front end that keeps no object between moves. It
  // is dropped unless undoing leads from it to `match`.
  explicit LiveGame(Match match, std::optional<Match> beforeUndo = std::nullopt);

  const Match& match() const { return match_; }
  const Game& game() const { return match_.game(); }

  // The game before the undos that can still be redone. Any other move forgets it.
  const std::optional<Match>& beforeUndo() const { return beforeUndo_; }

  bool canUndo() const;
  bool canRedo() const { return beforeUndo_.has_value(); }

  // Whether an undo would also take the rolls or the real dice of the person whose turn it is, and
  // so give them a second try. Front ends ask first.
  bool undoDiscardsDice() const;

  Result<Change, Refused> apply(const Move& move);

 private:
  Result<Change, Refused> make(const Keep& keep);
  Result<Change, Refused> make(const Score& score);
  Result<Change, Refused> make(const Strike& strike);
  Result<Change, Refused> make(const CallBox& call);
  Result<Change, Refused> make(const Enter& enter);
  Result<Change, Refused> make(const Correct& correct);
  Result<Change, Refused> make(const Undo&);
  Result<Change, Refused> make(const Redo&);
  Result<Change, Refused> fill(Cell cell, Mark mark);

  Match match_;
  std::optional<Match> beforeUndo_;
};

}  // namespace yams::play
