#include "native_cli/console/full/setup_form.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/rules/presets.hpp"
#include "native_cli/console/full/typing.hpp"

namespace yams::cli {
namespace {

int cycled(int index, int step, std::size_t count) {
  return static_cast<int>((index + step + count) % count);
}

// A person, then each bot in turn.
std::optional<BotLevel> cycled(std::optional<BotLevel> bot, int step) {
  const int index = cycled(bot ? static_cast<int>(*bot) + 1 : 0, step, kBotLevels.size() + 1);
  return index == 0 ? std::nullopt : std::optional(kBotLevels[index - 1]);
}

}  // namespace

SetupForm::SetupForm(text::Language language, Setup setup, Seed seed)
    : language_(language),
      setup_(std::move(setup)),
      seed_(seed),
      ruleSets_(presets().begin(), presets().end()) {
  ruleSet_ = static_cast<int>(std::find(ruleSets_.begin(), ruleSets_.end(), setup_.rules) -
                              ruleSets_.begin());
  if (ruleSet_ == std::ssize(ruleSets_)) ruleSets_.push_back(setup_.rules);
}

void SetupForm::handle(const Event& event) {
  if (event.isFromUser()) refusal_.clear();
  switch (event.key) {
    case Key::Up:
    case Key::BackTab: return moveTo(std::max(focus_ - 1, 0));
    case Key::Down:
    case Key::Tab: return moveTo(std::min(focus_ + 1, fieldCount() - 1));
    case Key::Enter: return event.isHeld() ? void() : moveTo(focus_ + 1);
    case Key::Click: return moveTo(event.target < 0 ? focus_ : event.target);
    case Key::Left: return change(-1);
    case Key::Right: return change(1);
    case Key::Character: return type(event);
    case Key::Backspace: return erase();
    default: return;
  }
}

void SetupForm::moveTo(int field) {
  typedCount_ = 0;
  if (field == fieldCount()) return submit();
  focus_ = field;
}

void SetupForm::change(int step) {
  typedCount_ = 0;
  if (focus_ == kRulesField) {
    ruleSet_ = cycled(ruleSet_, step, ruleSets_.size());
    setup_.rules = ruleSets_[ruleSet_];
  } else if (focus_ == kDiceField) {
    setup_.seed = setup_.seed ? std::nullopt : std::optional(seed_);
  } else if (focus_ == kCountField) {
    count_ = std::clamp(count_ + step, 1, kMaxPlayers);
  } else {
    Entry& entry = entries_[focus_ - kFirstNameField];
    entry.bot = cycled(entry.bot, step);
  }
}

void SetupForm::type(const Event& event) {
  if (focus_ >= kFirstNameField) {
    Entry& entry = entries_[focus_ - kFirstNameField];
    entry.bot.reset();
    typeInto(entry.name, event.character);
  } else if (focus_ == kCountField) {
    typedCount_ = event.digit() < 0 ? 0 : typedCount_ * 10 + event.digit();
    if (typedCount_ >= 1 && typedCount_ <= kMaxPlayers) {
      count_ = typedCount_;
    } else {
      typedCount_ = 0;
      refusal_ = text::describe(language_, play::SeatingError::PlayerCount);
    }
  }
}

void SetupForm::erase() {
  typedCount_ = 0;
  if (focus_ < kFirstNameField) return;
  Entry& entry = entries_[focus_ - kFirstNameField];
  if (entry.bot) return entry.bot.reset();
  eraseLastCharacter(entry.name);
}

void SetupForm::submit() {
  Setup seated = setup_;
  for (Seat seat = 0; seat < count_; ++seat) {
    const Entry shown = entry(seat);
    const auto reason =
        addPlayer(language_, shown.bot ? typedForm(*shown.bot) : shown.name, seated);
    if (!reason) continue;
    refusal_ = *reason;
    focus_ = kFirstNameField + seat;
    return;
  }
  setup_ = std::move(seated);
}

}  // namespace yams::cli
