#include "native_cli/console/screen/canvas.hpp"

#include <algorithm>

#include "core/base/unicode.hpp"
#include "native_cli/system/columns.hpp"

namespace yams::cli {

int Canvas::write(int x, int y, std::string_view text, const Look& look) {
  const std::string shown = printable(text);
  if (x >= 0 && x < width() && y >= 0 && y < height()) {
    strokes_.push_back({x, y, clipped(shown, width() - x), look});
  }
  return x + widthOf(shown);
}

void Canvas::writeCentred(const Rect& line, std::string_view text, const Look& look) {
  const std::string shown = clipped(printable(text), line.width);
  write(line.x + (line.width - widthOf(shown)) / 2, line.y, shown, look);
}

void Canvas::fill(const Rect& area, const Look& look, std::string_view character) {
  const int left = std::max(area.x, 0);
  std::string line;
  for (int x = left; x < std::min(area.right(), width()); ++x) line += character;
  for (int y = area.y; y < area.bottom(); ++y) write(left, y, line, look);
}

void Canvas::fade() {
  for (Stroke& stroke : strokes_) {
    // What is drawn on a coloured ground needs that ground to be read.
    if (stroke.look.paper.rich < 0 || stroke.look.reverse) stroke.look = kDim;
  }
  spots_.clear();
}

Event Canvas::clickAt(int x, int y) const {
  const auto spot = std::find_if(spots_.rbegin(), spots_.rend(), [&](const Spot& each) {
    return x >= each.area.x && x < each.area.right() && y >= each.area.y && y < each.area.bottom();
  });
  return spot == spots_.rend() ? Event{Key::Click} : spot->event;
}

}  // namespace yams::cli
