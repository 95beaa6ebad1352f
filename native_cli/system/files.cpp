#include "native_cli/system/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/unicode.hpp"
#include "core/record/contents.hpp"
#include "native_cli/system/descriptor.hpp"
#include "native_cli/system/drafts.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

namespace fs = std::filesystem;

std::error_code writeAll(const Descriptor& file, std::string_view bytes) {
  if (!file.isOpen()) return lastError();
  while (!bytes.empty()) {
    const ssize_t written = write(file.number(), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return lastError();
    bytes.remove_prefix(std::max<ssize_t>(written, 0));
  }
  return {};
}

std::error_code writeDraft(const Descriptor& file, const Path& target, std::string_view bytes) {
  if (struct stat old{}; stat(target.c_str(), &old) == 0) fchmod(file.number(), old.st_mode & 0777);
  if (const std::error_code error = writeAll(file, bytes)) return error;
  return fsync(file.number()) == 0 ? std::error_code{} : lastError();
}

int renameIfNew(const char* from, const char* to) {
  if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0) return 0;
  if (errno != EINVAL && errno != ENOSYS && errno != ENOTSUP) return -1;
  // Network and FUSE file systems lack that flag, and FAT has no links either. All of them let an
  // empty file claim the name.
  if (!Descriptor(to, O_WRONLY | O_CREAT | O_EXCL).isOpen()) return -1;
  if (std::rename(from, to) == 0) return 0;
  const int error = errno;
  unlink(to);
  errno = error;
  return -1;
}

// Writes a draft beside the target, then gives it the target's name in one step.
std::error_code publish(const Path& target, std::string_view bytes,
                        int (*move)(const char*, const char*)) {
  const Path folder = target.has_parent_path() ? target.parent_path() : ".";
  const Draft draft = createDraft(folder);
  if (!draft.file.isOpen()) return lastError();
  std::error_code error = writeDraft(draft.file, target, bytes);
  if (!error && move(draft.path.c_str(), target.c_str()) != 0) error = lastError();
  if (error) {
    unlink(draft.path.c_str());
  } else if (const Descriptor entries(folder, O_RDONLY); entries.isOpen()) {
    fsync(entries.number());
  }
  return error;
}

std::error_code readUpTo(const Descriptor& file, std::size_t limit, std::string& bytes) {
  std::array<char, 1 << 16> buffer;
  while (bytes.size() <= limit) {
    const std::size_t wanted = std::min(buffer.size(), limit + 1 - bytes.size());
    const ssize_t count = read(file.number(), buffer.data(), wanted);
    if (count == 0) break;
    if (count < 0 && errno != EINTR) return lastError();
    bytes.append(buffer.data(), std::max<ssize_t>(count, 0));
  }
  return {};
}

// What writing to this path would replace. A device, a pipe and standard output lose nothing.
Result<std::string, std::error_code> bytesToReplace(const Path& path) {
  std::error_code unknown;
  if (path == "/dev/stdout" || !fs::is_regular_file(path, unknown)) return std::string();
  if (access(path.c_str(), W_OK) != 0) return lastError();
  auto bytes = readFile(path, record::kMaxFileBytes);
  // A database's latest games may be in its journal, so a copy of the one file is not enough.
  if (bytes && (bytes->size() > record::kMaxFileBytes ||
                record::kindOf(*bytes) == record::FileKind::Database)) {
    return std::make_error_code(std::errc::file_exists);
  }
  return bytes;
}

}  // namespace

Result<std::string, std::error_code> readFile(const Path& path, std::size_t limit) {
  return readFile(
      path, limit, [](std::string_view) { return false; }, limit);
}

Result<std::string, std::error_code> readFile(const Path& path, std::size_t limit,
                                              bool (*deservesMore)(std::string_view start),
                                              std::size_t higherLimit) {
  const Descriptor file = path == "-" ? Descriptor(dup(STDIN_FILENO)) : Descriptor(path, O_RDONLY);
  if (!file.isOpen()) return lastError();
  std::string bytes;
  std::error_code error = readUpTo(file, limit, bytes);
  if (!error && bytes.size() > limit && deservesMore(bytes)) {
    error = readUpTo(file, higherLimit, bytes);
  }
  if (error) return error;
  return bytes;
}

