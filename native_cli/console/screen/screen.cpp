#include "native_cli/console/screen/screen.hpp"

#include <algorithm>
#include <clocale>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>

#include <curses.h>

#include "core/base/unicode.hpp"
#include "native_cli/console/screen/ascii.hpp"
#include "native_cli/console/screen/keyboard.hpp"
#include "native_cli/system/environment.hpp"
#include "native_cli/system/terminal.hpp"

// Last, since it makes macros of words such as `lines` and `columns`.
#include <term.h>

namespace yams::cli {
namespace {

using Clock = std::chrono::steady_clock;

// ncurses notes a resize in its own handler, which may run just before we go to sleep.
constexpr std::chrono::milliseconds kLongestSleep{500};

// A UTF-8 locale that is named but not installed, as over ssh, still tells of a UTF-8 terminal.
bool useUnicodeLocale() {
  if (std::setlocale(LC_CTYPE, "") != nullptr) return localeIsUtf8();
  for (const char* variable : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    const std::string_view name = environment(variable);
    if (name.empty()) continue;
    return folded(name).find("utf8") != std::string::npos &&
           std::setlocale(LC_CTYPE, "C.UTF-8") != nullptr;
  }
  return false;
}

// No destructor runs after a crash. endwin is not safe in a handler, but nothing is left to lose.
void restoreAndDie(int signal) {
  endwin();
  std::raise(signal);
}

void replaceCrashHandlers(void (*from)(int), void (*to)(int)) {
  for (const int signal : {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV}) {
    struct sigaction action {};
    if (sigaction(signal, nullptr, &action) != 0 || action.sa_handler != from) continue;
    action.sa_handler = to;
    action.sa_flags = SA_RESETHAND;
    sigaction(signal, &action, nullptr);
  }
}

// Terminals with more than 256 colours read their numbers as red, green and blue.
bool hasRichColours() { return COLORS == 256; }

short pairOf(const Look& look) {
  const auto number = [](Colour colour) { return hasRichColours() ? colour.rich : colour.basic; };
  if (number(look.ink) < 0 && number(look.paper) < 0) return 0;
  return static_cast<short>(std::max(0, alloc_pair(number(look.ink), number(look.paper))));
}

attr_t attributesOf(const Look& look) {
  return (look.bold ? A_BOLD : 0) | (look.dim ? A_DIM : 0) | (look.reverse ? A_REVERSE : 0);
}

}  // namespace

bool Screen::isAvailable() {
  if (!isTerminal(Stream::Input) || !isTerminal(Stream::Output)) return false;
  if (int error = 0; setupterm(nullptr, fileno(stdout), &error) != OK) return false;
  const bool placesCursor = cursor_address != nullptr;
  del_curterm(cur_term);
  return placesCursor;
}

Screen::Screen(const Interrupts& interrupts)
    : interrupts_(interrupts), unicode_(useUnicodeLocale()) {
  std::fflush(stdout);
  terminal_ = newterm(nullptr, stdout, stdin);
  if (terminal_ == nullptr) throw std::runtime_error("ncurses cannot drive this terminal");
  replaceCrashHandlers(SIG_DFL, restoreAndDie);
  colour_ = showsColour(Stream::Output) && has_colors() && start_color() == OK &&
            use_default_colors() == OK;
  curs_set(0);
  listenToKeyboard();
}

Screen::~Screen() {
  replaceCrashHandlers(restoreAndDie, SIG_DFL);
  endwin();
  delscreen(terminal_);
}

Canvas Screen::canvas() const {
  return Canvas({.width = COLS,
                 .height = LINES,
                 .unicode = unicode_,
                 .colour = colour_,
                 .richColour = hasRichColours()});
}

void Screen::show(Canvas canvas) {
  shown_ = std::move(canvas);
  werase(stdscr);
  for (const Canvas::Stroke& stroke : shown_.strokes()) {
    wattr_set(stdscr, attributesOf(stroke.look), colour_ ? pairOf(stroke.look) : 0, nullptr);
    if (wmove(stdscr, stroke.y, stroke.x) != OK) continue;
    waddstr(stdscr, (unicode_ ? stroke.text : toAscii(stroke.text)).c_str());
  }
  wrefresh(stdscr);
}

Event Screen::next(TimeLimit timeout) {
  const Clock::time_point start = Clock::now();
  Event event = waitForEvent(timeout);
  event.waited = std::chrono::floor<std::chrono::milliseconds>(Clock::now() - start);
  return repeats_.count(event);
}

Event Screen::waitForEvent(TimeLimit timeout) {
  const Clock::time_point deadline = timeout ? Clock::now() + *timeout : Clock::time_point::max();
  while (!ended_ && !interrupts_.happened()) {
    if (const auto event = takeEvent(shown_)) {
      ended_ = event->key == Key::End;
      return *event;
    }
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    if (left.count() <= 0) return {Key::Timeout};
    ended_ = interrupts_.waitForInput(std::min(left, kLongestSleep)) == Interrupts::Input::Ended;
  }
  return {Key::End};
}

}  // namespace yams::cli
