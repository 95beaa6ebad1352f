#include "native_cli/console/g2048/controller.hpp"

#include "core/text/g2048_session_text.hpp"
#include "core/text/g2048_text.hpp"

namespace yams::cli::g2048_console {
namespace {

using text::Phrase;

constexpr Phrase kSetAsideAs{"{0} The damaged file is now {1}",
                             "{0} Le fichier abîmé s'appelle maintenant {1}"};
constexpr Phrase kNoPrevious{"There is no previous game.", "Il n'y a pas de partie précédente."};
constexpr Phrase kPlayedElsewhere{"The game has gone on in another terminal.",
                                  "La partie a continué dans un autre terminal."};
constexpr Phrase kNotSaved{"The game is not saved: {0} ({1}).",
                           "La partie n'est pas enregistrée : {0} ({1})."};

Message messageOf(text::Language language, const g2048::Notice& notice, const Folder& folder) {
  const std::string words = text::describe(language, notice);
  if (notice.isDamage()) {
    return {kSetAsideAs(language, words, shellWord(folder.fileOf(notice.name))),
            Message::Kind::Damage};
  }
  const bool replaced = notice.kind == g2048::Notice::Kind::Replaced;
  return {words, replaced ? Message::Kind::Replaced : Message::Kind::Note};
}

}  // namespace

Controller::Controller(text::Language language, Folder folder, Seed seed)
    : language_(language),
      folder_(std::move(folder)),
      seed_(seed),
      session_(folder_.read(language), seed) {
  commit();
}

bool Controller::play(g2048::Direction direction) {
  followOtherConsoles();
  const bool moved = session_.play(direction).has_value();
  commit();
  return moved || refuse(game().over() ? text::k2048Over : text::k2048Blocked);
}

bool Controller::playHint() {
  const auto direction = hint();
  return direction ? play(*direction) : refuse(text::k2048Over);
}

bool Controller::undo() {
  followOtherConsoles();
  const bool undone = session_.undo().has_value();
  commit();
  return undone || refuse(text::k2048NothingToUndo);
}

bool Controller::resumePrevious() {
  followOtherConsoles();
  const bool resumed = session_.resumePrevious();
  commit();
  return resumed || refuse(kNoPrevious);
}

void Controller::replace(g2048::Game game) {
  followOtherConsoles();
  session_.replace(std::move(game));
  commit();
}

void Controller::resize(g2048::Size size, Seed seed) {
  followOtherConsoles();
  session_.resize(size, seed);
  commit();
}

std::optional<g2048::Direction> Controller::hint() {
  followOtherConsoles();
  if (!searcher_) searcher_ = std::make_unique<g2048::Searcher>();
  return searcher_->hint(game().board()).direction;
}

std::optional<std::string> Controller::savingProblem() const {
  if (session_.shelf().sealed()) return text::k2048Sealed(language_);
  if (!savingError_) return std::nullopt;
  return kNotSaved(language_, describe(language_, savingError_), shellWord(folder_.path()));
}

// Two terminals share one game. If each kept its own, the last to move would erase the other's.
void Controller::followOtherConsoles() {
  if (savingProblem()) return;
  std::optional<g2048::Shelf> stored = folder_.peek();
  if (!stored || stored->holdsSameAs(session_.shelf())) return;
  // A save that is gone or damaged is no reason to drop the sound game that is in memory.
  const std::string_view current = stored->read(g2048::kCurrentGame).value_or("");
  const auto game = g2048::readGame(current);
  if (!game && game.error().kind != g2048::SaveError::Kind::NewerVersion) return;
  if (game && current != session_.shelf().read(g2048::kCurrentGame)) {
    messages_.push_back({kPlayedElsewhere(language_)});
  }
  session_ = g2048::Session(std::move(*stored), nextSeed());
}

void Controller::commit() {
  savingError_ = folder_.store(session_.shelf());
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
