// The keys of the full-screen game. Those of both languages always work.
#pragma once

#include "native_cli/console/screen/event.hpp"

namespace yams::cli {

enum class Shortcut { None, Roll, Hint, Undo, Redo, Correct, Strike, Menu, Help, Quit, Yes, No };

constexpr Shortcut shortcutOf(const Event& event) {
  switch (event.letter()) {
    case ' ':
    case 'r':
    case 'l': return Shortcut::Roll;
    case 'h':
    case 'c': return Shortcut::Hint;
    case 'u':
    case 'a': return Shortcut::Undo;
    case 'd': return Shortcut::Redo;
    case 'e': return Shortcut::Correct;
    case 'x':
    case 'b': return Shortcut::Strike;
    case 'm': return Shortcut::Menu;
    case '?':
    case ',': return Shortcut::Help;  // On AZERTY, "?" is this key under Shift.
    case 'q': return Shortcut::Quit;
    case 'y':
    case 'o': return Shortcut::Yes;
    case 'n': return Shortcut::No;  // Also a new game.
    default: return Shortcut::None;
  }
}

// The steps below are -1, 1, or 0 for another key. With one column, the side arrows go from card to
// card and Tab from box to box. With several, the side arrows go from column to column and Tab from
// card to card.
constexpr int stepBetween(const Event& event, Key back, Key forth) {
  return static_cast<int>(event.key == forth) - static_cast<int>(event.key == back);
}

constexpr int boxStep(const Event& event, bool hasColumns) {
  return stepBetween(event, Key::Up, Key::Down) +
         (hasColumns ? 0 : stepBetween(event, Key::BackTab, Key::Tab));
}

constexpr int columnStep(const Event& event, bool hasColumns) {
  return hasColumns ? stepBetween(event, Key::Left, Key::Right) : 0;
}

// Or from turn to turn, in a correction.
constexpr int cardStep(const Event& event, bool hasColumns) {
  if (event.character == '<') return -1;
  if (event.character == '>') return 1;
  return hasColumns ? stepBetween(event, Key::BackTab, Key::Tab)
                    : stepBetween(event, Key::Left, Key::Right);
}

}  // namespace yams::cli
