#include "core/base/version.hpp"

namespace yams {

std::string_view version() { return YAMS_VERSION; }

}  // namespace yams
