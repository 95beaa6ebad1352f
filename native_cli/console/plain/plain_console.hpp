// A script need not answer the questions: its first command, or its end, takes the defaults.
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
  void play(Session& session) override;

 private:
  std::optional<std::string> ask(std::string_view question);
  std::optional<int> askForCount();
  bool askForPlayer(Setup& setup);

  text::Language language_;
  StandardDialogue& dialogue_;
  bool takingDefaults_ = false;
};

}  // namespace yams::cli
