// A question over the game: a list to choose from, the scores of a box, or a name to type.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/play/move.hpp"
#include "native_cli/console/screen/event.hpp"

namespace yams::cli {

// Names one of the menus that menus.hpp fills.
struct MenuPage {
  enum class Kind {
    Main,
    Join,
    WhoLeaves,
    WhoIsBack,
    WhoIsRenamed,
    NewName,
    WhoseTurn,
    WhichTurn,
    WhoGetsTurn,
    Scores
  };

  Kind kind = Kind::Main;
  Seat seat = 0;  // Of NewName and WhichTurn.
};

struct TurnToCorrect {
  int turn;
};

// An event is a key of the game, which is pressed once the menu is closed.
using MenuAction = std::variant<Event, MenuPage, TurnToCorrect, play::Move>;

struct Menu {
  enum class Shape { List, Scores, Name };

  static constexpr int kScoresPerRow = 8;

  struct Item {
    std::string label;
    MenuAction action;
    std::string figure = {};  // On its right.
  };

  Shape shape = Shape::List;
  std::string title;
  std::string text = {};
  std::vector<Item> items = {};
  std::optional<int> chosen = 0;
  std::string typed = {};                 // A score or a name.
  std::optional<play::Move> blank = {};   // The move that lacks what is typed.
  std::optional<play::Move> strike = {};  // In place of a score.
};

// A Write or a Correct, with this score.
play::Move withScore(play::Move move, int score);

// Returns what the user chose, once they have. A click on an item is clicked(its index).
std::optional<MenuAction> answer(Menu& menu, const Event& event);

}  // namespace yams::cli
