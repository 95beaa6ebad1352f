// The parts that every full-screen view has.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/text/phrase.hpp"
#include "native_cli/console/screen/canvas.hpp"

namespace yams::cli {

inline constexpr Colour kFelt{22, 2};
inline constexpr Look kKeyLook{.ink = kCyan, .bold = true};

// "q quit". A click on it is that key.
struct KeyHint {
  std::string_view key;
  std::string_view action;
  Event event = {Key::Click};
};

// Centred in the line. Those that do not fit are left out, from the last but one backwards.
void drawKeys(Canvas& canvas, const Rect& line, std::vector<KeyHint> keys);

// The top line: the game's name, where the game stands, and on the right a note and a button.
void drawTitleBar(Canvas& canvas, std::string_view name, std::string_view state,
                  std::string_view note = {}, std::string_view button = {});

// A framed message over the middle of the screen.
struct Dialog {
  std::string title;
  std::vector<KeyHint> table = {};  // Keys and what they do, one a line, above the text.
  std::string text = {};
  std::vector<KeyHint> answers = {};
  Colour colour = kCyan;
  Rect blank = {.height = 0};  // The size of a place under the text, for the caller to draw in.
};

// The size that a dialog with no text leaves to the actions of its table, beside keys of this
// width.
Rect tableRoom(const Display& display, int keyWidth);

// Nothing under it can be clicked any more. Returns its blank place.
Rect drawDialog(Canvas& canvas, const Dialog& dialog);

// Says what size the terminal needs.
void drawTooSmall(Canvas& canvas, text::Language language, int width, int height);

}  // namespace yams::cli
