// What a file is, among those that yams writes or that hold several games.
#pragma once

#include <string_view>

namespace yams::record {

enum class FileKind {
  Record,  // Or anything else: `check` says what is wrong with it.
  Export,  // The page's "Export all".
  List,    // Records in a JSON array, or one after another.
  Page,    // A game exported as HTML.
  Spreadsheet,
  Game2048,
  BestScores2048,
  History2048,
  Database,  // The server's.
  Rules,     // A rule set, right or wrong.
};

std::string_view idOf(FileKind kind);

// It looks at no more than a record's greatest size, so the start of a larger file is enough.
FileKind kindOf(std::string_view bytes);

constexpr bool holdsGames(FileKind kind) { return kind <= FileKind::Page; }

// What stands before the record, in base64, in an exported page.
inline constexpr std::string_view kPageRecordMark = "data-record=\"";

}  // namespace yams::record
