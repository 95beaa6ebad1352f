// A game while it is played: a Match, and what undo has taken from it. Every front end's moves go
// through `apply`.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/result.hpp"
#include "core/game/match.hpp"
#include "core/play/change.hpp"
#include "core/play/mending.hpp"
#include "core/play/move.hpp"

namespace yams::play {

// A log tells neither of corrections nor of who came and went when. So undo and redo go between
// the records of the game before its last moves, and only beyond those by the log.
struct History {
  std::vector<std::string> earlier;  // The nearest comes last, in both.
  std::vector<std::string> later;
};

class LiveGame {
 public:
  // The last two are what beforeUndo() and history() gave, for a front end that keeps no object
  // between moves. `beforeUndo` is dropped unless undoing leads from it to `match`.
  explicit LiveGame(Match match, std::optional<Match> beforeUndo = std::nullopt,
                    History history = {});

  const Match& match() const { return match_; }
  const Game& game() const { return match_.game(); }

  // The game before the undos by the log that can still be redone. Any other move forgets it.
  const std::optional<Match>& beforeUndo() const { return beforeUndo_; }
  const History& history() const { return history_; }

  // The turn that a Reopen has begun to correct, as it stands. Undo gives it up, and so does any
  // move that is not part of a turn.
  const std::optional<Correct>& reopened() const { return reopened_; }

  bool canUndo() const;
  bool canRedo() const { return beforeUndo_ || !history_.later.empty(); }

  // Whether an undo would also take the rolls or the real dice of the person whose turn it is, and
  // so give them a second try. Front ends ask first.
  bool undoDiscardsDice() const;

  // Why there is no hint now, if there is none.
  std::optional<Refused> whyNoHint() const;

  Result<Change, Refused> apply(const Move& move);

 private:
  Result<Change, Refused> make(const Keep& keep);
  Result<Change, Refused> make(const Score& score);
  Result<Change, Refused> make(const Strike& strike);
  Result<Change, Refused> make(const CallBox& call);
  Result<Change, Refused> make(const Enter& enter);
  Result<Change, Refused> make(const Write& write);
  Result<Change, Refused> make(const Correct& correct);
  Result<Change, Refused> make(const Reopen& reopen);
  Result<Change, Refused> make(const Swap& swap);
  Result<Change, Refused> make(const Erase& erase);
  Result<Change, Refused> make(const Undo&);
  Result<Change, Refused> make(const Redo&);
  Result<Change, Refused> make(const TakeHint&);
  template <class OfPeople>
  Result<Change, Refused> make(const OfPeople& move);

  Result<Change, Refused> fill(Cell cell, Mark mark, std::optional<int> typed = std::nullopt);
  Result<Change, Refused> adopt(Result<Mended, Refused> mended);
  bool restore(std::vector<std::string>& from, std::vector<std::string>& to);

  Match match_;
  std::optional<Match> beforeUndo_;
  History history_;
  std::optional<Correct> reopened_;
};

}  // namespace yams::play
