#include "native_cli/console/full/controller.hpp"

#include <algorithm>
#include <utility>
#include <variant>
#include <vector>

#include "native_cli/console/full/keys.hpp"

namespace yams::cli {
namespace {

constexpr std::chrono::milliseconds kBotPace{800};
constexpr std::chrono::milliseconds kTimeToSee{400};

constexpr text::Phrase kCountsOnce = text::tr("A key that is held or pressed twice counts once.");

bool makesAMove(const Event& event) {
  const Shortcut shortcut = shortcutOf(event);
  return event.key == Key::Enter || event.key == Key::Click || shortcut == Shortcut::Roll ||
         shortcut == Shortcut::Undo || shortcut == Shortcut::Redo;
}

}  // namespace

Controller::Controller(Session& session) : session_(session) { showTurn(); }

TimeLimit Controller::timeLimit() const {
  if (session_.botToPlay() && state_.overlay == Overlay::None) return kBotPace;
  return std::nullopt;
}

void Controller::handle(const Event& event, const Layout& layout) {
  done_ = event.key == Key::End || shortcutOf(event) == Shortcut::Quit;
  // Nobody makes a move that they cannot see.
  if (done_ || !layout.fits) return;
  unseenFor_ -= std::min(unseenFor_, event.waited);
  if (event.key == Key::Timeout) return stepBot();
  if (!event.isFromUser()) return;
  if (state_.overlay != Overlay::None) return answerOverlay(event);

  const bool hurriesBot = session_.botToPlay() && shortcutOf(event) != Shortcut::Undo &&
                          shortcutOf(event) != Shortcut::Redo;
  if (event.repeats > 0 && makesAMove(event) && !hurriesBot) {
    if (!event.pointer && !state_.refused) warn(kCountsOnce(session_.language()));
    return;
  }
  if (std::exchange(state_.refused, false)) state_.message.clear();
  if (state_.correcting) return handleCorrection(event);
  if (handleAnyTime(event, layout) || unseenFor_.count() > 0) return;
  if (session_.game().finished()) {
    done_ = event.key == Key::Enter;
  } else if (session_.botToPlay()) {
    while (session_.botToPlay() && state_.overlay == Overlay::None) stepBot();
  } else {
    state_.firstSeat.reset();
    handleTurn(event);
  }
}

void Controller::answerOverlay(const Event& event) {
  if (event.repeats > 0) return;
  const Overlay question = std::exchange(state_.overlay, Overlay::None);
  if (event.key != Key::Enter && shortcutOf(event) != Shortcut::Yes) return;
  if (question == Overlay::ConfirmZero) apply(play::Score{*state_.cursor});
  if (question == Overlay::ConfirmUndo) apply(play::Undo{});
}

bool Controller::handleAnyTime(const Event& event, const Layout& layout) {
  if (event.key == Key::Left || event.key == Key::Right) {
    state_.firstSeat = layout.firstSeat + (event.key == Key::Left ? -1 : 1);
    return true;
  }
  switch (shortcutOf(event)) {
    case Shortcut::Help: state_.overlay = Overlay::Help; return true;
    case Shortcut::Undo: undo(); return true;
    case Shortcut::Redo: apply(play::Redo{}); return true;
    case Shortcut::Correct: correct(session_.game().turnCount() - 1); return true;
    default: return false;
  }
}

void Controller::handleCorrection(const Event& event) {
  const int turn = *state_.correcting;
  if (event.key == Key::Left) return correct(std::max(turn - 1, 0));
  if (event.key == Key::Right) return correct(std::min(turn + 1, session_.game().turnCount() - 1));
  if (shortcutOf(event) == Shortcut::Help) state_.overlay = Overlay::Help;
  handleDiceAndBoxes(event);
}

void Controller::handleTurn(const Event& event) {
  if (shortcutOf(event) == Shortcut::Roll) return roll();
  if (shortcutOf(event) == Shortcut::Hint) return showHint();
  handleDiceAndBoxes(event);
}

void Controller::handleDiceAndBoxes(const Event& event) {
  const bool real = session_.match().hasRealDice();
  if (event.digit() > 0) return real ? typeDie(event) : toggleDie(event);
  switch (event.key) {
    case Key::Up:
    case Key::BackTab: return moveCursor(-1);
    case Key::Down:
    case Key::Tab: return moveCursor(1);
    case Key::Backspace: return real ? eraseDie() : void();
    case Key::Escape: return real ? showTurn() : void();
    case Key::Enter: return state_.cursor ? choose(*state_.cursor) : refuse({Refusal::NotFiveDice});
    case Key::Click: return event.target < 0 ? void() : choose(static_cast<Box>(event.target));
    default: return;
  }
}

// Two presses keep a die and release it, and the first repeat of a held key looks just the same.
// The next repeat therefore counts too, which leaves the die as one press would.
void Controller::toggleDie(const Event& event) {
  if (session_.game().hand().rerollsLeft() == 0) return refuse({Refusal::NoRollsLeft});
  if (event.isHeld() && event.repeats > 2) return;
  if (event.digit() <= kDiceCount) state_.kept.flip(event.digit() - 1);
}

void Controller::typeDie(const Event& event) {
  if (!isFace(event.digit())) return refuse({Refusal::NotFiveDice});
  // The key of the fifth die, held or pressed twice, does not begin five others.
  if (state_.dice.isWholeRoll() && event.repeats > 0) return;
  Dice dice = state_.dice.isWholeRoll() ? Dice{} : state_.dice;
  dice.add(event.digit());
  if (dice.isWholeRoll() && !state_.correcting) return apply(play::Enter{dice});
  state_ = withDice(state_, session_.match(), dice);
  explainCursor();
}

void Controller::eraseDie() {
  // The die that goes is the one that was typed last.
  const bool entered = state_.dice.isWholeRoll() && !state_.correcting;
  const Dice dice = entered ? session_.game().hand().dice() : state_.dice;
  Dice rest;
  for (int i = 0; i + 1 < dice.size(); ++i) rest.add(dice[i]);
  state_ = withDice(state_, session_.match(), rest);
}

void Controller::roll() {
  Dice kept;
  for (int i = 0; i < state_.dice.size(); ++i) {
    if (state_.kept[i]) kept.add(state_.dice[i]);
  }
  apply(play::Keep{kept});
}

// It also stops on the boxes that are forbidden, to say why.
void Controller::moveCursor(int step) {
  if (!state_.cursor) return;
  std::vector<Box> boxes;
  for (const play::BoxChoice& choice : state_.choices) {
    if (choice.points || play::needsExplaining(choice)) boxes.push_back(choice.cell.box);
  }
  const auto place = std::find(boxes.begin(), boxes.end(), *state_.cursor) - boxes.begin();
  state_.cursor = boxes[(place + std::ssize(boxes) + step) % std::ssize(boxes)];
  explainCursor();
}

void Controller::explainCursor() {
  for (const play::BoxChoice& choice : state_.choices) {
    if (choice.cell.box == state_.cursor && !choice.points) refuse(choice.points.error());
  }
}

void Controller::choose(Box box) {
  if (!state_.dice.isWholeRoll()) return refuse({Refusal::NotFiveDice});
  if (state_.correcting) return apply(play::Correct{*state_.correcting, state_.dice, box});
  const std::optional<Points> offer = state_.offer(box);
  if (!offer || offer->score > 0) return apply(play::Score{box});
  state_.cursor = box;
  state_.overlay = Overlay::ConfirmZero;
}

void Controller::showHint() {
  if (!state_.dice.isWholeRoll()) return refuse({Refusal::NotFiveDice});
  auto options = session_.hint();
  if (!options) return refuse({options.error()});
  state_.hint = *std::move(options);
}

void Controller::undo() {
  if (!session_.live().undoDiscardsDice()) return apply(play::Undo{});
  state_.overlay = Overlay::ConfirmUndo;
}

void Controller::correct(int turn) {
  if (!session_.match().hasRealDice()) return refuse({Refusal::DiceAreSeeded});
  if (turn < 0) return refuse({Refusal::NoSuchTurn});
  state_ = stateOfCorrection(session_.match(), turn);
}

// A move takes two steps, so that it can be followed: it is shown, then it is played.
void Controller::stepBot() {
  if (botMove_) {
    apply(play::Move(*botMove_));
    if (!session_.botToPlay()) unseenFor_ = kTimeToSee;
    return;
  }
  botMove_ = session_.moveOfBot();
  if (const auto* keep = std::get_if<play::Keep>(&*botMove_)) {
    state_.kept = placesOf(keep->dice, state_.dice);
    state_.message = session_.narrate(play::Kept{state_.seat, keep->dice});
    state_.refused = false;
  } else {
    state_.cursor = std::get<play::Score>(*botMove_).cell.box;
  }
}

void Controller::apply(const play::Move& move) {
  const auto change = session_.apply(move);
  if (!change) return refuse(change.error());
  showTurn();
  // The dice show what was kept.
  if (std::holds_alternative<play::Kept>(*change)) return;
  if (std::string said = session_.narrate(*change); !said.empty()) {
    state_.message = std::move(said);
    state_.refused = false;
  }
}

void Controller::refuse(const play::Refused& refused) { warn(session_.describe(refused)); }

void Controller::warn(std::string message) {
  state_.message = std::move(message);
  state_.refused = true;
}

// After each change to the game.
void Controller::showTurn() {
  state_ = stateOfTurn(session_.game());
  botMove_.reset();
  const auto barred =
      std::find_if(state_.choices.begin(), state_.choices.end(), play::needsExplaining);
  if (session_.botToPlay()) {
    state_.cursor.reset();
  } else if (barred != state_.choices.end()) {
    refuse(barred->points.error());
  }

  // The same trouble interrupts the game once; the title bar goes on saying it.
  const std::string& news = session_.lastSave().news;
  if (news != std::exchange(lastNews_, news) && !news.empty()) state_.overlay = Overlay::SaveNews;
}

}  // namespace yams::cli
