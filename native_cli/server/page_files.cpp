#include "native_cli/server/page_files.hpp"

#include <algorithm>
#include <array>

#define ZLIB_CONST
#include <zlib.h>

#include "native_cli/server/limits.hpp"
#include "native_cli/server/sha256.hpp"
#include "native_cli/system/files.hpp"

namespace yams::server {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxFileBytes = 16 * kMiB;

struct FileType {
  std::string_view extension;
  std::string_view type;
  bool servedAtTop;  // Scripts and JSON files at the top are the build's own.
};

constexpr std::array<FileType, 10> kFileTypes{{
    {".html", "text/html; charset=utf-8", true},
    {".webmanifest", "application/manifest+json", true},
    {".svg", "image/svg+xml", true},
    {".png", "image/png", true},
    {".ico", "image/x-icon", true},
    {".css", "text/css; charset=utf-8", false},
    {".js", "text/javascript; charset=utf-8", false},
    {".json", "application/json", false},
    {".wasm", "application/wasm", false},
    {".woff2", "font/woff2", false},
}};

FileType typeOf(const fs::path& name) {
  const auto* found = std::find_if(kFileTypes.begin(), kFileTypes.end(), [&](const FileType& type) {
    return type.extension == name.extension().native();
  });
  return found != kFileTypes.end() ? *found : FileType{"", "application/octet-stream", false};
}

bool belongsToPage(const fs::path& name) {
  const auto isHidden = [](const fs::path& part) { return part.native().starts_with('.'); };
  if (name.empty() || std::any_of(name.begin(), name.end(), isHidden)) return false;
  if (!name.has_parent_path()) return name == "sw.js" || typeOf(name).servedAtTop;
  const fs::path& folder = *name.begin();
  return folder == "dist" || folder == "icons";
}

// Null unless it is smaller than the bytes themselves.
Bytes gzip(std::string_view bytes) {
  constexpr int kGzipWindow = MAX_WBITS + 16;
  z_stream stream{};
  if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, kGzipWindow, MAX_MEM_LEVEL,
                   Z_DEFAULT_STRATEGY) != Z_OK) {
    return nullptr;
  }
  const std::unique_ptr<z_stream, int (*)(z_stream*)> end(&stream, deflateEnd);
  std::string packed(bytes.size(), '\0');
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_in = stream.avail_out = bytes.size();
  if (deflate(&stream, Z_FINISH) != Z_STREAM_END) return nullptr;
  return share(packed.substr(0, stream.total_out));
}

std::optional<PageFile> load(const fs::path& path) {
  const auto bytes = cli::readFile(path, kMaxFileBytes);
  if (!bytes || bytes->size() > kMaxFileBytes) return std::nullopt;
  return PageFile{typeOf(path).type, sha256(*bytes), share(*bytes), gzip(*bytes)};
}

}  // namespace

PageFiles::PageFiles(const fs::path& folder) : folder_(fs::canonical(folder)) {}

std::optional<PageFile> PageFiles::find(std::string_view name) {
  if (!belongsToPage(name)) return std::nullopt;
  // Where the name is a link, what it leads to must belong to the page as well.
  std::error_code error;
  const fs::path path = fs::canonical(folder_ / name, error);
  if (!fs::is_regular_file(path, error) || !belongsToPage(path.lexically_relative(folder_))) {
    return std::nullopt;
  }
  const fs::file_time_type changed = fs::last_write_time(path, error);
  const std::uintmax_t size = fs::file_size(path, error);
  {
    const std::lock_guard lock(mutex_);
    const auto found = loaded_.find(path);
    if (found != loaded_.end() && found->second.changed == changed &&
        found->second.file.plain->size() == size) {
      return found->second.file;
    }
  }
  std::optional<PageFile> file = load(path);
  const std::lock_guard lock(mutex_);
  if (file) loaded_[path] = {*file, changed};
  return file;
}

}  // namespace yams::server
