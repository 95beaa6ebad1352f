#pragma once

namespace yams {

// What one turn earns.
struct Points {
  int score = 0;  // Written in the box.
  int extra = 0;  // The joker's extra: it counts in the total only.

  bool operator==(const Points&) const = default;
};

}  // namespace yams
