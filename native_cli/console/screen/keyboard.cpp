#include "native_cli/console/screen/keyboard.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <string>
#include <string_view>

#include <curses.h>

#include "core/base/parse.hpp"
#include "core/base/unicode.hpp"

namespace yams::cli {
namespace {

// How long the rest of an escape sequence or of a character may lag behind its first byte.
constexpr int kLagMilliseconds = 100;

constexpr int kEscape = 0x1B;
constexpr int kDelete = 0x7F;
constexpr int control(char letter) { return letter - 'A' + 1; }

// Of a mouse report, as xterm numbers them.
constexpr int kLeftButton = 0;
constexpr int kWheelUp = 64;
constexpr int kWheelDown = 65;
constexpr int kModifierBits = 4 | 8 | 16;

constexpr std::size_t kLongestSequence = 32;

// Columns and lines count from 1.
std::optional<Event> pressEvent(int button, int column, int line, const Canvas& shown) {
  switch (button & ~kModifierBits) {
    case kLeftButton: {
      Event event = shown.clickAt(column - 1, line - 1);
      event.pointer = {column - 1, line - 1};
      return event;
    }
    case kWheelUp: return Event{Key::Up};
    case kWheelDown: return Event{Key::Down};
    default: return std::nullopt;
  }
}

int laggingCode() {
  wtimeout(stdscr, kLagMilliseconds);
  const int code = wgetch(stdscr);
  wtimeout(stdscr, 0);
  return code;
}

// "ESC [ < button ; column ; line M", or else "ESC [ M" and those three as a byte each.
std::optional<Event> mouseReportEvent(const std::string& parameters, const Canvas& shown) {
  std::array<int, 3> numbers{};
  if (parameters.empty()) {
    for (int& number : numbers) number = laggingCode() - ' ';
  } else {
    std::string_view rest = std::string_view(parameters).substr(1);
    for (int& number : numbers) {
      const std::string_view digits = rest.substr(0, rest.find(';'));
      number = parseInteger<int>(digits).value_or(-1);
      rest.remove_prefix(std::min(rest.size(), digits.size() + 1));
    }
  }
  return pressEvent(numbers[0], numbers[1], numbers[2], shown);
}

// The Escape key, a mouse report, or a sequence that the terminal's description lacks. Left unread,
// the letters of such a sequence would be taken for commands.
std::optional<Event> escapeEvent(const Canvas& shown) {
  const int opening = wgetch(stdscr);
  if (opening != '[' && opening != 'O') {
    if (opening != ERR) ungetch(opening);
    return Event{Key::Escape};
  }
  std::string parameters;
  int code = laggingCode();
  for (; (code >= ' ' && code < '@') || code == '['; code = laggingCode()) {
    if (parameters.size() < kLongestSequence) parameters += static_cast<char>(code);
  }
  const bool mayBeMouse = opening == '[' && (parameters.empty() || parameters.front() == '<');
  switch (code) {
    case 'A': return Event{Key::Up};
    case 'B': return Event{Key::Down};
    case 'C': return Event{Key::Right};
    case 'D': return Event{Key::Left};
    case 'M': return mayBeMouse ? mouseReportEvent(parameters, shown) : std::nullopt;
    default: return std::nullopt;
  }
}

// The Linux console's mouse, which reaches ncurses from gpm and not as reports.
std::optional<Event> consoleMouseEvent(const Canvas& shown) {
  MEVENT mouse{};
  if (getmouse(&mouse) != OK || (mouse.bstate & BUTTON1_PRESSED) == 0) return std::nullopt;
  return pressEvent(kLeftButton, mouse.x + 1, mouse.y + 1, shown);
}

// Decoded here and not by ncurses, so that names can be typed whatever the locale.
Event characterEvent(unsigned char lead) {
  std::string bytes(1, static_cast<char>(lead));
  for (int missing = std::countl_one(lead) - 1; missing > 0; --missing) {
    const int code = laggingCode();
    if (code < 0x80 || code > 0xBF) {
      if (code != ERR) ungetch(code);
      break;
    }
    bytes += static_cast<char>(code);
  }
  std::string_view text = bytes;
  return typed(takeCharacter(text).value_or(lead));  // What is not UTF-8 is taken as Latin-1.
}

std::optional<Event> keyEvent(int code, const Canvas& shown) {
  switch (code) {
    case '\n':
    case '\r':
    case KEY_ENTER: return Event{Key::Enter};
    case '\b':
    case kDelete:
    case KEY_DC:
    case KEY_BACKSPACE: return Event{Key::Backspace};
    case kEscape: return escapeEvent(shown);
    case KEY_MOUSE: return consoleMouseEvent(shown);
    case '\t': return Event{Key::Tab};
    case KEY_BTAB: return Event{Key::BackTab};
    case KEY_UP: return Event{Key::Up};
    case KEY_DOWN: return Event{Key::Down};
    case KEY_LEFT: return Event{Key::Left};
    case KEY_RIGHT: return Event{Key::Right};
    case KEY_F(1): return typed('?');
    case control('D'): return Event{Key::End};
    case control('L'): clearok(curscr, true); [[fallthrough]];
    case KEY_RESIZE: return Event{Key::Resize};
    default: break;
  }
  if (code < ' ' || code > 0xFF) return std::nullopt;
  return characterEvent(static_cast<unsigned char>(code));
}

}  // namespace

void listenToKeyboard() {
  cbreak();
  noecho();
  keypad(stdscr, true);
  meta(stdscr, true);
  wtimeout(stdscr, 0);
  set_escdelay(kLagMilliseconds);
  // A press counts at once, with no wait for a double click. Releases are asked for too, or
  // ncurses would go on reading after each, in search of an event that we want.
  mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON4_PRESSED | BUTTON5_PRESSED, nullptr);
  mouseinterval(0);
  // Reports are read here, in the order that they come. ncurses would gather those that arrive
  // together, and hand them out last first before its version 6.6 and first first since.
  keyok(KEY_MOUSE, false);
}

std::optional<Event> takeEvent(const Canvas& shown) {
  for (int code = wgetch(stdscr); code != ERR; code = wgetch(stdscr)) {
    if (const auto event = keyEvent(code, shown)) return event;
  }
  return std::nullopt;
}

}  // namespace yams::cli
