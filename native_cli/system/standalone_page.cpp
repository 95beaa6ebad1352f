#include "native_cli/system/standalone_page.hpp"

#include "core/base/unicode.hpp"
#include "native_cli/cli/failure.hpp"
#include "native_cli/system/base64.hpp"
#include "native_cli/system/checkout.hpp"
#include "native_cli/system/folders.hpp"

namespace yams::cli {
namespace {

constexpr std::size_t kLargestTemplate = std::size_t{16} << 20;

constexpr text::Phrase kNoTemplate =
    text::tr("{0} is missing or damaged. Build the page with `make`.");

bool fill(std::string& page, std::string_view placeholder, std::string_view value) {
  const std::size_t start = page.find(placeholder);
  if (start == std::string::npos) return false;
  page.replace(start, placeholder.size(), value);
  return true;
}

}  // namespace

std::string standalonePage(text::Language language, std::string_view recordBytes) {
  buildPageIfMissing(language);
  const Path path = pageFolder(language) / "dist/standalone.html";
  auto page = readFile(path, kLargestTemplate);
  if (page && fill(*page, "__YAMS_LANG__", idOf(language)) &&
      fill(*page, "__YAMS_RECORD_BASE64__", toBase64(recordBytes))) {
    return std::move(*page);
  }
  throw Failure(Exit::Failed, kNoTemplate(language, printable(path.native())));
}

}  // namespace yams::cli
