#include "native_cli/console/g2048/full.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <utility>

#include "core/text/g2048_text.hpp"
#include "native_cli/console/g2048/history_view.hpp"
#include "native_cli/console/g2048/keys.hpp"
#include "native_cli/console/g2048/screen_view.hpp"
#include "native_cli/console/screen/screen.hpp"

namespace yams::cli::g2048_console {
namespace {

using text::Phrase;
using text::tr;

// Slow enough to follow, and 2048 comes in about a minute.
constexpr std::chrono::milliseconds kAutoplayPause{60};

// In the order of `kDirections`.
constexpr std::array kHintArrows{"←", "→", "↑", "↓"};

constexpr Phrase kDamageTitle = tr("Damaged save");
constexpr Phrase kPressToGoBack = tr("{0} Press b to bring it back.");
constexpr Phrase kSizes = tr("Grids go from {0}×{0} to {1}×{1}.");

void append(std::string& text, const std::string& more) {
  text += text.empty() ? more : ' ' + more;
}

constexpr bool repeatsWhenHeld(Action action) {
  return action == Action::Undo || action == Action::Larger || action == Action::Smaller;
}

class FullGame {
 public:
  FullGame(Controller& controller, const Interrupts& interrupts)
      : controller_(controller), screen_(interrupts) {}

  void run() {
    while (!quitting_) {
      takeMessages();
      if (!isBoardShown() || controller_.game().over()) state_.autoplaying = false;
      Canvas canvas = screen_.canvas();
      drawScreen(canvas, controller_, state_);
      screen_.show(std::move(canvas));
      handle(screen_.next(state_.autoplaying ? TimeLimit(kAutoplayPause) : std::nullopt));
    }
  }

 private:
  bool isBoardShown() const { return fits(controller_.game().size(), screen_.canvas().display()); }

  // A held key goes on sliding, undoing or resizing, and does anything else once.
  bool isUnwantedRepeat(const Event& event) const {
    if (event.repeats == 0) return false;
    if (state_.dialog) return true;
    const std::optional<Action> action = actionOf(event);
    if (action && !repeatsWhenHeld(*action)) return true;
    // The first repeat of a held key comes as late as a second press.
    return keyIsSpent_ && (event.repeats == 1 || event.isHeld());
  }

  void handle(const Event& event) {
    if (event.key == Key::End) quitting_ = true;
    if (event.key == Key::Timeout) play(controller_.hint());
    if (!event.isFromUser() || (!state_.autoplaying && isUnwantedRepeat(event))) return;
    // A key that stops autoplay or closes a dialog does nothing else.
    const ScreenState before = std::exchange(state_, {});
    keyIsSpent_ = before.autoplaying || before.dialog;
    if (keyIsSpent_) return;
    if (before.selectedGame) return handleInHistory(event, *before.selectedGame);
    if (const auto action = actionOf(event)) {
      if (isBoardShown() || action == Action::Smaller || action == Action::Quit) perform(*action);
    } else if (isBoardShown()) {
      play(directionOf(event));
    }
  }

  void play(std::optional<g2048::Direction> direction) {
    if (!direction || controller_.game().over()) return;
    if (const auto turn = controller_.play(*direction)) {
      state_.gained = turn->slide.gained;
      state_.justWon = turn->wins;
    }
  }

  void perform(Action action) {
    switch (action) {
      case Action::Undo: controller_.undo(); break;
      case Action::Hint: showHint(); break;
      case Action::Autoplay: state_.autoplaying = true; break;
      case Action::New: controller_.startNew(); break;
      case Action::Previous: controller_.resumePrevious(); break;
      case Action::History: showHistory(); break;
      case Action::Larger: resizeBy(1); break;
      case Action::Smaller: resizeBy(-1); break;
      case Action::Help: state_.dialog = helpDialog(language_); break;
      case Action::Quit: quitting_ = true; break;
    }
  }

  void showHistory() {
    controller_.refresh();
    if (controller_.session().hasPrevious()) {
      state_.selectedGame = 0;
    } else {
      state_.note = kEmptyHistory(language_);
    }
  }

  void handleInHistory(const Event& event, std::size_t selected) {
    if (event.key == Key::Enter) {
      controller_.resume(selected);
    } else if (event.key == Key::Click && event.target >= 0) {
      controller_.resume(static_cast<std::size_t>(event.target));
    } else if (actionOf(event) != Action::Quit && actionOf(event) != Action::History) {
      if (directionOf(event) == g2048::Direction::Up && selected > 0) --selected;
      if (directionOf(event) == g2048::Direction::Down) ++selected;
      state_.selectedGame = std::min(selected, controller_.session().history().size() - 1);
    }
  }

  void showHint() {
    if (const auto direction = controller_.hint()) {
      state_.note = text::k2048Hint(language_, text::labelOf(language_, *direction)) + ' ' +
                    kHintArrows[static_cast<std::size_t>(*direction)];
    }
  }

  void resizeBy(int step) {
    if (const auto size = g2048::Size::of(controller_.game().size().side() + step)) {
      controller_.resize(*size);
    } else {
      state_.note = kSizes(language_, g2048::Size::kMin, g2048::Size::kMax);
    }
  }

  void takeMessages() {
    std::string damage;
    for (const Message& message : controller_.takeMessages()) {
      switch (message.kind) {
        case Message::Kind::Note: append(state_.note, message.text); break;
        case Message::Kind::Replaced: state_.note = kPressToGoBack(language_, message.text); break;
        case Message::Kind::Damage: append(damage, message.text); break;
      }
    }
    if (damage.empty()) return;
    state_.dialog = Dialog{.title = kDamageTitle(language_),
                           .text = damage,
                           .answers = {closingKey(language_)},
                           .colour = kYellow};
  }

  Controller& controller_;
  Screen screen_;
  text::Language language_ = controller_.language();
  ScreenState state_;
  bool keyIsSpent_ = false;  // The last key stopped autoplay or closed a dialog.
  bool quitting_ = false;
};

}  // namespace

void playFullScreen(Controller& controller, const Interrupts& interrupts) {
  FullGame(controller, interrupts).run();
}

}  // namespace yams::cli::g2048_console
