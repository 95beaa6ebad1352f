// A file's new bytes are written to a hidden draft beside it, which then takes its name in one
// step. A draft is locked while its writer lives, so one that is not locked was left by a killed
// program.
#pragma once

#include <filesystem>

#include "native_cli/system/descriptor.hpp"

namespace yams::cli {

struct Draft {
  std::filesystem::path path;
  Descriptor file;  // Not open where the draft could not be made, and errno then says why.
};

// The first draft that a program makes in a folder removes those that were left there.
Draft createDraft(const std::filesystem::path& folder);

}  // namespace yams::cli
