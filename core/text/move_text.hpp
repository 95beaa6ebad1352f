// What both front ends say of a move: what it did, why it was refused, and what to ask first.
#pragma once

#include <optional>
#include <string>

#include "core/play/live_game.hpp"
#include "core/play/resume.hpp"
#include "core/text/phrase.hpp"

namespace yams::text {

// "Léa scores 25 in Full house." It is empty for dice that were entered, which speak for
// themselves.
std::string narrate(Language language, const Setup& setup, const play::Change& change);

// A one-line reason, safe to print. With the game, it names the turn in a correction's way.
std::string describe(Language language, const play::Refused& refused);
std::string describe(Language language, const Game& game, const play::Refused& refused);
std::string describe(Language language, const record::Report& report, play::ResumeError error);

// The question to ask before an undo that would discard somebody's dice, and none before another.
std::optional<std::string> undoQuestion(Language language, const play::LiveGame& live);

}  // namespace yams::text
