// What can be read of a game.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace yams::server {

// A JSON path into a game's clean shape, such as "$.players"; empty for the upload itself.
struct Part {
  std::string path = {};

  bool isUpload() const { return path.empty(); }
};

// Where a large part lies within its column, so that it can be read again a block at a time.
struct Location {
  std::string id;
  Part part;
  std::size_t start;
  std::size_t size;
  std::vector<std::uint32_t> blockChecksums;
};

struct PartText {
  std::string bytes;
  std::optional<Location> location = std::nullopt;
};

enum class ReadFailure { UnknownGame, UnknownPart, Damaged };

}  // namespace yams::server
