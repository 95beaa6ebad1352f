// Moved to save_store.hpp.
#pragma once

#include "core/g2048/save_store.hpp"

namespace yams::g2048 {

using Shelf = SaveStore;

}  // namespace yams::g2048
