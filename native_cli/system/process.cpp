#include "native_cli/system/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

namespace yams::cli {

std::optional<pid_t> spawn(std::vector<std::string> words, Spawn how) {
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  if (how == Spawn::Detached) {
    posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  }
  posix_spawn_file_actions_adddup2(&streams, STDERR_FILENO, STDOUT_FILENO);

  pid_t child = 0;
  const int error =
      posix_spawnp(&child, arguments[0], &streams, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&streams);
  return error == 0 ? std::optional(child) : std::nullopt;
}

}  // namespace yams::cli
