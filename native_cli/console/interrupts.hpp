// Ctrl-C, a closed terminal and `kill`, as an orderly end of input.
#pragma once

#include <array>
#include <chrono>
#include <csignal>
#include <optional>

namespace yams::cli {

using TimeLimit = std::optional<std::chrono::milliseconds>;

// While this lives, a signal that would end the program only ends its input, so that a save is
// finished and the terminal is restored. The destructor then lets the signal take its course, and
// the shell sees how the program ended. There is one at a time.
class Interrupts {
 public:
  enum class Input { Ready, NotYet, Ended };

  Interrupts();
  ~Interrupts() { release(); }
  Interrupts(const Interrupts&) = delete;
  Interrupts& operator=(const Interrupts&) = delete;

  bool happened() const;

  // Does early what the destructor does, once nothing is left to protect.
  void release() const;

  // Waits for standard input. Any other signal, such as a resize, gives NotYet.
  Input waitForInput(TimeLimit timeout = std::nullopt) const;

 private:
  static constexpr std::array kSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

  std::array<struct sigaction, kSignals.size()> previous_{};
};

}  // namespace yams::cli
