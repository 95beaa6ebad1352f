#include "native_cli/console/g2048/board_view.hpp"

#include <algorithm>
#include <array>

namespace yams::cli::g2048_console {
namespace {

// An odd width puts the commonest tiles, of one digit, in the very middle.
constexpr std::array<Scale, 8> kScales{{
    {11, 5, 2, 1},
    {9, 5, 2, 0, true},
    {7, 3, 2, 1},
    {7, 3, 2, 0, true},
    {5, 3, 2, 0, true},
    {5, 1, 2, 1},
    {5, 1, 1, 0},
    kSmallestScale,
}};

constexpr Colour kTray{236, 0};
constexpr Colour kDarkInk{234, 0};
constexpr Colour kLightInk{231, 7};
constexpr Look kHole{.ink = {243, 7}, .paper = {238, 0}};

// From 2 upwards: ivory warms to red, cools to green, and 2048 is gold. The page's tiles match.
constexpr std::array<Look, 14> kTiles{{
    {kDarkInk, {230, 7}},
    {kDarkInk, {223, 3}},
    {kDarkInk, {215, 6}},
    {kDarkInk, {209, 2}},
    {kLightInk, {160, 1}},
    {kLightInk, {125, 5}},
    {kLightInk, {97, 4}},
    {kLightInk, {26, 1}},
    {kDarkInk, {80, 6}},
    {kDarkInk, {114, 2}},
    {kDarkInk, {220, 3}},
    {kDarkInk, {218, 7}},
    {kDarkInk, {183, 6}},
    {kDarkInk, {153, 2}},
}};

Look lookOf(g2048::Rank rank, const Display& display) {
  if (rank == g2048::kEmpty) return kHole;
  Look look = kTiles[std::min<std::size_t>(rank, kTiles.size()) - 1];
  look.reverse = !display.colour;
  // With eight colours, bold would turn dark ink grey.
  look.bold = display.richColour || !display.colour || look.ink.basic == kLightInk.basic;
  return look;
}

// "16384", or "16k" where that is too wide.
std::string labelOf(g2048::Rank rank, int width) {
  constexpr g2048::Points kKilo = 1024;
  if (rank == g2048::kEmpty) return "·";
  g2048::Points value = g2048::pointsOf(rank);
  std::string label = std::to_string(value);
  for (const char prefix : std::string_view("kMG")) {
    if (std::ssize(label) > width) label = std::to_string(value /= kKilo) + prefix;
  }
  return label;
}

void drawTile(Canvas& canvas, const Rect& area, g2048::Rank rank, bool halfEdges) {
  const Look look = lookOf(rank, canvas.display());
  canvas.fill(area, look);
  canvas.writeCentred({area.x, area.y + area.height / 2, area.width}, labelOf(rank, area.width),
                      look);
  if (!halfEdges) return;
  // Where a hole has no colour, its edges would show in the terminal's ink.
  const bool blank = rank == g2048::kEmpty && !canvas.display().colour;
  const Look edge{.ink = look.paper, .paper = kTray};
  canvas.fill({area.x, area.y, area.width}, edge, blank ? " " : "▄");
  canvas.fill({area.x, area.bottom() - 1, area.width}, edge, blank ? " " : "▀");
}

}  // namespace

std::optional<Scale> scaleFor(g2048::Size size, const Rect& room, const Display& display) {
  for (const Scale& scale : kScales) {
    if (scale.halfEdges && !display.unicode) continue;
    if (scale.widthOf(size) <= room.width && scale.heightOf(size) <= room.height) return scale;
  }
  return std::nullopt;
}

void drawBoard(Canvas& canvas, int x, int y, const g2048::Board& board, const Scale& scale) {
  const g2048::Size size = board.size();
  canvas.fill({x, y, scale.widthOf(size), scale.heightOf(size)}, {.paper = kTray});
  for (int row = 0; row < size.side(); ++row) {
    for (int column = 0; column < size.side(); ++column) {
      const Rect area{x + scale.borderWidth() + column * (scale.tileWidth + scale.columnGap),
                      y + scale.rowGap + row * (scale.tileHeight + scale.rowGap), scale.tileWidth,
                      scale.tileHeight};
      drawTile(canvas, area, board.at({row, column}), scale.halfEdges);
    }
  }
}

}  // namespace yams::cli::g2048_console
