// Records in files and folders.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/record/report.hpp"
#include "native_cli/system/files.hpp"

namespace yams::cli {

struct RecordFile {
  Path path;
  std::string bytes;
  record::Report report;  // Says `not-found` where the file cannot be opened.
};

RecordFile checkFile(text::Language language, const Path& path);

// The same, but throws a Failure unless the report holds a record.
RecordFile readRecord(text::Language language, const Path& path);

// Checks each file in turn, holding one at a time. A folder stands for the .json files in and under
// it, by name; one that has none gets a `not-found` report.
void forEachRecord(text::Language language, const std::vector<std::string>& paths,
                   const std::function<void(const RecordFile&)>& visit);

// How many visits forEachRecord would make.
int countRecords(const std::vector<std::string>& paths);

}  // namespace yams::cli
