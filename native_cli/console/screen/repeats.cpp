#include "native_cli/console/screen/repeats.hpp"

#include <cstdlib>

namespace yams::cli {
namespace {

bool meansTheSame(const Event& a, const Event& b) {
  return a.key == b.key && a.character == b.character && a.target == b.target;
}

bool isSameGesture(const Event& a, const Event& b) {
  if (!a.pointer || !b.pointer) return !a.pointer && !b.pointer && meansTheSame(a, b);
  return a.pointer->y == b.pointer->y && std::abs(a.pointer->x - b.pointer->x) <= 1;
}

}  // namespace

Event RepeatCounter::count(Event event) {
  sinceLast_ += event.waited;
  if (!event.isFromUser()) return event;
  if (last_ && sinceLast_ < kSameGesture && isSameGesture(*last_, event)) {
    if (!meansTheSame(*last_, event)) {
      event = {.key = Key::Click, .pointer = event.pointer, .waited = event.waited};
    }
    event.repeats = last_->repeats + 1;
  }
  last_ = event;
  sinceLast_ = {};
  return event;
}

}  // namespace yams::cli
