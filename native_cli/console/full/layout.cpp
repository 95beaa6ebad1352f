#include "native_cli/console/full/layout.hpp"

#include <algorithm>

#include "core/text/game_text.hpp"
#include "native_cli/console/full/dice_view.hpp"
#include "native_cli/print/names.hpp"
#include "native_cli/system/columns.hpp"

namespace yams::cli {
namespace {

constexpr int kOtherLines = 3;  // The title, the message and the keys.
constexpr int kPanelHeight = 21;
constexpr int kMargins = 2;  // Left of the panel, and between it and the cards.
constexpr int kStackedDice = 3;

// A card of few lines still needs the dice beside it, and one of many scrolls.
constexpr int kLowestScreen = 20;
constexpr int kScrollingScreen = 22;

constexpr int kLabelWidth = 17;
constexpr int kWidestBoxLabel = 32;
constexpr int kLabelIndent = 2;

constexpr int kTightColumn = 6;

// Of a card that has several.
constexpr int kRoomyColumn = 7;
constexpr int kCardGap = 2;

constexpr int kNarrowestColumn = 9;
constexpr int kEasyColumn = 12;
constexpr int kWidestColumn = 20;

int widestName(const Session& session) {
  int width = 0;
  for (const std::string& name : session.names()) width = std::max(width, widthOf(name));
  return width;
}

int widestLabel(const Session& session) {
  const Rules& rules = session.game().rules();
  int width = 0;
  for (const Box box : rules.boxes()) {
    width = std::max(width, widthOf(text::labelOf(session.language(), rules, box)));
  }
  return kLabelIndent + width;
}

// What is left to the cards' columns.
int roomBeside(int dicePerRow, int width) {
  return width - kMargins - trayWidth(dicePerRow) - kLabelWidth;
}

void sizeSingleColumns(Layout& layout, int width, const Session& session) {
  const int players = session.game().playerCount();
  const int named = widestName(session) + 1;
  const int readable = std::clamp(named, kNarrowestColumn, kEasyColumn);
  if (roomBeside(kDiceCount, width) < players * readable) layout.dicePerRow = kStackedDice;
  const int room = roomBeside(layout.dicePerRow, width);
  layout.seatsInView = room >= players * kTightColumn ? players : room / readable;
  layout.columnWidth =
      std::min(room / layout.seatsInView, std::clamp(named + 1, kEasyColumn, kWidestColumn));
}

void sizeCardsOfColumns(Layout& layout, int width, int players, int columns) {
  const auto cardsBeside = [&](int dicePerRow) {
    return (roomBeside(dicePerRow, width) + kCardGap) / (columns * kRoomyColumn + kCardGap);
  };
  if (cardsBeside(kDiceCount) < players) layout.dicePerRow = kStackedDice;
  layout.cardGap = kCardGap;
  layout.seatsInView = std::clamp(cardsBeside(layout.dicePerRow), 1, players);
  const int room = roomBeside(layout.dicePerRow, width) - (layout.seatsInView - 1) * kCardGap;
  layout.columnWidth = std::min(room / (layout.seatsInView * columns), kEasyColumn);
}

void placeColumns(Layout& layout, int width, const Session& session) {
  const int columns = session.game().rules().columnCount();
  if (columns == 1) {
    sizeSingleColumns(layout, width, session);
  } else {
    sizeCardsOfColumns(layout, width, session.game().playerCount(), columns);
  }
  const int taken =
      layout.seatsInView * (columns * layout.columnWidth + layout.cardGap) - layout.cardGap;
  const int left = roomBeside(layout.dicePerRow, width) - taken;
  layout.labelWidth =
      std::clamp(widestLabel(session), kLabelWidth, std::min(kLabelWidth + left, kWidestBoxLabel));

  const int spare = left + kLabelWidth - layout.labelWidth;
  const int gap = 1 + std::min(spare / 3, 3);
  layout.panel.x = 1 + (spare + 1 - gap) / 2;
  layout.panel.width = trayWidth(layout.dicePerRow);
  layout.cards.x = layout.panel.right() + gap;
  layout.cards.width = layout.labelWidth + taken;
  layout.names = namesWithin(session.names(), columns * layout.columnWidth - 1);
}

void placeRows(Layout& layout, int height, const Rules& rules, Box inView) {
  const int room = height - kOtherLines;
  layout.rows = cardRows(rules, room, inView);
  layout.scrolls = room < leastRowCount(rules);
  layout.cards.height = static_cast<int>(layout.rows.size());
  const int block = std::min(room, std::max(layout.cards.height, kPanelHeight));
  const int top = 1 + (room - block) / 2;
  layout.panel.y = layout.cards.y = top + (block > layout.cards.height ? 1 : 0);
  layout.panel.height = top + block - layout.panel.y;
  layout.messageLine = std::min(layout.panel.bottom() + 1, height - 2);
}

}  // namespace

Layout layoutOf(const Display& display, const Session& session, const PlayState& state) {
  const Game& game = session.game();
  const Rules& rules = game.rules();
  Layout layout{.display = display};
  layout.minimumWidth =
      std::max(kMinimumWidth, rules.columnCount() * kTightColumn - roomBeside(kStackedDice, 0));
  layout.minimumHeight =
      std::clamp(leastRowCount(rules) + kOtherLines, kLowestScreen, kScrollingScreen);
  layout.fits = display.width >= layout.minimumWidth && display.height >= layout.minimumHeight;
  if (!layout.fits) return layout;

  placeColumns(layout, display.width, session);
  placeRows(layout, display.height, rules, state.rowInView());
  // The card of the player before stays in view, with the box just filled.
  const Seat following = state.seat - layout.seatsInView / 2;
  layout.firstSeat =
      std::clamp(state.firstSeat.value_or(following), 0, game.playerCount() - layout.seatsInView);
  return layout;
}

}  // namespace yams::cli
