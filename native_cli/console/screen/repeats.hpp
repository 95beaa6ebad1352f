// Tells a held key or a double click from a new gesture. A terminal does not say when a key is let
// go, so only the time between two presses can tell.
#pragma once

#include <chrono>
#include <optional>

#include "native_cli/console/screen/event.hpp"

namespace yams::cli {

class RepeatCounter {
 public:
  // Longer than the usual delays before a held key repeats, and than a double click.
  static constexpr std::chrono::milliseconds kSameGesture{700};

  // The event with its `repeats`. A second click that lands on something new lands on nothing.
  Event count(Event event);

 private:
  std::optional<Event> last_;
  std::chrono::milliseconds sinceLast_{};
};

}  // namespace yams::cli
