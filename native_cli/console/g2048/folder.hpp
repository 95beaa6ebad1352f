// The shelf of 2048 as a folder, with the file NAME.json for each item.
#pragma once

#include <string_view>
#include <system_error>

#include "core/g2048/shelf.hpp"
#include "native_cli/system/files.hpp"

namespace yams::cli::g2048_console {

// Throws a Failure if the file cannot be read, or is far too large for a save.
std::string readSaveFile(text::Language language, const Path& path);

class Folder {
 public:
  explicit Folder(Path path) : path_(std::move(path)) {}

  const Path& path() const { return path_; }
  Path fileOf(std::string_view name) const;

  // Throws a Failure if a file cannot be read: playing on would overwrite it.
  g2048::Shelf read(text::Language language) const;

  // The same, or nothing if a file cannot be read.
  std::optional<g2048::Shelf> peek() const;

  // Each file changes in one step. It stops at the first failure.
  std::error_code store(const g2048::Shelf& shelf) const;

 private:
  Path path_;
};

}  // namespace yams::cli::g2048_console
