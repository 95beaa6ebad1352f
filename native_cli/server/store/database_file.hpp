// The database as a file: its schema, its permissions, and the ways to open it.
#pragma once

#include <filesystem>
#include <string>
#include <system_error>

#include "core/text/phrase.hpp"
#include "native_cli/cli/failure.hpp"
#include "native_cli/server/store/sqlite.hpp"

namespace yams::server {

inline constexpr int kSchemaVersion = 2;

// Ids are secrets, so a new file and the new folders above it are for their owner alone.
std::error_code createPrivateFile(const std::filesystem::path& path);

// The same for a database that all users can read, such as a restored backup. Access that was given
// to a group alone is left, since somebody chose it.
void closeToOtherUsers(text::Language language, const std::filesystem::path& path);

// Throws a Failure unless the file can be written, and is blank or has our schema.
void requireOurDatabase(text::Language language, const std::filesystem::path& path);

// These take an absolute path without links.

// Makes the file and the tables, or brings them up to date. It needs a little room on the disk.
sqlite::Database openForWriting(const std::filesystem::path& path);

// Needs no room, and changes nothing. A file that is absent or blank reads as an empty table.
sqlite::Database openWithoutWriting(const std::filesystem::path& path);

// The side files: SQLite keeps the latest commits in a log, which has an index.
std::filesystem::path logOf(const std::filesystem::path& path);
std::filesystem::path logIndexOf(const std::filesystem::path& path);

// "the disk is full", to go inside a sentence.
std::string describe(text::Language language, const sqlite::Error& error);

cli::Failure cannotUse(text::Language language, const std::filesystem::path& path,
                       const sqlite::Error& error);
cli::Failure cannotUse(text::Language language, const std::filesystem::path& path,
                       std::error_code error);

}  // namespace yams::server
