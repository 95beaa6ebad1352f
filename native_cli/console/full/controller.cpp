#include "native_cli/console/full/controller.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "core/game/daily.hpp"
#include "core/text/table_text.hpp"
#include "native_cli/console/full/cursor.hpp"
#include "native_cli/console/full/keys.hpp"
#include "native_cli/console/full/menus.hpp"
#include "native_cli/console/full/rules_help.hpp"
#include "native_cli/console/full/targets.hpp"

namespace yams::cli {
namespace {

constexpr text::Phrase kLearningSoFar = text::tr("Learning to play by these rules… {0}%");

constexpr std::chrono::milliseconds kBotPace{800};
constexpr std::chrono::milliseconds kTimeToSee{400};

constexpr text::Phrase kCountsOnce = text::tr("A key that is held or pressed twice counts once.");
constexpr text::Phrase kNothingToStrike = text::tr("No box can be struck now.");

bool makesAMove(const Event& event) {
  const Shortcut shortcut = shortcutOf(event);
  return event.key == Key::Enter || event.key == Key::Click || shortcut == Shortcut::Roll ||
         shortcut == Shortcut::Undo || shortcut == Shortcut::Redo || shortcut == Shortcut::Strike;
}

}  // namespace

Controller::Controller(Session& session) : session_(session) { showTurn(); }

TimeLimit Controller::timeLimit() const {
  if (session_.table() != nullptr) return kTableLookInterval;
  if (isLearning()) return std::chrono::milliseconds(0);
  if (session_.botToPlay() && !state_.isCovered()) return kBotPace;
  return std::nullopt;
}

void Controller::handle(const Event& event, const Layout& layout) {
  const bool typesName = layout.fits && state_.menu && state_.menu->shape == Menu::Shape::Name;
  if (event.key == Key::End || (shortcutOf(event) == Shortcut::Quit && !typesName))
    done_ = AfterGame::Leave;
  if (session_.table() != nullptr && followTable()) return;
  // Nobody makes a move that they cannot see.
  if (done_ || !layout.fits) return;
  unseenFor_ -= std::min(unseenFor_, event.waited);
  if (event.key == Key::Timeout && session_.table() != nullptr) return;
  if (event.key == Key::Timeout) return isLearning() ? stepLearning() : stepBot();
  if (!event.isFromUser()) return;
  if (state_.overlay != Overlay::None) return answerOverlay(event, layout);
  if (state_.menu) return answerMenu(event, layout);

  const bool hurriesBot = session_.botToPlay() && shortcutOf(event) != Shortcut::Undo &&
                          shortcutOf(event) != Shortcut::Redo;
  if (event.repeats > 0 && makesAMove(event) && !hurriesBot) {
    if (!event.pointer && !state_.refused) warn(kCountsOnce(session_.language()));
    return;
  }
  if (std::exchange(state_.refused, false)) state_.message.clear();
  if (handleLooking(event, layout)) return;
  if (state_.correcting) return handleCorrection(event);
  if (handleAnyTime(event, layout) || unseenFor_.count() > 0) return;
  if (session_.game().finished()) {
    handleEnd(event);
  } else if (session_.botToPlay()) {
    while (session_.botToPlay() && state_.overlay == Overlay::None && !isLearning()) stepBot();
  } else if (session_.othersToPlay()) {
    if (makesAMove(event))
      warn(text::describe(session_.language(), play::NotAllowed::NotTheirTurn));
  } else {
    state_.firstSeat.reset();
    // Enter brings a card of columns back, before it fills a cell that was out of view.
    if (event.key != Key::Enter || !hasColumns() || layout.shows(state_.seat)) handleTurn(event);
  }
}

void Controller::answerOverlay(const Event& event, const Layout& layout) {
  if (state_.overlay == Overlay::Help && turnHelpPage(event, layout)) return;
  if (event.repeats > 0) return;
  const Overlay question = std::exchange(state_.overlay, Overlay::None);
  state_.helpPage = 0;
  if (event.key != Key::Enter && shortcutOf(event) != Shortcut::Yes) return;
  if (question == Overlay::ConfirmZero) apply(play::Score{*state_.cursor});
  if (question == Overlay::ConfirmStrike) apply(play::Strike{*state_.cursor});
  if (question == Overlay::ConfirmUndo) apply(play::Undo{});
}

// A move that is refused leaves the menu open, with the reason.
void Controller::answerMenu(const Event& event, const Layout& layout) {
  if (event.repeats == 0 && std::exchange(state_.refused, false)) state_.message.clear();
  if (event.key == Key::Escape) return state_.menu.reset();
  const std::optional<MenuAction> action = answer(*state_.menu, event);
  if (!action) return;
  if (const auto* move = std::get_if<play::Move>(&*action)) return apply(*move);
  state_.menu.reset();
  if (const auto* page = std::get_if<MenuPage>(&*action)) return openMenu(*page);
  if (const auto* chosen = std::get_if<TurnToCorrect>(&*action)) return correct(chosen->turn);
  handle(std::get<Event>(*action), layout);
}

bool Controller::turnHelpPage(const Event& event, const Layout& layout) {
  const int step = boxStep(event, false) + cardStep(event, false);
  if (step == 0) return false;
  const auto last = static_cast<int>(
      rulesPages(session_.language(), session_.game().rules(), layout.display).size());
  state_.helpPage = std::clamp(std::min(state_.helpPage, last) + step, 0, last);
  return true;
}

// What changes nothing in the game, and so works in a correction too.
bool Controller::handleLooking(const Event& event, const Layout& layout) {
  const int step = boxStep(event, hasColumns());
  if (shortcutOf(event) == Shortcut::Help) {
    state_.overlay = Overlay::Help;
  } else if (shortcutOf(event) == Shortcut::Menu) {
    openMenu({});
  } else if (const auto turn = clickedTurn(event)) {
    correct(*turn);
  } else if (const auto column = clickedHeading(event)) {
    inform(session_.explainColumn(*column));
  } else if (const auto box = clickedLabel(event)) {
    goToRow(*box);
  } else if (step != 0 && layout.scrolls) {
    scrollRows(step);
  } else {
    return false;
  }
  return true;
}

bool Controller::handleAnyTime(const Event& event, const Layout& layout) {
  if (cardStep(event, hasColumns()) != 0) {
    scrollCards(event, layout);
    return true;
  }
  switch (shortcutOf(event)) {
    case Shortcut::Undo: undo(); return true;
    case Shortcut::Redo: apply(play::Redo{}); return true;
    case Shortcut::Correct: correct(session_.game().lastTurn().value_or(-1)); return true;
    default: return false;
  }
}

void Controller::handleCorrection(const Event& event) {
  if (const int step = cardStep(event, hasColumns()); step != 0) {
    return correct(std::clamp(*state_.correcting + step, 0, session_.game().turnCount() - 1));
  }
  handleDiceAndBoxes(event);
}

void Controller::handleEnd(const Event& event) {
  if (event.key == Key::Enter) done_ = AfterGame::Leave;
  if (isDaily(session_.match().setup())) return;
  if (shortcutOf(event) == Shortcut::No && event.repeats == 0) done_ = AfterGame::Rematch;
}

void Controller::handleTurn(const Event& event) {
  if (shortcutOf(event) == Shortcut::Roll) return roll();
  if (shortcutOf(event) == Shortcut::Hint) return showHint();
  handleDiceAndBoxes(event);
}

void Controller::handleDiceAndBoxes(const Event& event) {
  const bool real = session_.match().hasRealDice();
  if (event.digit() > 0) return real ? typeDie(event) : toggleDie(event);
  if (shortcutOf(event) == Shortcut::Strike) return toggleStriking();
  if (const auto cell = clickedCell(event)) return choose(*cell);
  if (const int step = boxStep(event, hasColumns()); step != 0 && state_.cursor) {
    return goToRow(cursorDown(state_, step).box);
  }
  if (const int step = columnStep(event, hasColumns()); step != 0 && state_.cursor) {
    return moveCursor(cursorAcross(session_.game().rules(), state_, step));
  }
  switch (event.key) {
    case Key::Backspace: return real ? eraseDie() : void();
    case Key::Escape:
      if (state_.striking && !state_.correcting) return toggleStriking();
      return real ? showTurn() : void();
    case Key::Enter: return state_.cursor ? choose(*state_.cursor) : refuse({Refusal::NotFiveDice});
    default: return;
  }
}

// Tab goes round the table, and the arrows stop at its ends.
void Controller::scrollCards(const Event& event, const Layout& layout) {
  const int places = session_.game().playerCount() - layout.seatsInView + 1;
  const Seat first = layout.firstSeat + cardStep(event, hasColumns());
  const bool goesRound = event.key == Key::Tab || event.key == Key::BackTab;
  state_.firstSeat = goesRound ? (first + places) % places : first;
}

// The cursor stops on filled cells too, or some lines could never be seen.
void Controller::scrollRows(int step) {
  const auto boxes = session_.game().rules().boxes();
  if (!state_.cursor) return goToRow(step < 0 ? boxes.front() : boxes.back());
  const auto place = std::find(boxes.begin(), boxes.end(), state_.cursor->box) - boxes.begin();
  goToRow(boxes[(place + std::ssize(boxes) + step) % std::ssize(boxes)]);
}

void Controller::goToRow(Box box) {
  state_.row = box;
  if (state_.cursor && !session_.botToPlay()) moveCursor({box, state_.cursor->column});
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

// The message line then says what the column takes, or why the cell is forbidden.
void Controller::moveCursor(Cell cell) {
  state_.cursor = cell;
  if (!session_.game().rules().hasOneFreeColumn() || state_.correcting) state_.message.clear();
  explainCursor();
}

void Controller::explainCursor() {
  if (!state_.cursor) return;
  const play::BoxChoice& choice = *state_.choiceAt(*state_.cursor);
  const bool needsNoDice = (state_.striking || state_.writes()) && choice.struck;
  if (choice.points || needsNoDice || otherTurnIn(session_.game(), state_, choice.cell)) return;
  refuse(choice.points.error());
}

void Controller::toggleStriking() {
  if (!state_.cursor) return refuse({Refusal::NotFiveDice});
  if (!state_.canStrike()) return warn(kNothingToStrike(session_.language()));
  state_.striking = !state_.striking;
  state_.message.clear();
}

void Controller::choose(Cell cell) {
  const play::BoxChoice* choice = state_.choiceAt(cell);
  if (choice == nullptr) return refuse({Refusal::NotFiveDice});
  if (const auto other = otherTurnIn(session_.game(), state_, cell)) {
    state_.cursor = cell;
    state_.menu = filledCellMenu(*other, session_, state_);
    return;
  }
  if (state_.writes() && !state_.striking) {
    state_.cursor = cell;
    return openMenu({MenuPage::Kind::Scores});
  }
  if (state_.correcting) {
    return apply(play::Correct{*state_.correcting, state_.dice, cell,
                               state_.striking ? Mark::Struck : Mark::Scored});
  }
  if (state_.striking) return apply(play::Strike{cell});
  if (choice->callable) return call(cell);
  const bool needsYes = choice->points ? choice->points->score == 0 : choice->struck.has_value();
  if (!needsYes) return apply(play::Score{cell});
  state_.cursor = cell;
  state_.overlay = choice->points ? Overlay::ConfirmZero : Overlay::ConfirmStrike;
}

void Controller::openMenu(const MenuPage& page) {
  if (page.kind == MenuPage::Kind::Scores) {
    if (!state_.cursor) state_ = withDice(state_, session_.match(), {});
    const play::BoxChoice& choice = *state_.choiceAt(state_.cursor.value());
    if (!choice.struck)
      return refuse(choice.points ? play::Refused{Refusal::NotFiveDice} : choice.points.error());
  }
  state_.menu = menuOf(page, session_, state_);
}

// The dice that were picked to be kept stay so.
void Controller::call(Cell cell) {
  const auto kept = state_.kept;
  apply(play::CallBox{cell});
  state_.kept = kept;
}

void Controller::showHint() {
  if (!state_.dice.isWholeRoll()) return refuse({Refusal::NotFiveDice});
  awaitsHint_ = session_.mustLearn();
  if (awaitsHint_) return;
  const auto given = session_.hint();
  if (!given) return refuse(given.error());
  state_.hint = given->options;
  inform(given->reason);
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

// Returns whether the game has changed: a key that was meant for the old one is then dropped.
bool Controller::followTable() {
  const Hand before = session_.game().hand();
  const int turns = session_.game().turnCount();
  const std::vector<play::Change> changes = session_.follow();
  if (session_.table()->hasRematch() && session_.table()->seat()) done_ = AfterGame::Rematch;
  if (changes.empty()) return false;
  const PlayState old = state_;
  showTurn();
  if (session_.game().turnCount() == turns && session_.game().hand() == before)
    state_.kept = old.kept;
  if (old.overlay == Overlay::Help) state_.overlay = old.overlay;
  state_.helpPage = old.helpPage;
  state_.menu = old.menu;
  inform(text::narrateLatest(session_.language(), session_.match().setup(), changes));
  return true;
}

// Keys are read between the steps, so that the game goes on, or can be left, meanwhile.
bool Controller::isLearning() const {
  return (awaitsHint_ || session_.botToPlay()) && state_.overlay == Overlay::None &&
         session_.mustLearn();
}

void Controller::stepLearning() {
  const double progress = session_.learnSome();
  if (progress < 1) {
    return inform(kLearningSoFar(session_.language(), static_cast<int>(100 * progress)));
  }
  inform({});
  if (awaitsHint_) showHint();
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
    inform(session_.narrate(play::Kept{state_.seat, keep->dice}));
  } else if (const auto* score = std::get_if<play::Score>(&*botMove_)) {
    state_.cursor = score->cell;
  } else if (const auto* strike = std::get_if<play::Strike>(&*botMove_)) {
    state_.cursor = strike->cell;
  } else {
    state_.cursor = std::get<play::CallBox>(*botMove_).cell;
  }
}

void Controller::apply(const play::Move& move) {
  const auto change = session_.apply(move);
  if (!change) return refuse(change.error());
  if (session_.table() != nullptr) {
    state_.menu.reset();
    followTable();
    return;
  }
  showTurn();
  // The dice show what was kept.
  if (std::holds_alternative<play::Kept>(*change)) return;
  if (std::string said = session_.narrate(*change); !said.empty()) inform(std::move(said));
}

void Controller::refuse(const play::Refused& refused) { warn(session_.describe(refused)); }

void Controller::warn(std::string message) {
  state_.message = std::move(message);
  state_.refused = true;
}

void Controller::inform(std::string message) {
  state_.message = std::move(message);
  state_.refused = false;
}

// After each change to the game.
void Controller::showTurn() {
  state_ = stateOfTurn(session_.match());
  botMove_.reset();
  awaitsHint_ = false;
  const auto barred =
      std::find_if(state_.choices.begin(), state_.choices.end(), play::needsExplaining);
  if (session_.botToPlay() || session_.othersToPlay()) {
    state_.cursor.reset();
  } else if (barred != state_.choices.end() && !state_.writes() &&
             session_.game().rules().hasOneFreeColumn()) {
    // A joker comes as a surprise, unlike a column's rule.
    refuse(barred->points.error());
  }

  // The same trouble interrupts the game once; the title bar goes on saying it.
  const std::string& news = session_.lastSave().news;
  if (news != std::exchange(lastNews_, news) && !news.empty()) state_.overlay = Overlay::SaveNews;
}

}  // namespace yams::cli
