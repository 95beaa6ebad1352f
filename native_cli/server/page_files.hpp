// The files of the page, and no other file of its folder: neither sources, packages nor dot files.
// Each is read and compressed once, and again when it changes on the disk.
#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <optional>

#include "native_cli/server/http/message.hpp"

namespace yams::server {

struct PageFile {
  std::string_view type;
  std::string digest;
  Bytes plain;
  Bytes gzipped;  // Null where it would gain nothing.
};

// Any thread may call it.
class PageFiles {
 public:
  explicit PageFiles(const std::filesystem::path& folder);

  // `name` is relative to the folder, as in "dist/app.js".
  std::optional<PageFile> find(std::string_view name);

 private:
  struct Loaded {
    PageFile file;
    std::filesystem::file_time_type changed;
  };

  const std::filesystem::path folder_;
  std::mutex mutex_;
  std::map<std::filesystem::path, Loaded> loaded_;
};

}  // namespace yams::server
