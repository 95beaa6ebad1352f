// Records in files and folders. A file may hold several, and "FILE#2" then names its second.
// A game's id or link may stand for a file.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/record/check.hpp"
#include "native_cli/system/files.hpp"

namespace yams::cli {

struct RecordFile {
  Path path;
  std::string bytes;
  record::Report report;  // Says `not-found` where the file cannot be opened.
  bool embedded = false;  // It is in an export, a list, a page or a link: no place to save it.
};

using RecordVisitor = std::function<void(const RecordFile&)>;

// The file as one record. The report on any other file says what it is.
RecordFile checkFile(text::Language language, const Path& path);

// The one game at this path, in any kind of file. Throws a Failure unless its report holds a
// record; for a file of several games, the failure lists them.
RecordFile readRecord(text::Language language, const Path& path);

// Checks each game of a file in turn. What is wrong with a file as a whole comes last, as a report
// with no record.
void forEachGame(text::Language language, const Path& path, const RecordVisitor& visit);

// Checks each game of each file. A folder stands for the .json and .jsonl files in and under it, by
// name; one that has none gets a `not-found` report.
void forEachRecord(text::Language language, const std::vector<std::string>& paths,
                   const RecordVisitor& visit);

// How many files forEachRecord would open.
int countRecords(const std::vector<std::string>& paths);

// Those of the working folder, or the 200 newest of them, newest first.
std::vector<Path> newestJsonFiles();

// Says on standard error, as a Failure would, why the report has no record.
void tellWhyNoRecord(text::Language language, const RecordFile& file);

}  // namespace yams::cli
