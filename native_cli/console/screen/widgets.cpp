#include "native_cli/console/screen/widgets.hpp"

#include <algorithm>

#include "core/base/unicode.hpp"
#include "native_cli/system/columns.hpp"

namespace yams::cli {
namespace {

constexpr int kKeyGap = 2;
constexpr int kWidestDialog = 66;
constexpr int kDialogMargin = 3;
constexpr int kDialogLines = 5;  // Its frame, its answers and the blank lines.

constexpr Colour kChalk{231, 0};

constexpr text::Phrase kTooSmall = text::tr(
    "The terminal is too small: it has {0}×{1}, and the game needs {2}×{3}. Enlarge it, or play "
    "with --plain.");

int dialogRoom(int width) {
  return std::max(2, std::min(kWidestDialog, width - 2 * kDialogMargin));
}

int widthOfKeys(std::span<const KeyHint> keys) {
  int width = -kKeyGap;
  for (const KeyHint& hint : keys) width += kKeyGap + widthOf(hint.key) + 1 + widthOf(hint.action);
  return width;
}

// Also breaks a word that is longer than a line, as a path may be.
std::vector<std::string> linesOf(std::string_view text, int width) {
  std::vector<std::string> lines;
  if (text.empty()) return lines;
  for (const std::string& line : wrapped(text, width)) {
    lines.emplace_back();
    for (std::string_view rest = line; !rest.empty();) {
      std::string character;
      appendUtf8(character, takeCharacter(rest).value_or(kReplacementCharacter));
      if (widthOf(lines.back() + character) > width) lines.emplace_back();
      lines.back() += character;
    }
  }
  return lines;
}

void drawFrame(Canvas& canvas, const Rect& frame, const Look& look) {
  canvas.fill({frame.x - 1, frame.y, frame.width + 2, frame.height});
  for (const int y : {frame.y, frame.bottom() - 1})
    canvas.fill({frame.x, y, frame.width}, look, "─");
  for (const int x : {frame.x, frame.right() - 1}) {
    canvas.fill({x, frame.y, 1, frame.height}, look, "│");
    canvas.write(x, frame.y, x == frame.x ? "╭" : "╮", look);
    canvas.write(x, frame.bottom() - 1, x == frame.x ? "╰" : "╯", look);
  }
}

}  // namespace

void drawKeys(Canvas& canvas, const Rect& line, std::vector<KeyHint> keys) {
  while (keys.size() > 1 && widthOfKeys(keys) > line.width) keys.erase(keys.end() - 2);
  int x = line.x + std::max(0, (line.width - widthOfKeys(keys)) / 2);
  for (const KeyHint& hint : keys) {
    const int end =
        canvas.write(canvas.write(x, line.y, hint.key, kKeyLook) + 1, line.y, hint.action);
    canvas.onClick({x, line.y, end - x}, hint.event);
    x = end + kKeyGap;
  }
}

void drawTitleBar(Canvas& canvas, std::string_view name, std::string_view state,
                  std::string_view note, std::string_view button) {
  const Look look{.ink = kChalk, .paper = kFelt, .reverse = !canvas.display().colour};
  Look strong = look;
  strong.bold = true;
  canvas.fill({0, 0, canvas.width()}, look);
  const int right = canvas.width() - 1 - (button.empty() ? 0 : widthOf(button) + kKeyGap);
  const std::string title = clipped(
      name, std::min(canvas.width() / 2, std::max(right - widthOf(state) - 4, canvas.width() / 4)));
  const int end = canvas.write(canvas.write(1, 0, title, strong) + 3, 0, state, look);
  const std::string shown = clipped(printable(note), right - end - 3);
  canvas.write(right - widthOf(shown), 0, shown, look);
  canvas.write(right + kKeyGap, 0, button, strong);
}

Rect tableRoom(const Display& display, int keyWidth) {
  // The title bar and the line of keys stay in view.
  return {.width = std::max(1, dialogRoom(display.width) - keyWidth - kKeyGap),
          .height = std::max(1, display.height - kDialogLines - 2)};
}

Rect drawDialog(Canvas& canvas, const Dialog& dialog) {
  const int room = dialogRoom(canvas.width());
  const std::vector<std::string> lines = linesOf(dialog.text, room);
  int keyWidth = 0;
  for (const KeyHint& row : dialog.table) keyWidth = std::max(keyWidth, widthOf(row.key) + kKeyGap);
  int width = std::max(widthOf(dialog.title), widthOfKeys(dialog.answers));
  for (const KeyHint& row : dialog.table) width = std::max(width, keyWidth + widthOf(row.action));
  for (const std::string& line : lines) width = std::max(width, widthOf(line));
  width = std::min(std::max(width, dialog.blank.width), room);

  const int gap = !dialog.table.empty() && !lines.empty() ? 1 : 0;
  const int blankGap = dialog.blank.height > 0 && !lines.empty() ? 1 : 0;
  const int height = static_cast<int>(dialog.table.size() + lines.size()) + gap + blankGap +
                     dialog.blank.height + kDialogLines;
  const int x = (canvas.width() - width) / 2;
  const Rect frame{x - kDialogMargin, std::max(0, (canvas.height() - height) / 2),
                   width + 2 * kDialogMargin, height};
  canvas.fade();
  drawFrame(canvas, frame, {.ink = dialog.colour});
  canvas.writeCentred(frame, ' ' + dialog.title + ' ', {.ink = dialog.colour, .bold = true});

  int y = frame.y + 2;
  for (const KeyHint& row : dialog.table) {
    canvas.write(x, y, row.key, kKeyLook);
    canvas.write(x + keyWidth, y++, clipped(row.action, width - keyWidth));
  }
  y += gap;
  for (const std::string& line : lines) canvas.write(x, y++, line);
  const Rect blank{x, y + blankGap, width, dialog.blank.height};
  drawKeys(canvas, {x, blank.bottom() + 1, width}, dialog.answers);
  return blank;
}

void drawTooSmall(Canvas& canvas, text::Language language, int width, int height) {
  const std::vector<std::string> lines = linesOf(
      kTooSmall(language, canvas.width(), canvas.height(), width, height), canvas.width() - 2);
  int y = std::max(0, (canvas.height() - static_cast<int>(lines.size())) / 2);
  for (const std::string& line : lines) canvas.writeCentred({0, y++, canvas.width()}, line);
}

}  // namespace yams::cli
