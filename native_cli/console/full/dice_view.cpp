#include "native_cli/console/full/dice_view.hpp"

#include <algorithm>
#include <array>

#include "native_cli/console/full/looks.hpp"

namespace yams::cli {
namespace {

constexpr int kPipRows = 3;
constexpr int kDieHeight = kPipRows + 2;
constexpr int kRowHeight = kDieHeight + 1;  // With the caption.

constexpr std::array<std::array<std::string_view, kPipRows>, kFaceCount + 1> kPips{{
    {"     ", "  ?  ", "     "},
    {"     ", "  ●  ", "     "},
    {"    ●", "     ", "●    "},
    {"    ●", "  ●  ", "●    "},
    {"●   ●", "     ", "●   ●"},
    {"●   ●", "  ●  ", "●   ●"},
    {"●   ●", "●   ●", "●   ●"},
}};

struct Skin {
  std::string_view top;
  std::string_view side;
  std::string_view bottom;
  Look edge;  // Of the top and the bottom.
  Look body;
};

// Half blocks make a solid die nearly square. They need colour, as well as Unicode.
Skin skinOf(const Display& display, const DrawnDie& die) {
  const Look outline{.ink = die.kept ? kBrass : kIvory, .paper = kFelt, .bold = die.kept};
  if (display.colour && display.unicode && die.face != 0) {
    return {"▄▄▄▄▄▄▄",
            " ",
            "▀▀▀▀▀▀▀",
            {.ink = outline.ink, .paper = kFelt},
            {.ink = kSoot, .paper = outline.ink}};
  }
  if (die.kept) return {"┏━━━━━┓", "┃", "┗━━━━━┛", outline, outline};
  return {"╭─────╮", "│", "╰─────╯", outline, outline};
}

void drawDie(Canvas& canvas, int x, int y, const DrawnDie& die) {
  const Skin skin = skinOf(canvas.display(), die);
  canvas.write(x, y, skin.top, skin.edge);
  for (int row = 0; row < kPipRows; ++row) {
    const std::string line = fmt::format("{0}{1}{0}", skin.side, kPips[die.face][row]);
    canvas.write(x, y + 1 + row, line, skin.body);
  }
  canvas.write(x, y + kDieHeight - 1, skin.bottom, skin.edge);
  canvas.writeCentred({x, y + kDieHeight, kDieWidth}, die.caption,
                      {.ink = skin.edge.ink, .paper = kFelt, .bold = die.kept});
  canvas.onClick({x, y, kDieWidth, kRowHeight}, die.click);
}

}  // namespace

int trayHeight(int dicePerRow) { return (kDiceCount + dicePerRow - 1) / dicePerRow * kRowHeight; }

int drawTray(Canvas& canvas, int x, int y, int dicePerRow, std::span<const DrawnDie> dice) {
  for (; !dice.empty(); y += kRowHeight) {
    const int count = std::min(dicePerRow, static_cast<int>(dice.size()));
    canvas.fill({x, y, trayWidth(dicePerRow), kRowHeight}, {.paper = kFelt});
    const int left = x + 1 + (trayWidth(dicePerRow) - trayWidth(count)) / 2;
    for (int i = 0; i < count; ++i) drawDie(canvas, left + i * (kDieWidth + 1), y, dice[i]);
    dice = dice.subspan(count);
  }
  return y;
}

}  // namespace yams::cli
