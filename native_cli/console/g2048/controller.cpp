#include "native_cli/console/g2048/controller.hpp"

#include <algorithm>

#include "core/text/g2048_session_text.hpp"
#include "core/text/g2048_text.hpp"

namespace yams::cli::g2048_console {
namespace {

using text::Phrase;
using text::tr;

constexpr Phrase kSetAsideAs = tr("{0} The damaged file is now {1}");
constexpr Phrase kNoPrevious = tr("There is no previous game.");
constexpr Phrase kNotInHistory = tr("The history has no such game.");
constexpr Phrase kPlayedElsewhere = tr("The game has gone on in another terminal.");
constexpr Phrase k2048NotSaved = tr("The game is not saved: {0} ({1}).");

Message messageOf(text::Language language, const g2048::Notice& notice, const SaveFolder& folder) {
  const std::string words = text::describe(language, notice);
  if (notice.isDamage()) {
    return {kSetAsideAs(language, words, shellWord(folder.fileOf(notice.name))),
            Message::Kind::Damage};
  }
  const bool replaced = notice.kind == g2048::Notice::Kind::Replaced;
  return {words, replaced ? Message::Kind::Replaced : Message::Kind::Note};
}

}  // namespace

Controller::Controller(text::Language language, SaveFolder folder, Seed seed)
    : language_(language), folder_(std::move(folder)), seed_(seed) {
  const SaveFolderLock lock(folder_);
  session_ = g2048::Session(folder_.read(language), seed);
  commit();
}

// Terminals share one game. If each kept its own, the last to move would erase the other's.
template <class Change>
void Controller::transact(Change change) {
  const SaveFolderLock lock(folder_);
  follow();
  change();
  commit();
}

std::optional<g2048::Turn> Controller::play(g2048::Direction direction) {
  std::optional<g2048::Turn> turn;
  transact([&] { turn = session_.play(direction); });
  if (!turn) refuse(game().over() ? text::k2048Over : text::k2048Blocked);
  return turn;
}

bool Controller::playHint() {
  const auto direction = hint();
  return direction ? play(*direction).has_value() : refuse(text::k2048Over);
}

bool Controller::undo() {
  bool undone = false;
  transact([&] { undone = session_.undo().has_value(); });
  return undone || refuse(text::k2048NothingToUndo);
}

bool Controller::resumePrevious() {
  bool resumed = false;
  transact([&] { resumed = session_.resumePrevious(); });
  return resumed || refuse(kNoPrevious);
}

bool Controller::resume(std::size_t index) {
  if (index >= session_.history().size()) return refuse(kNotInHistory);
  const g2048::PastGame chosen = *session_.history()[index];
  bool resumed = false;
  transact([&] {
    // Another terminal may have changed the order.
    const auto games = session_.history();
    const auto isChosen = [&](const g2048::PastGame* game) { return *game == chosen; };
    const auto found = std::find_if(games.begin(), games.end(), isChosen);
    resumed = session_.resume(static_cast<std::size_t>(found - games.begin()));
  });
  return resumed || refuse(kNotInHistory);
}

void Controller::replace(g2048::Game game) {
  transact([&] { session_.replace(std::move(game)); });
}

void Controller::resize(g2048::Size size, Seed seed) {
  transact([&] { session_.resize(size, seed); });
}

void Controller::refresh() {
  const SaveFolderLock lock(folder_);
  follow();
}

std::optional<g2048::Direction> Controller::hint() {
  refresh();
  if (!searcher_) searcher_ = std::make_unique<g2048::Searcher>();
  return searcher_->hint(game().board()).direction;
}

std::optional<std::string> Controller::savingProblem() const {
  if (session_.store().isReadOnly()) return text::k2048NewerSaves(language_);
  if (!savingError_) return std::nullopt;
  return k2048NotSaved(language_, describe(language_, savingError_), shellWord(folder_.path()));
}

void Controller::follow() {
  std::optional<g2048::SaveStore> stored = folder_.tryRead(language_);
  if (stored && session_.follow(std::move(*stored))) {
    messages_.push_back({kPlayedElsewhere(language_)});
  }
}

void Controller::commit() {
  savingError_ = folder_.store(session_.changes());
  if (!savingError_) session_.markStored();
  for (const g2048::Notice& notice : session_.takeNotices()) {
    if (notice.kind == g2048::Notice::Kind::NewerSave) continue;  // savingProblem() tells of it.
    messages_.push_back(messageOf(language_, notice, folder_));
  }
}

bool Controller::refuse(const Phrase& reason) {
  messages_.push_back({reason(language_)});
  return false;
}

}  // namespace yams::cli::g2048_console
