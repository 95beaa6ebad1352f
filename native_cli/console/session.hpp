// A game in the console, plain or full-screen: a match that is saved after every step.
#pragma once

#include <string>
#include <vector>

#include "core/text/phrase.hpp"
#include "core/yams/match.hpp"
#include "native_cli/console/computer.hpp"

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

class Session {
 public:
  // `store` already holds the match.
  Session(text::Language language, Match match, Store& store, Computer& computer);

  text::Language language() const { return language_; }
  const Match& match() const { return match_; }
  const Game& game() const { return match_.game(); }
  const Store::Outcome& lastSave() const { return store_.outcome(); }

  // Safe to print.
  const std::vector<std::string>& names() const { return names_; }
  const std::string& nameAtTurn() const { return names_[game().seat()]; }

  bool botToPlay() const { return !game().finished() && match_.player(game().seat()).bot; }
  solver::Action moveOfBot() { return computer_.moveOfBot(match_); }
  Result<std::vector<solver::Option>, Refusal> hint() { return computer_.hint(game()); }

  // Each is saved, unless it is refused.
  [[nodiscard]] std::optional<Refusal> play(const solver::Action& action);
  [[nodiscard]] std::optional<Refusal> enter(const Dice& dice);
  [[nodiscard]] std::optional<Refusal> undo();

 private:
  std::optional<Refusal> saveUnless(std::optional<Refusal> refusal);

  text::Language language_;
  Match match_;
  std::vector<std::string> names_;
  Store& store_;
  Computer& computer_;
};

}  // namespace yams::cli
