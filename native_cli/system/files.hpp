// Reading and writing whole files.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <system_error>

#include "core/base/result.hpp"
#include "core/text/phrase.hpp"
#include "native_cli/cli/failure.hpp"

namespace yams::cli {

using Path = std::filesystem::path;

// At most `limit + 1` bytes: enough to know that a file or an endless stream is too large. The
// path "-" is standard input.
Result<std::string, std::error_code> readFile(const Path& path, std::size_t limit);

// The same, but it reads on up to `higherLimit` if `deservesMore` says so of the first bytes.
Result<std::string, std::error_code> readFile(const Path& path, std::size_t limit,
                                              bool (*deservesMore)(std::string_view start),
                                              std::size_t higherLimit);

// Whatever happens, the file holds either its old bytes or all of the new ones, and on success they
// are on the disk. A link is followed, and the file keeps its permissions.
[[nodiscard]] std::error_code writeFile(const Path& path, std::string_view bytes);

// The same for a file that must not exist yet; else std::errc::file_exists.
[[nodiscard]] std::error_code createFile(const Path& path, std::string_view bytes);

// Creates "game.json", or else "game-2.json" and so on: never over a file that is there.
Result<Path, std::error_code> createUnderFreeName(const Path& wanted, std::string_view bytes);

// "game.json" and "-old" give "game-old.json".
Path withSuffix(const Path& path, std::string_view suffix);

// Copies what a file holds to "game-old.json" or the like. Returns the sentence that says so.
Result<std::string, std::error_code> keepCopy(text::Language language, const Path& path,
                                              std::string_view bytes);

// Writes to a path that the user named, or throws a Failure. What the file held is kept in a copy,
// which is said on standard error, unless it is blank, the same, or `isOutdated` by the new bytes.
void writeUserFile(text::Language language, const Path& path, std::string_view bytes,
                   const std::function<bool(std::string_view old)>& isOutdated = {});

// "the disk is full", to go inside a sentence.
std::string describe(text::Language language, std::error_code error);

Failure cannotWrite(text::Language language, const Path& path, std::error_code error);

// The path as one word of a command that the user can copy, and safe to print.
std::string shellWord(const Path& path);

}  // namespace yams::cli
