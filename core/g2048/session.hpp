// A player's games of 2048, as the console and the page both keep them.
//
// - Every move is saved, and the game resumes.
// - Each size has its own game, which waits while another size is played, and its own best score.
// - A game that another replaces goes to the history (see history.hpp), if it has any move.
// - Windows share one game. One that only follows another has nothing to store.
// - A damaged save is set aside, never overwritten, and the other saves survive it.
// - Once a save of a newer format is met, nothing more is stored, so that its release finds it
//   whole.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/g2048/best_scores.hpp"
#include "core/g2048/game.hpp"
#include "core/g2048/history.hpp"
#include "core/g2048/save.hpp"
#include "core/g2048/save_store.hpp"

namespace yams::g2048 {

// What became of a save, which the player must be told.
struct Notice {
  enum class Kind : std::uint8_t {
    DamagedGame,        // For the reason `error`. Its text is now the store's item `name`.
    DamagedBestScores,  // Likewise.
    DamagedHistory,     // Likewise.
    NewerSave,          // Its version is in `error`. The store is now read-only.
    Replaced,           // A game with `score` is now the previous game.
    Dropped,            // A game of `size` with `score` has left the history.
    Waiting,            // A game of `size` waits.
  };

  Kind kind = Kind::DamagedGame;
  Size size = {};
  Points score = 0;
  SaveError error = {};
  std::string name = {};

  bool isDamage() const { return !name.empty(); }
};

class Session {
 public:
  // Here and below, `seed` serves only where there is no game to resume.
  Session(SaveStore stored, Seed seed);

  const Game& game() const { return game_; }
  Points best() const { return best_.of(game_.size()); }

  // The games to go back to, the latest first. Valid until the next action.
  std::vector<const PastGame*> history() const;
  bool hasPrevious() const { return !history().empty(); }
  bool holdsBestScore(const PastGame& past) const {
    return past.score >= best_.of(past.size) && history_.isBestOfItsSize(past);
  }

  // As Game's.
  std::optional<Turn> play(Direction direction);
  std::optional<Direction> undo();

  void resize(Size size, Seed seed);

  // Goes on with a new or a loaded game, of any size.
  void replace(Game game);

  // Goes back to `history()[index]`. False if there is no such game, or it is damaged.
  bool resume(std::size_t index);
  bool resumePrevious() { return resume(0); }

  // Takes up what another window has stored. Call it before each action, which would otherwise
  // erase that window's moves. Returns whether the current game has changed.
  bool follow(SaveStore stored);

  const SaveStore& store() const { return store_; }

  // As SaveStore's, but what follow() would mend waits for the player's next action.
  std::vector<SaveStore::Item> changes() const;
  void markStored();

  std::vector<Notice> takeNotices() { return std::exchange(notices_, {}); }

 private:
  template <class Content>
  std::optional<Content> readItem(std::string_view name,
                                  Result<Content, SaveError> (*read)(std::string_view),
                                  Notice::Kind damage);
  std::optional<Game> readSave(std::string_view name);
  void setAside(std::string text, Notice::Kind damage, const SaveError& error);
  void adoptPreviousGame();
  void keepGamesOf(const SaveStore& stored);
  void enter(Size size, Seed seed);
  void saveGame();
  void saveHistory();

  SaveStore store_;
  BestScores best_;
  // A resumed game stays here, unlisted, so that no moment of storing has it nowhere.
  History history_;
  Game game_;
  std::vector<Notice> notices_;
  std::string storedGame_;  // The current game's text, as this session last knew it to be stored.
  bool following_ = false;
};

}  // namespace yams::g2048
