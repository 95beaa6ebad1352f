#include "native_cli/system/browser.hpp"

#include <chrono>
#include <optional>
#include <sstream>
#include <thread>
#include <vector>

#include <sys/wait.h>
#include <wordexp.h>

#include "native_cli/system/environment.hpp"
#include "native_cli/system/process.hpp"

namespace yams::cli {
namespace {

using namespace std::chrono_literals;
using Words = std::vector<std::string>;

// A browser that was not running yet does not return. One that fails does so at once.
constexpr auto kTimeToFail = 2s;

bool starts(Words words) {
  const std::optional<pid_t> child = spawn(std::move(words), Spawn::Detached);
  if (!child) return false;
  const auto deadline = std::chrono::steady_clock::now() + kTimeToFail;
  while (std::chrono::steady_clock::now() < deadline) {
    if (int status = 0; waitpid(*child, &status, WNOHANG) == *child) return status == 0;
    std::this_thread::sleep_for(10ms);
  }
  return true;
}

// As a shell would split it. Empty where it is malformed.
Words wordsOf(const std::string& command) {
  wordexp_t split{};
  if (wordexp(command.c_str(), &split, WRDE_NOCMD) != 0) return {};
  Words words(split.we_wordv, split.we_wordv + split.we_wordc);
  wordfree(&split);
  return words;
}

// By convention $BROWSER lists commands between colons, in which "%s" stands for the address.
std::vector<Words> candidates(const Path& file) {
  std::vector<Words> commands;
  std::istringstream list{std::string(environment("BROWSER"))};
  for (std::string command; std::getline(list, command, ':');) {
    Words words = wordsOf(command);
    if (words.empty()) continue;
    if (command.find("%s") == std::string::npos) words.emplace_back("%s");
    for (std::string& word : words) {
      if (const std::size_t at = word.find("%s"); at != std::string::npos)
        word.replace(at, 2, file);
    }
    commands.push_back(std::move(words));
  }
  for (const char* opener : {"xdg-open", "wslview"}) commands.push_back({opener, file});
  return commands;
}

}  // namespace

bool openInBrowser(const Path& file) {
  for (Words& command : candidates(file)) {
    if (starts(std::move(command))) return true;
  }
  return false;
}

}  // namespace yams::cli
