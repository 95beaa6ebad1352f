// Where the parts of the game go, for a terminal's size: the dice on the left, the cards on the
// right, and a line each for the title, a message and the keys.
#pragma once

#include <string>
#include <vector>

#include "native_cli/console/full/card_rows.hpp"
#include "native_cli/console/full/play_state.hpp"
#include "native_cli/console/screen/canvas.hpp"
#include "native_cli/console/session.hpp"

namespace yams::cli {

inline constexpr int kMinimumWidth = 60;  // A card of many columns needs more.

struct Layout {
  Display display = {};
  int minimumWidth = 0;
  int minimumHeight = 0;
  bool fits = false;  // If not, the rest means nothing.

  Rect panel = {};
  int dicePerRow = kDiceCount;  // Fewer where that makes room for more cards.

  Rect cards = {};
  std::vector<CardRow> rows = {};
  bool scrolls = false;  // Whether some rows are out of view.
  int labelWidth = 0;
  int columnWidth = 0;  // Of each column of a card.
  int cardGap = 0;
  Seat firstSeat = 0;
  int seatsInView = 0;
  std::vector<std::string> names = {};  // As wide as the cards allow.

  int messageLine = 0;

  bool shows(Seat seat) const { return seat >= firstSeat && seat < firstSeat + seatsInView; }
};

Layout layoutOf(const Display& display, const Session& session, const PlayState& state);

}  // namespace yams::cli
