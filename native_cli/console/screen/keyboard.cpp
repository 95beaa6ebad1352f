#include "native_cli/console/screen/keyboard.hpp"

#include <bit>

#include <curses.h>

#include "core/base/unicode.hpp"

namespace yams::cli {
namespace {

// How long the rest of an escape sequence or of a character may lag behind its first byte.
constexpr int kLagMilliseconds = 100;

constexpr int kEscape = 0x1B;
constexpr int kDelete = 0x7F;
constexpr int control(char letter) { return letter - 'A' + 1; }

std::optional<Event> mouseEvent(const MEVENT& mouse, const Canvas& shown) {
  if ((mouse.bstate & BUTTON1_PRESSED) != 0) return shown.clickAt(mouse.x, mouse.y);
  if ((mouse.bstate & BUTTON4_PRESSED) != 0) return Event{Key::Up};
  if ((mouse.bstate & BUTTON5_PRESSED) != 0) return Event{Key::Down};
  return std::nullopt;
}

int laggingCode() {
  wtimeout(stdscr, kLagMilliseconds);
  const int code = wgetch(stdscr);
  wtimeout(stdscr, 0);
  return code;
}

// The Escape key, or a sequence that the terminal's description lacks. Left unread, the letters of
// such a sequence would be taken for commands.
std::optional<Event> escapeEvent() {
  int code = wgetch(stdscr);
  if (code != '[' && code != 'O') {
    if (code != ERR) ungetch(code);
    return Event{Key::Escape};
  }
  do {
    code = laggingCode();
  } while ((code >= ' ' && code < '@') || code == '[');
  switch (code) {
    case 'A': return Event{Key::Up};
    case 'B': return Event{Key::Down};
    case 'C': return Event{Key::Right};
    case 'D': return Event{Key::Left};
    default: return std::nullopt;
  }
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

std::optional<Event> keyEvent(int code) {
  switch (code) {
    case '\n':
    case '\r':
    case KEY_ENTER: return Event{Key::Enter};
    case '\b':
    case kDelete:
    case KEY_DC:
    case KEY_BACKSPACE: return Event{Key::Backspace};
    case kEscape: return escapeEvent();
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

void Keyboard::listen() {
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
}

std::optional<Event> Keyboard::take(const Canvas& shown) {
  while (waiting_.empty()) {
    const int code = wgetch(stdscr);
    if (code == ERR) return std::nullopt;
    if (code == KEY_MOUSE) {
      takeMouseEvents(shown);
    } else if (const auto event = keyEvent(code)) {
      return event;
    }
  }
  const Event event = waiting_.front();
  waiting_.pop_front();
  return event;
}

// Reports that arrive together, as the press and the release of a tap do, share one code. ncurses
// hands them out last first.
void Keyboard::takeMouseEvents(const Canvas& shown) {
  for (MEVENT mouse{}; getmouse(&mouse) == OK;) {
    if (const auto event = mouseEvent(mouse, shown)) waiting_.push_front(*event);
  }
}

}  // namespace yams::cli
