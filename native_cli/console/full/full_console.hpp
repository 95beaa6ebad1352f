// The full-screen console. It holds the terminal for as long as it lives.
#pragma once

#include "native_cli/console/console.hpp"
#include "native_cli/console/screen/screen.hpp"

namespace yams::cli {

class FullConsole final : public Console {
 public:
  FullConsole(text::Language language, const Interrupts& interrupts)
      : language_(language), screen_(interrupts) {}

  std::optional<bool> askToResume(std::string_view found) override;
  std::optional<Setup> askForPlayers(Setup setup) override;
  AfterGame play(Session& session) override;
  bool leavesItsLines() const override { return false; }

 private:
  text::Language language_;
  Screen screen_;
};

}  // namespace yams::cli
