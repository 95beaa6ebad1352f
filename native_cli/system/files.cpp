#include "native_cli/system/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/unicode.hpp"
#include "native_cli/system/descriptor.hpp"
#include "native_cli/system/entropy.hpp"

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

std::error_code writeDraft(const Path& draft, const Path& target, std::string_view bytes) {
  const Descriptor file(draft, O_WRONLY | O_CREAT | O_EXCL);
  if (!file.isOpen()) return lastError();
  if (struct stat old{}; stat(target.c_str(), &old) == 0) fchmod(file.number(), old.st_mode & 0777);
  if (const std::error_code error = writeAll(file, bytes)) return error;
  return fsync(file.number()) == 0 ? std::error_code{} : lastError();
}

int renameIfNew(const char* from, const char* to) {
  if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0) return 0;
  if (errno != EINVAL && errno != ENOSYS) return -1;
  // Network file systems lack that flag, but have links.
  return link(from, to) == 0 ? unlink(from) : -1;
}

// Writes a draft beside the target, then gives it the target's name in one step.
std::error_code publish(const Path& target, std::string_view bytes,
                        int (*move)(const char*, const char*)) {
  const Path folder = target.has_parent_path() ? target.parent_path() : ".";
  const Path draft = folder / fmt::format(".yams-{:016x}.tmp", secureRandom());
  std::error_code error = writeDraft(draft, target, bytes);
  if (!error && move(draft.c_str(), target.c_str()) != 0) error = lastError();
  if (error) {
    unlink(draft.c_str());
  } else if (const Descriptor entries(folder, O_RDONLY); entries.isOpen()) {
    fsync(entries.number());
  }
  return error;
}

}  // namespace

Result<std::string, std::error_code> readFile(const Path& path, std::size_t limit) {
  const Descriptor file = path == "-" ? Descriptor(dup(STDIN_FILENO)) : Descriptor(path, O_RDONLY);
  if (!file.isOpen()) return lastError();
  std::string bytes;
  std::array<char, 1 << 16> buffer;
  while (bytes.size() <= limit) {
    const std::size_t wanted = std::min(buffer.size(), limit + 1 - bytes.size());
    const ssize_t count = read(file.number(), buffer.data(), wanted);
    if (count == 0) break;
    if (count < 0 && errno != EINTR) return lastError();
    bytes.append(buffer.data(), std::max<ssize_t>(count, 0));
  }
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

std::string describe(text::Language language, std::error_code error) {
  const auto say = [&](text::Phrase phrase) { return phrase(language); };
  switch (error.value()) {
    case ENOENT: return say({"no such file or folder", "ce fichier ou dossier n'existe pas"});
    case EACCES:
    case EPERM: return say({"permission denied", "permission refusée"});
    case EISDIR: return say({"it is a folder", "c'est un dossier"});
    case ENOTDIR: return say({"its path goes through a file", "son chemin passe par un fichier"});
    case EEXIST: return say({"it already exists", "il existe déjà"});
    case ENOSPC:
    case EDQUOT: return say({"the disk is full", "le disque est plein"});
    case EFBIG: return say({"the file size limit is reached", "la taille limite est atteinte"});
    case EROFS: return say({"the disk is read-only", "le disque est en lecture seule"});
    case ENAMETOOLONG: return say({"its name is too long", "son nom est trop long"});
    case ELOOP: return say({"its links go round in a loop", "ses liens tournent en rond"});
    case EIO: return say({"the device has failed", "le périphérique est en panne"});
    case EPIPE: return say({"its reader has gone", "son lecteur est parti"});
    case EMFILE:
    case ENFILE: return say({"too many files are open", "trop de fichiers sont ouverts"});
    default: return error.message();
  }
}

Failure cannotWrite(text::Language language, const Path& path, std::error_code error) {
  constexpr text::Phrase kCannotWrite{"{0} cannot be written: {1}.",
                                      "Impossible d'écrire {0} : {1}."};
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
