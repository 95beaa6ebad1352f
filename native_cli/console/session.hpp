// A game in the console, plain or full-screen: a match that is saved after every step.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/bots/engine.hpp"
#include "core/play/live_game.hpp"
#include "core/solver/exact_table.hpp"
#include "core/text/phrase.hpp"
#include "native_cli/console/table_link.hpp"

namespace yams::cli {

// Where a session keeps its record.
class Store {
 public:
  struct Outcome {
    bool failed = false;
    std::string news = {};  // What the players must be told at once, if anything.
  };

  virtual ~Store() = default;
  virtual void save(const std::string& record) = 0;

  // Of the last save.
  virtual const Outcome& outcome() const = 0;
};

enum class AfterGame { Leave, Rematch };

struct Hint {
  std::vector<solver::Option> options;  // The best few, best first.
  std::string reason;
};

class Session {
 public:
  // `store` already holds the match. With a table, moves go to its server.
  Session(text::Language language, Match match, Store& store, solver::Engine& engine,
          TableLink* table = nullptr);

  text::Language language() const { return language_; }
  const play::LiveGame& live() const { return live_; }
  const Match& match() const { return live_.match(); }
  const Game& game() const { return live_.game(); }
  const Store::Outcome& lastSave() const { return store_.outcome(); }

  // Safe to print.
  const std::vector<std::string>& names() const { return names_; }
  const std::string& nameAtTurn() const { return names_[game().seat()]; }

  // Whether hints are exact, and not estimates.
  bool isExact() const { return solver::hasExactTable(game().rules()); }

  // A hint or a bot's move first waits for the rules to be learned. A console that must stay alive
  // meanwhile takes the steps itself: each gives how far the learning is, from 0 to 1.
  bool mustLearn() { return table_ == nullptr && engine_.mustLearn(game().rules()); }
  double learnSome() { return engine_.learnSome(game().rules()); }

  bool botToPlay() const { return !game().finished() && match().player(game().seat()).bot; }
  play::Move moveOfBot();

  // Null for a game on this device alone.
  TableLink* table() const { return table_; }
  bool othersToPlay() const {
    return table_ != nullptr && !game().finished() && table_->seat() != game().seat();
  }

  // Takes in what has happened at the table. It does not wait.
  std::vector<play::Change> follow();

  // The player is marked as helped.
  Result<Hint, play::Refused> hint();

  // It is saved, unless it is refused.
  Result<play::Change, play::Refused> apply(const play::Move& move);

  // In the session's language.
  std::string narrate(const play::Change& change) const;
  std::string describe(const play::Refused& refused) const;
  std::optional<std::string> undoQuestion() const;

  // "Down: Only the next box from the top."
  std::string explainColumn(int column) const;

 private:
  Result<play::Change, play::Refused> sendToTable(const play::Move& move);

  text::Language language_;
  play::LiveGame live_;
  std::vector<std::string> names_;
  Store& store_;
  solver::Engine& engine_;
  TableLink* table_;
};

}  // namespace yams::cli
