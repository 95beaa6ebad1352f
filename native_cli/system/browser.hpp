#pragma once

#include "native_cli/system/files.hpp"

namespace yams::cli {

// Hands a file to $BROWSER, else to the desktop's default browser. False where there is none.
bool openInBrowser(const Path& file);

}  // namespace yams::cli
