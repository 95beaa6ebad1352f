// Where the program keeps and finds things.
#pragma once

#include "core/text/phrase.hpp"
#include "native_cli/system/files.hpp"

namespace yams::cli {

// $XDG_DATA_HOME/yams and $XDG_CACHE_HOME/yams. They may not exist yet.
Path dataFolder();
Path cacheFolder();

// The page's folder, with index.html and the built dist/: $YAMS_WEB_DIR, else the one installed or
// built with this program. Throws a Failure where there is none.
Path pageFolder(text::Language language);

}  // namespace yams::cli
