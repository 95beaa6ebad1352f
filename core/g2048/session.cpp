#include "core/g2048/session.hpp"

#include <algorithm>

namespace yams::g2048 {
namespace {

// These names are part of the stored format.
constexpr std::string_view kBestScoresItem = "best";
// A copy of the history's first game, which is all that a release without a history keeps.
constexpr std::string_view kPreviousGameItem = "previous";
// Where such a release leaves the game that it was going back to, if it is cut short.
constexpr std::string_view kNextGameItem = "next";

std::string waitingItem(Size size) { return "waiting-" + std::to_string(size.side()); }
std::string damagedItem(int number) { return "damaged-" + std::to_string(number); }

// Whether any move of `game` would be gone, if `successor` took its place.
bool isLostTo(const Game& game, const Game& successor) {
  return !game.moves().empty() && !PastGame::of(game).leadsTo(successor);
}

}  // namespace

template <class Content>
std::optional<Content> Session::readItem(std::string_view name,
                                         Result<Content, SaveError> (*read)(std::string_view),
                                         Notice::Kind damage) {
  const std::optional<std::string_view> text = store_.read(name);
  if (!text) return std::nullopt;
  Result<Content, SaveError> content = read(*text);
  if (content) return std::move(*content);
  if (store_.isReadOnly()) return std::nullopt;
  if (content.error().kind == SaveError::Kind::NewerVersion) {
    store_.makeReadOnly();
    notices_ = {{.kind = Notice::Kind::NewerSave, .error = content.error()}};
  } else {
    setAside(std::string(*text), damage, content.error());
    store_.remove(name);
  }
  return std::nullopt;
}

Session::Session(SaveStore stored, Seed seed)
    : store_(std::move(stored)),
      game_({}, seed),
      storedGame_(store_.read(kCurrentGameItem).value_or("")) {
  using Kind = Notice::Kind;
  best_ = readItem(kBestScoresItem, readBestScores, Kind::DamagedBestScores).value_or(BestScores());
  history_ = readItem(kHistoryItem, readHistory, Kind::DamagedHistory).value_or(History());
  if (std::optional<Game> saved = readSave(kCurrentGameItem)) {
    game_ = std::move(*saved);
    saveGame();
  } else {
    enter({}, seed);
  }
  adoptPreviousGame();
  if (std::optional<Game> next = readSave(kNextGameItem)) {
    replace(std::move(*next));
    store_.remove(kNextGameItem);
  }
}

std::vector<const PastGame*> Session::history() const {
  std::vector<const PastGame*> listed;
  for (const PastGame& past : history_.games()) {
    if (!past.leadsTo(game_)) listed.push_back(&past);
  }
  return listed;
}

std::optional<Turn> Session::play(Direction direction) {
  std::optional<Turn> turn = game_.play(direction);
  if (turn) saveGame();
  return turn;
}

std::optional<Direction> Session::undo() {
  const std::optional<Direction> undone = game_.undo();
  if (undone) saveGame();
  return undone;
}

void Session::resize(Size size, Seed seed) {
  if (size == game_.size()) return;
  if (!game_.moves().empty()) {
    store_.write(waitingItem(game_.size()), writeGame(game_));
    history_.forget(game_);
    if (!game_.over()) notices_.push_back({Notice::Kind::Waiting, game_.size()});
  }
  enter(size, seed);
  saveHistory();
}

void Session::replace(Game game) {
  resize(game.size(), game.seed());
  if (isLostTo(game_, game)) {
    history_.add(game_);
    notices_.push_back({Notice::Kind::Replaced, game_.size(), game_.score()});
  }
  game_ = std::move(game);
  for (const PastGame& dropped : history_.trim()) {
    if (dropped.leadsTo(game_)) continue;
    notices_.push_back({Notice::Kind::Dropped, dropped.size, dropped.score});
  }
  saveHistory();
  saveGame();
}

bool Session::resume(std::size_t index) {
  const std::vector<const PastGame*> listed = history();
  if (index >= listed.size()) return false;
  const PastGame past = *listed[index];
  Result<Game, SaveError> game = readGame(writePastGame(past));
  if (!game) {
    setAside(writePastGame(past), Notice::Kind::DamagedGame, game.error());
    history_.remove(past);
    saveHistory();
    return false;
  }
  history_.add(*game);  // As the latest, it cannot be trimmed to make room for the current game.
  replace(std::move(*game));
  return true;
}

bool Session::follow(SaveStore stored) {
  if (store_.isReadOnly() || stored.holdsSameAs(store_)) return false;
  if (!changes().empty()) {
    keepGamesOf(stored);
    return false;
  }
  // A save that is gone or damaged is no reason to drop the sound game that is in memory.
  const auto theirs = readGame(stored.read(kCurrentGameItem).value_or(""));
  if (!theirs && theirs.error().kind != SaveError::Kind::NewerVersion) return false;
  const bool changed = theirs && PastGame::of(*theirs) != PastGame::of(game_);
  Session followed(std::move(stored), game_.seed());
  if (!theirs) followed.game_ = std::move(game_);
  *this = std::move(followed);
  following_ = true;
  return changed;
}

std::vector<SaveStore::Item> Session::changes() const {
  if (following_) return {};
  return store_.changes();
}

void Session::markStored() {
  if (following_) return;
  store_.markStored();
  storedGame_ = store_.read(kCurrentGameItem).value_or("");
}

std::optional<Game> Session::readSave(std::string_view name) {
  return readItem(name, readGame, Notice::Kind::DamagedGame);
}

void Session::setAside(std::string text, Notice::Kind damage, const SaveError& error) {
  int number = 1;
  while (store_.read(damagedItem(number))) ++number;
  store_.write(damagedItem(number), std::move(text));
  notices_.push_back({.kind = damage, .error = error, .name = damagedItem(number)});
}

// The history is stored with its next change, so that opening older saves rewrites none of them.
void Session::adoptPreviousGame() {
  const std::optional<std::string_view> text = store_.read(kPreviousGameItem);
  const auto isThatGame = [&](const PastGame& past) { return writePastGame(past) == text; };
  if (std::any_of(history_.games().begin(), history_.games().end(), isThatGame)) return;
  if (const std::optional<Game> previous = readSave(kPreviousGameItem)) history_.add(*previous);
}

// What could not be stored exists only here, so this session goes on. It will write over what
// another window has played meanwhile, which must then be in its history.
void Session::keepGamesOf(const SaveStore& stored) {
  const std::string_view text = stored.read(kCurrentGameItem).value_or("");
  if (text == storedGame_) return;
  storedGame_ = text;
  if (const auto theirs = readHistory(stored.read(kHistoryItem).value_or(""))) {
    history_.merge(*theirs);
  }
  if (const auto theirs = readGame(text); theirs && isLostTo(*theirs, game_)) history_.add(*theirs);
  saveHistory();
}

void Session::enter(Size size, Seed seed) {
  std::optional<Game> waiting = readSave(waitingItem(size));
  game_ = waiting ? std::move(*waiting) : Game(size, seed);
  store_.remove(waitingItem(size));
  saveGame();
}

void Session::saveGame() {
  following_ = false;
  if (game_.score() > best()) {
    best_.record(game_.size(), game_.score());
    store_.write(kBestScoresItem, writeBestScores(best_));
  }
  store_.write(kCurrentGameItem, writeGame(game_));
}

void Session::saveHistory() {
  following_ = false;
  if (history_.games().empty()) {
    store_.remove(kHistoryItem);
  } else {
    store_.write(kHistoryItem, writeHistory(history_));
  }
  if (const std::vector<const PastGame*> listed = history(); listed.empty()) {
    store_.remove(kPreviousGameItem);
  } else {
    store_.write(kPreviousGameItem, writePastGame(*listed.front()));
  }
}

}  // namespace yams::g2048
