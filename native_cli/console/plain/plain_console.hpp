// A script need not answer the questions: its first command, or its end, takes the defaults.
// The rules have no question of their own, so that its answers are always the count and the names.
#pragma once

#include "native_cli/console/console.hpp"
#include "native_cli/console/dialogue.hpp"

namespace yams::cli {

class PlainConsole final : public Console {
 public:
  PlainConsole(text::Language language, StandardDialogue& dialogue)
      : language_(language), dialogue_(dialogue) {}

  std::optional<bool> askToResume(std::string_view found) override;
  std::optional<Setup> askForPlayers(Setup setup) override;
  AfterGame play(Session& session) override;
  bool leavesItsLines() const override { return true; }

 private:
  std::optional<std::string> ask(std::string_view question);
  void tellOfRules(const Rules& rules);
  bool chooseRules(const std::string& answer, Setup& setup);
  std::optional<int> askForCount(Setup& setup);
  bool askForPlayer(Setup& setup);

  text::Language language_;
  StandardDialogue& dialogue_;
  bool takingDefaults_ = false;
};

}  // namespace yams::cli