std::error_code writeFile(const Path& path, std::string_view bytes) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (status.type() == fs::file_type::not_found) {
    const Path link = fs::read_symlink(path, error);
    return error ? publish(path, bytes, std::rename) : writeFile(path.parent_path() / link, bytes);
  }
  if (error) return error;
  // A file that the shell has opened for us may hold more than our bytes.
  if (path == "/dev/stdout") return writeAll(Descriptor(dup(STDOUT_FILENO)), bytes);
  // A device or a pipe must be written to, not replaced.
  if (!fs::is_regular_file(status)) return writeAll(Descriptor(path, O_WRONLY), bytes);
  if (access(path.c_str(), W_OK) != 0) return lastError();
  const Path target = fs::canonical(path, error);
  return error ? error : publish(target, bytes, std::rename);
}

std::error_code createFile(const Path& path, std::string_view bytes) {
  return publish(path, bytes, renameIfNew);
}

Result<Path, std::error_code> createUnderFreeName(const Path& wanted, std::string_view bytes) {
  for (int number = 1;; ++number) {
    Path path = number == 1 ? wanted : withSuffix(wanted, fmt::format("-{}", number));
    // Only creating settles a race for the name; looking first spares a write for each name taken.
    if (std::error_code unknown; fs::exists(path, unknown)) continue;
    const std::error_code error = createFile(path, bytes);
    if (!error) return path;
    if (error != std::errc::file_exists) return error;
  }
}

Path withSuffix(const Path& path, std::string_view suffix) {
  return path.parent_path() /
         fmt::format("{}{}{}", path.stem().native(), suffix, path.extension().native());
}

Result<std::string, std::error_code> keepCopy(text::Language language, const Path& path,
                                              std::string_view bytes) {
  constexpr text::Phrase kCopyKept = text::tr("What {0} held before is kept in {1}.");
  const auto copy = createUnderFreeName(withSuffix(path, "-old"), bytes);
  if (!copy) return copy.error();
  return kCopyKept(language, shellWord(path), shellWord(*copy));
}

void writeUserFile(text::Language language, const Path& path, std::string_view bytes,
                   const std::function<bool(std::string_view old)>& isOutdated) {
  const auto old = bytesToReplace(path);
  if (!old) throw cannotWrite(language, path, old.error());
  if (!trimmed(*old).empty() && *old != bytes && !(isOutdated && isOutdated(*old))) {
    const auto news = keepCopy(language, path, *old);
    if (!news) throw cannotWrite(language, path, news.error());
    tell(*news);
  }
  if (const std::error_code error = writeFile(path, bytes))
    throw cannotWrite(language, path, error);
}

std::string describe(text::Language language, std::error_code error) {
  const auto say = [&](text::Phrase phrase) { return phrase(language); };
  switch (error.value()) {
    case ENOENT: return say(text::tr("no such file or folder"));
    case EACCES:
    case EPERM: return say(text::tr("permission denied"));
    case EISDIR: return say(text::tr("it is a folder"));
    case ENOTDIR: return say(text::tr("its path goes through a file"));
    case EEXIST: return say(text::tr("it already exists"));
    case ENOSPC:
    case EDQUOT: return say(text::tr("the disk is full"));
    case EFBIG: return say(text::tr("the file size limit is reached"));
    case EROFS: return say(text::tr("the disk is read-only"));
    case ENAMETOOLONG: return say(text::tr("its name is too long"));
    case ELOOP: return say(text::tr("its links go round in a loop"));
    case EIO: return say(text::tr("the device has failed"));
    case EPIPE: return say(text::tr("its reader has gone"));
    case EMFILE:
    case ENFILE: return say(text::tr("too many files are open"));
    default: return error.message();
  }
}

Failure cannotWrite(text::Language language, const Path& path, std::error_code error) {
  constexpr text::Phrase kCannotWrite = text::tr("{0} cannot be written: {1}.");
  return {Exit::Failed,
          kCannotWrite(language, printable(path.native()), describe(language, error))};
}

std::string shellWord(const Path& path) {
  const bool looksLikeOption = path.native().starts_with('-') && path != "-";
  std::string word = printable((looksLikeOption ? "." / path : path).native());
  if (word.find_first_of(" !\"#$&'()*;<>?[\\]^`{|}~") == std::string::npos) return word;
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? "'\\''" : std::string(1, c);
  return quoted + '\'';
}

}  // namespace yams::cli
