// The page at a game's link, with that game's title and description. A chat runs no script, so it
// builds its preview from these alone.
#pragma once

#include <mutex>
#include <optional>
#include <string_view>

#include "core/text/language.hpp"
#include "native_cli/server/page_files.hpp"
#include "native_cli/server/store/store.hpp"

namespace yams::server {

// Any thread may call it.
class LinkPreviews {
 public:
  explicit LinkPreviews(Store& store);

  // None where the game cannot be read. The plain page then asks for it, and says why.
  std::optional<PageFile> pageOf(const PageFile& page, std::string_view id, text::Language language,
                                 std::string_view origin);

 private:
  Cache::Value tagsOf(std::string_view id, text::Language language);

  Store& store_;
  Cache tags_;
  std::mutex verifying_;  // One record at a time, since a large one takes many times its size.
};

}  // namespace yams::server
