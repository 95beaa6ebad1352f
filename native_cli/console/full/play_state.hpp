// What the screen remembers, apart from the game. None of it is saved.
#pragma once

#include <bitset>
#include <optional>
#include <string>
#include <vector>

#include "core/solver/advice.hpp"

namespace yams::cli {

enum class Overlay { None, Help, ConfirmZero, SaveNews };

struct PlayState {
  std::bitset<kDiceCount> kept = {};   // By place among the sorted dice.
  std::optional<Dice> typing = {};     // Real dice, while fewer than five are typed.
  std::optional<Box> cursor = {};      // Always a box that may be taken.
  std::optional<Seat> firstSeat = {};  // Of the cards in view. With none, they follow the turn.
  std::vector<solver::Option> hint = {};
  std::string message = {};
  bool refused = false;  // Whether the message is the reason for a refusal.
  Overlay overlay = Overlay::None;
};

}  // namespace yams::cli
