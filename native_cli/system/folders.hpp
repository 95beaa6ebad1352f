// Where the program keeps and finds things.
#pragma once

#include "core/text/phrase.hpp"
#include "native_cli/system/files.hpp"

namespace yams::cli {

// $XDG_DATA_HOME/yams. It may not exist yet.
Path dataFolder();

// $XDG_CACHE_HOME/yams, for what can be made again. It may not exist yet.
Path cacheFolder();

// ~/yams-pages, for the files that a browser is asked to show. It may not exist yet. It is in plain
// sight, since a browser installed as a snap can read neither hidden folders nor our /tmp.
Path openedPagesFolder();

// The folder that holds the running program.
Path programFolder();

// The page's folder, with index.html and the built dist/: $YAMS_WEB_DIR, else the one installed or
// built with this program. Throws a Failure where there is none.
Path pageFolder(text::Language language);

}  // namespace yams::cli
