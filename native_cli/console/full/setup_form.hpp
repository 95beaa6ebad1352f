// The form that begins a full-screen game: the rules, the dice, how many play, and who.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/game/match.hpp"
#include "core/text/phrase.hpp"
#include "native_cli/console/players.hpp"
#include "native_cli/console/screen/canvas.hpp"

namespace yams::cli {

class SetupForm {
 public:
  // The fields, in order. A name for each seat follows them.
  static constexpr int kRulesField = 0;
  static constexpr int kDiceField = 1;
  static constexpr int kCountField = 2;
  static constexpr int kFirstNameField = 3;

  struct Entry {
    std::string name;
    std::optional<BotLevel> bot;  // It hides the name, which comes back with the person.
  };

  // `seed` serves if the players choose the screen's dice. The rules on offer are the presets, and
  // those of `setup` if they are none.
  SetupForm(text::Language language, Setup setup, Seed seed);

  text::Language language() const { return language_; }
  const Setup& setup() const { return setup_; }
  int playerCount() const { return count_; }
  const Entry& entry(Seat seat) const { return entries_[seat]; }

  int fieldCount() const { return kFirstNameField + count_; }
  int focus() const { return focus_; }
  const std::string& refusal() const { return refusal_; }

  // Whether the setup has its players.
  bool complete() const { return !setup_.players.empty(); }

  // A click on a field gives clicked(field); one on Start gives clicked(fieldCount()).
  void handle(const Event& event);

 private:
  void moveTo(int field);
  void change(int step);
  void type(const Event& event);
  void erase();
  void submit();

  text::Language language_;
  Setup setup_;
  Seed seed_;
  std::vector<Rules> ruleSets_;
  int ruleSet_ = 0;
  std::array<Entry, kMaxPlayers> entries_{};
  int count_ = play::kDefaultPlayerCount;
  int typedCount_ = 0;  // The digits so far, so that 1 then 2 is twelve players.
  int focus_ = kCountField;
  std::string refusal_;
};

// Returns whether the terminal is large enough for it.
bool drawSetup(Canvas& canvas, const SetupForm& form);

}  // namespace yams::cli
