#include "core/text/g2048_session_text.hpp"

#include "core/text/g2048_text.hpp"

namespace yams::text {
namespace {

constexpr Phrase kDamagedGame = tr("A saved game is damaged, and has been set aside. {0}");
constexpr Phrase kDamagedBestScores =
    tr("The file of best scores is damaged, and has been set aside. {0}");
constexpr Phrase kDamagedHistory =
    tr("The history of games is damaged, and has been set aside. {0}");
constexpr Phrase kDropped = tr("The history is full: an old {0}×{0} game (score {1}) has left it.");
constexpr Phrase kReplaced = tr("Your game (score {0}) is kept as the previous game.");
constexpr Phrase kWaiting = tr("Your {0}×{0} game waits for you at that size.");

}  // namespace

std::string outcomeOf(Language language, const g2048::Game& game) {
  if (!game.won()) return game.over() ? k2048Over(language) : "";
  return k2048Won(language) + ' ' + (game.over() ? k2048Over : k2048GoOn)(language);
}

std::string describe(Language language, const g2048::Notice& notice) {
  using Kind = g2048::Notice::Kind;
  switch (notice.kind) {
    case Kind::DamagedGame: return kDamagedGame(language, describe(language, notice.error));
    case Kind::DamagedBestScores:
      return kDamagedBestScores(language, describe(language, notice.error));
    case Kind::DamagedHistory: return kDamagedHistory(language, describe(language, notice.error));
    case Kind::NewerSave: return k2048NewerSaves(language);
    case Kind::Replaced: return kReplaced(language, notice.score);
    case Kind::Dropped: return kDropped(language, notice.size.side(), notice.score);
    case Kind::Waiting: return kWaiting(language, notice.size.side());
  }
  return {};
}

}  // namespace yams::text
