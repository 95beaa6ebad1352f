// What each key and click does to a game. It knows nothing of ncurses.
//
// One gesture is one action: a held key or a double click makes one move, and keys that were meant
// to hurry a bot do not play the turn after it.
#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "native_cli/console/full/layout.hpp"
#include "native_cli/console/interrupts.hpp"

namespace yams::cli {

class Controller {
 public:
  explicit Controller(Session& session);

  const PlayState& state() const { return state_; }
  std::optional<AfterGame> done() const { return done_; }

  // How long to wait for an event: a bot takes its next step when the time is up.
  TimeLimit timeLimit() const;

  // `layout` is that of the picture that the user is answering.
  void handle(const Event& event, const Layout& layout);

 private:
  void answerOverlay(const Event& event, const Layout& layout);
  void answerMenu(const Event& event, const Layout& layout);
  bool turnHelpPage(const Event& event, const Layout& layout);
  bool handleLooking(const Event& event, const Layout& layout);
  bool handleAnyTime(const Event& event, const Layout& layout);
  void handleCorrection(const Event& event);
  void handleEnd(const Event& event);
  void handleTurn(const Event& event);
  void handleDiceAndBoxes(const Event& event);

  bool hasColumns() const { return session_.game().rules().columnCount() > 1; }
  void scrollCards(const Event& event, const Layout& layout);
  void scrollRows(int step);
  void goToRow(Box box);

  void toggleDie(const Event& event);
  void typeDie(const Event& event);
  void eraseDie();
  void roll();
  void moveCursor(Cell cell);
  void explainCursor();
  void toggleStriking();
  void choose(Cell cell);
  void openMenu(const MenuPage& page);
  void call(Cell cell);
  void showHint();
  void undo();
  void correct(int turn);

  bool followTable();
  bool isLearning() const;
  void stepLearning();
  void stepBot();
  void apply(const play::Move& move);
  void refuse(const play::Refused& refused);
  void warn(std::string message);
  void inform(std::string message);
  void showTurn();

  Session& session_;
  PlayState state_;
  std::optional<play::Move> botMove_;       // Shown, and played at the next step.
  std::chrono::milliseconds unseenFor_{0};  // Until the player can have seen what a bot left.
  std::string lastNews_;
  bool awaitsHint_ = false;
  std::optional<AfterGame> done_;
};

}  // namespace yams::cli
