// The picture of a game under way, as a function of the game and of what the screen remembers.
#pragma once

#include "native_cli/console/full/layout.hpp"

namespace yams::cli {

struct Scene {
  const Session& session;
  const PlayState& state;
  const Layout& layout;

  text::Language language() const { return session.language(); }
  const Game& game() const { return session.game(); }
  const Rules& rules() const { return game().rules(); }
  bool hasColumns() const { return rules().columnCount() > 1; }
  bool showsRanking() const { return game().finished() && !state.correcting; }
  bool personToPlay() const {
    return !game().finished() && !session.botToPlay() && !session.othersToPlay();
  }
};

// A click on a card gives one of targets.hpp. Every other click is the key that it stands for.
void drawPlay(Canvas& canvas, const Scene& scene);

// Its parts.
void drawPanel(Canvas& canvas, const Scene& scene);
void drawCards(Canvas& canvas, const Scene& scene);
void drawKeyLine(Canvas& canvas, const Scene& scene);
void drawMenu(Canvas& canvas, const Scene& scene);
void drawOverlay(Canvas& canvas, const Scene& scene);

}  // namespace yams::cli
