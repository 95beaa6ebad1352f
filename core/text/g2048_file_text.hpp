// Why a file that was given to 2048 holds no game of it.
#pragma once

#include <string>
#include <string_view>

#include "core/g2048/save.hpp"
#include "core/text/phrase.hpp"

namespace yams::text {

// `error` is what readGame() made of `bytes`. For another of our files, it says what that file is
// and where it opens.
std::string describeRefusedFile(Language language, std::string_view bytes,
                                const g2048::SaveError& error);

}  // namespace yams::text
