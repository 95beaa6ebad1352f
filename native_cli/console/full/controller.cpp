#include "native_cli/console/full/controller.hpp"

#include <algorithm>
#include <utility>

#include "core/text/match_text.hpp"
#include "core/text/rules_text.hpp"
#include "native_cli/console/full/keys.hpp"

namespace yams::cli {
namespace {

constexpr std::chrono::milliseconds kBotPace{800};

// The places of these dice among the sorted dice of the hand.
std::bitset<kDiceCount> placesOf(const Dice& part, const Hand& hand) {
  const Dice sorted = hand.dice().sorted();
  std::bitset<kDiceCount> places;
  Dice found;
  for (int i = 0; i < sorted.size(); ++i) {
    places[i] = found.count(sorted[i]) < part.count(sorted[i]);
    if (places[i]) found.add(sorted[i]);
  }
  return places;
}

// In the card's order.
std::vector<Box> boxesOnOffer(const Game& game) {
  std::vector<Box> boxes;
  for (const BoxRule& line : game.rules().lines()) {
    if (game.offer(line.box)) boxes.push_back(line.box);
  }
  return boxes;
}

std::optional<Box> bestPayingBox(const Game& game) {
  const std::vector<Box> boxes = boxesOnOffer(game);
  const auto best = std::max_element(boxes.begin(), boxes.end(), [&](Box a, Box b) {
    return game.offer(a)->score < game.offer(b)->score;
  });
  return best == boxes.end() ? std::nullopt : std::optional(*best);
}

}  // namespace

Controller::Controller(Session& session) : session_(session) { resetState(); }

TimeLimit Controller::patience() const {
  if (session_.botToPlay() && state_.overlay == Overlay::None) return kBotPace;
  return std::nullopt;
}

void Controller::handle(const Event& event, const Layout& layout) {
  done_ = event.key == Key::End || shortcutOf(event) == Shortcut::Quit;
  // Nobody makes a move that they cannot see.
  if (done_ || !layout.fits) return;
  if (event.key == Key::Timeout) return stepBot();
  if (!event.isFromUser()) return;
  if (state_.overlay != Overlay::None) return answerOverlay(event);

  if (std::exchange(state_.refused, false)) state_.message.clear();
  if (handleAnyTime(event, layout)) return;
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
  if (std::exchange(state_.overlay, Overlay::None) != Overlay::ConfirmZero) return;
  if (event.key == Key::Enter || shortcutOf(event) == Shortcut::Yes) {
    play(solver::Score{*state_.cursor});
  }
}

bool Controller::handleAnyTime(const Event& event, const Layout& layout) {
  if (event.key == Key::Left || event.key == Key::Right) {
    state_.firstSeat = layout.firstSeat + (event.key == Key::Left ? -1 : 1);
  } else if (shortcutOf(event) == Shortcut::Help) {
    state_.overlay = Overlay::Help;
  } else if (shortcutOf(event) == Shortcut::Undo) {
    undo();
  } else {
    return false;
  }
  return true;
}

void Controller::handleTurn(const Event& event) {
  if (const int digit = event.digit(); digit > 0) {
    return session_.match().hasRealDice() ? typeDie(digit) : toggleDie(digit - 1);
  }
  if (shortcutOf(event) == Shortcut::Roll) return roll();
  if (shortcutOf(event) == Shortcut::Hint) return showHint();
  switch (event.key) {
    case Key::Up:
    case Key::BackTab: return moveCursor(-1);
    case Key::Down:
    case Key::Tab: return moveCursor(1);
    case Key::Backspace: return eraseDie();
    case Key::Enter: return state_.cursor ? choose(*state_.cursor) : refuse(Refusal::NotFiveDice);
    case Key::Click: return event.target < 0 ? void() : choose(static_cast<Box>(event.target));
    default: return;
  }
}

void Controller::toggleDie(int place) {
  if (session_.game().hand().rerollsLeft() == 0) return refuse(Refusal::NoRollsLeft);
  if (place < kDiceCount) state_.kept.flip(place);
}

void Controller::typeDie(Face face) {
  if (!isFace(face)) return refuse(Refusal::NotFiveDice);
  Dice dice = state_.typing.value_or(Dice{});
  dice.add(face);
  if (dice.isWholeRoll()) {
    accepted(session_.enter(dice));
  } else {
    state_ = {.typing = dice};
  }
}

void Controller::eraseDie() {
  if (!session_.match().hasRealDice()) return;
  const Dice shown = state_.typing.value_or(session_.game().hand().dice());
  Dice rest;
  for (int i = 0; i + 1 < shown.size(); ++i) rest.add(shown[i]);
  state_ = {.typing = rest};
}

void Controller::roll() {
  const Dice sorted = session_.game().hand().dice().sorted();
  Dice kept;
  for (int i = 0; i < sorted.size(); ++i) {
    if (state_.kept[i]) kept.add(sorted[i]);
  }
  play(solver::Keep{kept});
}

void Controller::moveCursor(int step) {
  if (!state_.cursor) return;
  const std::vector<Box> boxes = boxesOnOffer(session_.game());
  const auto place = std::find(boxes.begin(), boxes.end(), *state_.cursor) - boxes.begin();
  state_.cursor = boxes[(place + std::ssize(boxes) + step) % std::ssize(boxes)];
}

void Controller::choose(Box box) {
  if (state_.typing) return refuse(Refusal::NotFiveDice);
  const std::optional<Points> offer = session_.game().offer(box);
  if (!offer || offer->score > 0) return play(solver::Score{box});
  state_.cursor = box;
  state_.overlay = Overlay::ConfirmZero;
}

void Controller::showHint() {
  if (state_.typing) return refuse(Refusal::NotFiveDice);
  auto options = session_.hint();
  if (!options) return refuse(options.error());
  state_.hint = *std::move(options);
}

void Controller::undo() {
  if (accepted(session_.undo()))
    state_.message = text::undoneText(session_.language(), session_.match());
}

// A move takes two steps, so that it can be followed: it is shown, then it is played.
void Controller::stepBot() {
  if (botMove_) return play(solver::Action(*botMove_));
  botMove_ = session_.moveOfBot();
  if (const auto* keep = std::get_if<solver::Keep>(&*botMove_)) {
    state_.kept = placesOf(keep->dice, session_.game().hand());
    state_.message = text::keepText(session_.language(), session_.match(), keep->dice);
    state_.refused = false;
  } else {
    state_.cursor = std::get<solver::Score>(*botMove_).box;
  }
}

void Controller::play(const solver::Action& action) {
  if (accepted(session_.play(action)) && std::holds_alternative<solver::Score>(action)) {
    state_.message = text::lastTurnText(session_.language(), session_.match());
  }
}

bool Controller::accepted(std::optional<Refusal> refusal) {
  refusal ? refuse(*refusal) : resetState();
  return !refusal;
}

void Controller::refuse(Refusal refusal) {
  state_.message = text::describe(session_.language(), refusal);
  state_.refused = true;
}

// After each change to the game.
void Controller::resetState() {
  const Hand& hand = session_.game().hand();
  state_ = {};
  botMove_.reset();
  if (const auto rolls = hand.rolls(); rolls.size() > 1) {
    state_.kept = placesOf(rolls[rolls.size() - 2].keep, hand);
  }
  if (!session_.botToPlay()) state_.cursor = bestPayingBox(session_.game());

  // The same trouble interrupts the game once; the title bar goes on saying it.
  const std::string& news = session_.lastSave().news;
  if (news != std::exchange(lastNews_, news) && !news.empty()) state_.overlay = Overlay::SaveNews;
}

}  // namespace yams::cli
