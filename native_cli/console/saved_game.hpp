// Going on with a game from its record.
#pragma once

#include <optional>
#include <string>

#include "native_cli/console/save_file.hpp"

namespace yams::cli {

struct SavedGame {
  Path path;
  Match match;
  SaveFile::Content content;  // Worth keeping where writing the game again would drop something.
  bool embedded;              // It is part of another kind of file, which cannot take its saves.
};

// Throws a Failure unless the file holds a valid record that can be played on.
SavedGame openSavedGame(text::Language language, const Path& path);

// The unfinished game in the working folder that was played last.
std::optional<SavedGame> findUnfinishedGame(text::Language language);

// Its file, then on a second line its players and its round.
std::string describe(text::Language language, const SavedGame& saved);

}  // namespace yams::cli
