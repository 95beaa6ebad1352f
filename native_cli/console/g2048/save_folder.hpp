// The saves of 2048 as a folder, with the file NAME.json for each item.
#pragma once

#include <csignal>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "core/g2048/save_store.hpp"
#include "native_cli/system/descriptor.hpp"
#include "native_cli/system/files.hpp"

namespace yams::cli::g2048_console {

// Throws a Failure if the file cannot be read, or is far too large for that many games.
std::string readSaveFile(text::Language language, const Path& path, std::size_t games = 1);

class SaveFolder {
 public:
  explicit SaveFolder(Path path) : path_(std::move(path)) {}

  const Path& path() const { return path_; }
  Path fileOf(std::string_view name) const;

  // Throws a Failure if a file cannot be read: playing on would overwrite it.
  g2048::SaveStore read(text::Language language) const;

  // The same, or nothing if a file cannot be read.
  std::optional<g2048::SaveStore> tryRead(text::Language language) const;

  // Each file changes in one step. It stops at the first failure.
  std::error_code store(std::span<const g2048::SaveStore::Item> changes) const;

 private:
  Path path_;
};

// While it lives, no other terminal gets between reading the folder and storing in it. Ctrl-Z waits
// too, since a stopped game would keep the others waiting.
class SaveFolderLock {
 public:
  explicit SaveFolderLock(const SaveFolder& folder);
  ~SaveFolderLock();
  SaveFolderLock(const SaveFolderLock&) = delete;
  SaveFolderLock& operator=(const SaveFolderLock&) = delete;

 private:
  Descriptor folder_;
  sigset_t blockedBefore_{};
};

}  // namespace yams::cli::g2048_console
