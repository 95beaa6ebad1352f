#include "native_cli/console/full/layout.hpp"

#include <algorithm>

#include "native_cli/console/full/dice_view.hpp"
#include "native_cli/system/columns.hpp"

namespace yams::cli {
namespace {

using Kind = CardRow::Kind;

constexpr int kOtherLines = 3;  // The title, the message and the keys.
constexpr int kPanelHeight = 21;
constexpr int kMargins = 2;  // Left of the panel, and between it and the cards.
constexpr int kStackedDice = 3;

constexpr int kNarrowestColumn = 9;
constexpr int kEasyColumn = 12;
constexpr int kWidestColumn = 20;

// With as many of its three dividers as `spareLines` allows, the most useful first.
std::vector<CardRow> rowsOf(const Rules& rules, int spareLines) {
  std::vector<CardRow> rows{{Kind::Names}};
  if (spareLines >= 3) rows.push_back({Kind::Divider});
  for (const Box box : rules.boxes()) {
    rows.push_back({Kind::Boxed, box});
    if (box != upperBox(kFaceCount)) continue;
    rows.insert(rows.end(), {{Kind::Subtotal}, {Kind::Bonus}});
    if (spareLines >= 1) rows.push_back({Kind::Divider});
  }
  if (rules.joker()) rows.push_back({Kind::Extra});
  if (spareLines >= 2) rows.push_back({Kind::Divider});
  rows.push_back({Kind::Total});
  return rows;
}

int widestName(const Session& session) {
  int width = 0;
  for (const std::string& name : session.names()) width = std::max(width, widthOf(name));
  return width;
}

void placeColumns(Layout& layout, int width, const Session& session) {
  const int players = session.game().playerCount();
  const int named = widestName(session) + 1;
  const int readable = std::clamp(named, kNarrowestColumn, kEasyColumn);
  const auto roomBeside = [&](int dice) {
    return width - kMargins - trayWidth(dice) - kLabelWidth;
  };

  layout.dicePerRow = roomBeside(kDiceCount) >= players * readable ? kDiceCount : kStackedDice;
  const int room = roomBeside(layout.dicePerRow);
  layout.seatsInView = room >= players * kNarrowestColumn ? players : room / readable;
  layout.columnWidth =
      std::min(room / layout.seatsInView, std::clamp(named + 1, kEasyColumn, kWidestColumn));

  const int spare = room - layout.seatsInView * layout.columnWidth;
  const int gap = 1 + std::min(spare / 3, 3);
  layout.panel.x = 1 + (spare + 1 - gap) / 2;
  layout.panel.width = trayWidth(layout.dicePerRow);
  layout.cards.x = layout.panel.right() + gap;
  layout.cards.width = kLabelWidth + layout.seatsInView * layout.columnWidth;
}

void placeRows(Layout& layout, int height, const Rules& rules) {
  layout.rows = rowsOf(rules, height - layout.minimumHeight);
  const int room = height - kOtherLines;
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
  Layout layout;
  layout.minimumHeight = static_cast<int>(rowsOf(game.rules(), 0).size()) + kOtherLines;
  layout.fits = display.width >= kMinimumWidth && display.height >= layout.minimumHeight;
  if (!layout.fits) return layout;

  placeColumns(layout, display.width, session);
  placeRows(layout, display.height, game.rules());
  // The card of the player before stays in view, with the box just filled.
  const Seat following = state.seat - layout.seatsInView / 2;
  layout.firstSeat =
      std::clamp(state.firstSeat.value_or(following), 0, game.playerCount() - layout.seatsInView);
  return layout;
}

}  // namespace yams::cli
