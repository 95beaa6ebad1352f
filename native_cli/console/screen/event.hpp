// What a full-screen game waits for.
#pragma once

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
  Key key;
  char32_t character = 0;
  int target = -1;  // Of a click: the number that the view gave to that place, if any.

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
