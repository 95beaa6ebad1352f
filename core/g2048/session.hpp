// A player's games of 2048, as the console and the page both keep them.
//
// - Every move is saved, and the game resumes.
// - Each size has its own game, which waits while another size is played, and its own best score.
// - A game in progress that a new or a loaded one replaces is kept as the previous game.
// - A damaged save is set aside, never overwritten, and the best scores survive it.
// - Once a save of a newer format is met, nothing more is stored, so that its release finds it
// whole.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/g2048/best_scores.hpp"
#include "core/g2048/game.hpp"
#include "core/g2048/save.hpp"
#include "core/g2048/shelf.hpp"

namespace yams::g2048 {

// What became of a save, which the player must be told.
struct Notice {
  enum class Kind : std::uint8_t {
    DamagedGame,        // For the reason `error`. Its text is now the shelf's item `name`.
    DamagedBestScores,  // Likewise.
    NewerSave,          // Its version is in `error`. The shelf is now sealed.
    Replaced,           // A game with `score` is now the previous game.
    Waiting,            // A game of `size` waits.
  };

  Kind kind = Kind::DamagedGame;
  Size size = {};
  Points score = 0;
  SaveError error = {};
  std::string name = {};

  bool isDamage() const { return kind == Kind::DamagedGame || kind == Kind::DamagedBestScores; }
};

class Session {
 public:
  // Here and below, `seed` serves only where there is no game to resume.
  Session(Shelf shelf, Seed seed);

  const Game& game() const { return game_; }
  Points best() const { return best_.of(game_.size()); }
  bool hasPrevious() const;

  // As Game's.
  std::optional<Turn> play(Direction direction);
  std::optional<Direction> undo();

  void resize(Size size, Seed seed);

  // Goes on with a new or a loaded game, of any size.
  void replace(Game game);

  // Swaps with the previous game. False if there is none, or it is damaged.
  bool resumePrevious();

  const Shelf& shelf() const { return shelf_; }
  void markStored() { shelf_.markStored(); }

  std::vector<Notice> takeNotices() { return std::exchange(notices_, {}); }

 private:
  bool swapIn(std::string_view name);
  void readBest();
  std::optional<Game> readSave(std::string_view name);
  void refuse(std::string_view name, Notice::Kind kind, const SaveError& error);
  void enter(Size size, Seed seed);
  void save();

  Shelf shelf_;
  BestScores best_;
  Game game_;
  std::vector<Notice> notices_;
};

}  // namespace yams::g2048
