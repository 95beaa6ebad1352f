// What a full-screen game waits for.
#pragma once

#include <chrono>
#include <optional>

namespace yams::cli {

enum class Key {
  Character,
  Enter,
  Escape,
  Backspace,
  Tab,
  BackTab,
  Up,  // The mouse wheel gives Up and Down too.
  Down,
  Left,
  Right,
  Click,
  Resize,
  Timeout,
  End,  // Ctrl-C, Ctrl-D, a signal or a closed terminal. Every later event is End too.
};

struct Event {
  struct Pointer {
    int x;
    int y;
  };

  Key key;
  char32_t character = 0;
  int target = -1;  // Of a click: the number that the view gave to that place, if any.
  std::optional<Pointer> pointer = std::nullopt;  // Where the click was, if one gave this event.

  // How long the screen waited for it. What is typed while the program is busy has waited 0.
  std::chrono::milliseconds waited = std::chrono::hours(1);

  // How many times the same key or click came just before, in the same gesture.
  int repeats = 0;

  // Whether the repeats come quicker than a finger taps.
  constexpr bool isHeld() const { return repeats > 1 && waited < std::chrono::milliseconds(120); }

  // The character in lower case, for commands.
  constexpr char32_t letter() const {
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
  }

  // The digit on the key, or -1. AZERTY keyboards have their digits under Shift.
  int digit() const;

  // Whether the user did something, as opposed to time passing or the window changing.
  constexpr bool isFromUser() const { return key < Key::Resize; }
};

constexpr Event typed(char32_t character) { return {Key::Character, character}; }
constexpr Event clicked(int target) { return {.key = Key::Click, .target = target}; }

}  // namespace yams::cli
