// The commands of the plain console that are not moves, which core/play reads. Those of every
// language always work.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/game/match.hpp"
#include "core/text/phrase.hpp"

namespace yams::cli {

enum class LineCommand { Hint, Cards, Turns, Rematch, Help, Quit };

std::string_view firstWord(std::string_view line);

// The command that a line begins with, if any.
std::optional<LineCommand> commandIn(std::string_view line);

// Whether a line begins with a command or a move, as opposed to the answer to a question.
bool isForTheGame(std::string_view line);

// The same, less the moves of a turn, of which a script may have more than its game takes.
bool isForAFinishedGame(std::string_view line);

// Whether only the player at turn may type it.
bool isForATurn(std::string_view line);

// The moves and the commands that serve with these dice and these rules, one a line.
std::string commandsHelp(text::Language language, const Match& match);

}  // namespace yams::cli
