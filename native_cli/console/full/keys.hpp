// The keys of the full-screen game. Those of both languages always work.
#pragma once

#include "native_cli/console/screen/event.hpp"

namespace yams::cli {

enum class Shortcut { None, Roll, Hint, Undo, Redo, Correct, Help, Quit, Yes, No };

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
    case '?':
    case ',': return Shortcut::Help;  // On AZERTY, "?" is this key under Shift.
    case 'q': return Shortcut::Quit;
    case 'y':
    case 'o': return Shortcut::Yes;
    case 'n': return Shortcut::No;
    default: return Shortcut::None;
  }
}

}  // namespace yams::cli
