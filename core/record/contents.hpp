// The games in any file of ours: a record, an export of several, a list, or an exported page.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/record/check.hpp"
#include "core/record/file_kind.hpp"

namespace yams::record {

// For a file of several games. Each of them has a record's own limits.
inline constexpr std::size_t kMaxFileBytes = std::size_t{64} << 20;
inline constexpr std::size_t kMaxGames = 100'000;

// The value of `format` in the page's "Export all", and the highest that we read.
inline constexpr int kExportVersion = 1;

struct Contents {
  FileKind kind = FileKind::Record;
  std::vector<std::string> games = {};  // The bytes of each, for `check`.

  // On the file as a whole: `unreadable` where it gives no games, and `invalid` where it is cut
  // off after its whole ones.
  std::optional<Report> problem = std::nullopt;

  // The text of each rule set that an export holds beside its games, or in place of any.
  std::vector<std::string> rules = {};
};

// A front end's own library decodes the record in a page.
using Base64Decoder = std::optional<std::string> (*)(std::string_view text);

Contents readContents(std::string_view bytes, Base64Decoder fromBase64);

// The text of an "Export all" that holds these records. One that is not JSON goes in as a string.
std::string writeExport(const std::vector<std::string>& games);

}  // namespace yams::record
