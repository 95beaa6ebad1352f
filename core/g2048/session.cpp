#include "core/g2048/session.hpp"

namespace yams::g2048 {
namespace {

// These names are part of the stored format.
constexpr std::string_view kBestScores = "best";
constexpr std::string_view kPreviousGame = "previous";

std::string waitingName(Size size) { return "waiting-" + std::to_string(size.side()); }
std::string damagedName(int number) { return "damaged-" + std::to_string(number); }

bool isInProgress(const Game& game) { return !game.moves().empty() && !game.over(); }

}  // namespace

Session::Session(Shelf shelf, Seed seed) : shelf_(std::move(shelf)), game_({}, seed) {
  readBest();
  if (std::optional<Game> saved = readSave(kCurrentGame)) {
    game_ = std::move(*saved);
    save();
  } else {
    enter({}, seed);
  }
  swapIn(kNextGame);  // It is there only if a swap was cut short.
}

bool Session::hasPrevious() const { return shelf_.read(kPreviousGame).has_value(); }

std::optional<Turn> Session::play(Direction direction) {
  std::optional<Turn> turn = game_.play(direction);
  if (turn) save();
  return turn;
}

std::optional<Direction> Session::undo() {
  const std::optional<Direction> undone = game_.undo();
  if (undone) save();
  return undone;
}

void Session::resize(Size size, Seed seed) {
  if (size == game_.size()) return;
  if (!game_.moves().empty()) shelf_.write(waitingName(game_.size()), writeGame(game_));
  if (isInProgress(game_)) notices_.push_back({Notice::Kind::Waiting, game_.size()});
  enter(size, seed);
}

void Session::replace(Game game) {
  resize(game.size(), game.seed());
  if (std::string old = writeGame(game_); isInProgress(game_) && old != writeGame(game)) {
    shelf_.write(kPreviousGame, std::move(old));
    notices_.push_back({Notice::Kind::Replaced, game_.size(), game_.score()});
  }
  game_ = std::move(game);
  save();
}

bool Session::resumePrevious() { return swapIn(kPreviousGame); }

bool Session::swapIn(std::string_view name) {
  std::optional<Game> saved = readSave(name);
  if (!saved) return false;
  shelf_.beginSwap();
  shelf_.remove(name);
  replace(std::move(*saved));
  return true;
}

void Session::readBest() {
  const std::optional<std::string_view> text = shelf_.read(kBestScores);
  if (!text) return;
  if (const auto scores = readBestScores(*text)) {
    best_ = *scores;
  } else {
    refuse(kBestScores, Notice::Kind::DamagedBestScores, scores.error());
  }
}

std::optional<Game> Session::readSave(std::string_view name) {
  const std::optional<std::string_view> text = shelf_.read(name);
  if (!text) return std::nullopt;
  Result<Game, SaveError> game = readGame(*text);
  if (game) return std::move(*game);
  refuse(name, Notice::Kind::DamagedGame, game.error());
  return std::nullopt;
}

void Session::refuse(std::string_view name, Notice::Kind kind, const SaveError& error) {
  if (shelf_.sealed()) return;
  if (error.kind == SaveError::Kind::NewerVersion) {
    shelf_.seal();
    notices_ = {{.kind = Notice::Kind::NewerSave, .error = error}};
    return;
  }
  int number = 1;
  while (shelf_.read(damagedName(number))) ++number;
  shelf_.write(damagedName(number), std::string(shelf_.read(name).value_or("")));
  shelf_.remove(name);
  notices_.push_back({.kind = kind, .error = error, .name = damagedName(number)});
}

void Session::enter(Size size, Seed seed) {
  std::optional<Game> waiting = readSave(waitingName(size));
  game_ = waiting ? std::move(*waiting) : Game(size, seed);
  shelf_.remove(waitingName(size));
  save();
}

void Session::save() {
  if (game_.score() > best()) {
    best_.record(game_.size(), game_.score());
    shelf_.write(kBestScores, writeBestScores(best_));
  }
  shelf_.write(kCurrentGame, writeGame(game_));
}

}  // namespace yams::g2048
