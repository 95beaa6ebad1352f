// The whole terminal, through ncurses, for as long as this lives.
#pragma once

#include "native_cli/console/interrupts.hpp"
#include "native_cli/console/screen/canvas.hpp"
#include "native_cli/console/screen/repeats.hpp"

struct screen;

namespace yams::cli {

class Screen {
 public:
  // Whether input and output are a terminal that can place its cursor.
  static bool isAvailable();

  // Only where it is available. `interrupts` see to it that a signal reaches the destructor, which
  // restores the terminal.
  explicit Screen(const Interrupts& interrupts);
  ~Screen();
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;

  // A blank canvas of the terminal's present size.
  Canvas canvas() const;
  void show(Canvas canvas);

  // Waits for the next event. A click is what the canvas last shown says it is.
  Event next(TimeLimit timeout = std::nullopt);

 private:
  Event waitForEvent(TimeLimit timeout);

  const Interrupts& interrupts_;
  bool unicode_;
  ::screen* terminal_ = nullptr;
  bool colour_ = false;
  bool ended_ = false;
  RepeatCounter repeats_;
  Canvas shown_{{}};
};

}  // namespace yams::cli
