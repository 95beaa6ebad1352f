// What each key and click does to a game. It knows nothing of ncurses.
#pragma once

#include "native_cli/console/full/layout.hpp"
#include "native_cli/console/interrupts.hpp"

namespace yams::cli {

class Controller {
 public:
  explicit Controller(Session& session);

  const PlayState& state() const { return state_; }
  bool done() const { return done_; }

  // How long to wait for an event: a bot takes its next step when the time is up.
  TimeLimit patience() const;

  // `layout` is that of the picture that the user is answering.
  void handle(const Event& event, const Layout& layout);

 private:
  void answerOverlay(const Event& event);
  bool handleAnyTime(const Event& event, const Layout& layout);
  void handleTurn(const Event& event);

  void toggleDie(int place);
  void typeDie(Face face);
  void eraseDie();
  void roll();
  void moveCursor(int step);
  void choose(Box box);
  void showHint();
  void undo();

  void stepBot();
  void play(const solver::Action& action);
  bool accepted(std::optional<Refusal> refusal);
  void refuse(Refusal refusal);
  void resetState();

  Session& session_;
  PlayState state_;
  std::optional<solver::Action> botMove_;  // Shown, and played at the next step.
  std::string lastNews_;
  bool done_ = false;
};

}  // namespace yams::cli
