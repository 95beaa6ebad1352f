// What a player can do in either console. Each action is on the disk when it returns.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "core/g2048/search.hpp"
#include "core/g2048/session.hpp"
#include "native_cli/console/g2048/save_folder.hpp"

namespace yams::cli::g2048_console {

struct Message {
  enum class Kind {
    Note,
    Replaced,  // Each console adds its way to bring the previous game back.
    Damage,
  };

  std::string text;
  Kind kind = Kind::Note;
};

class Controller {
 public:
  // `seed` starts the first game if none is saved, and the seeds of later games follow from it.
  Controller(text::Language language, SaveFolder folder, Seed seed);

  text::Language language() const { return language_; }
  const g2048::Session& session() const { return session_; }
  const g2048::Game& game() const { return session_.game(); }
  g2048::Points best() const { return session_.best(); }

  // Each of these says why when it does nothing.
  std::optional<g2048::Turn> play(g2048::Direction direction);
  bool playHint();
  bool undo();
  bool resumePrevious();
  // The game at `index` in the history, as the player last saw it.
  bool resume(std::size_t index);

  void replace(g2048::Game game);
  void startNew() { replace({game().size(), nextSeed()}); }
  void resize(g2048::Size size) { resize(size, nextSeed()); }
  void resize(g2048::Size size, Seed seed);

  // Takes up what other terminals have played.
  void refresh();

  // Nothing when the game is over.
  std::optional<g2048::Direction> hint();

  std::vector<Message> takeMessages() { return std::exchange(messages_, {}); }

  // Why the game is not on the disk, if it is not. The next action tries again.
  std::optional<std::string> savingProblem() const;

 private:
  Seed nextSeed() { return derive(seed_, ++seedsDrawn_); }
  template <class Change>
  void transact(Change change);
  void follow();
  void commit();
  bool refuse(const text::Phrase& reason);

  text::Language language_;
  SaveFolder folder_;
  Seed seed_;
  std::uint64_t seedsDrawn_ = 0;
  g2048::Session session_{{}, seed_};
  std::unique_ptr<g2048::Searcher> searcher_;  // Built for the first hint.
  std::vector<Message> messages_;
  std::error_code savingError_;
};

}  // namespace yams::cli::g2048_console
