#include "native_cli/console/dialogue.hpp"

#include <array>
#include <cerrno>
#include <chrono>
#include <utility>

#include <unistd.h>

#include "core/base/unicode.hpp"
#include "core/text/typed_words.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

// The rest of a longer line is dropped, so that an endless one takes no memory.
constexpr std::size_t kLongestLine = 4096;

// A script may keep its end of the pipe open while it waits for the program to end.
constexpr std::chrono::seconds kLongestSilence{2};

constexpr text::Phrase kYesOrNo = text::tr("{0} [y/N]");

}  // namespace

bool StandardDialogue::refill() {
  while (!ended_) {
    const Interrupts::Input input = interrupts_.waitForInput();
    if (input == Interrupts::Input::NotYet) continue;
    std::array<char, kLongestLine> bytes;
    const ssize_t count =
        input == Interrupts::Input::Ready ? ::read(STDIN_FILENO, bytes.data(), bytes.size()) : 0;
    if (count > 0) {
      buffer_.append(bytes.data(), count);
      return true;
    }
    ended_ = count == 0 || (errno != EINTR && errno != EAGAIN);
  }
  return false;
}

std::optional<std::string> StandardDialogue::nextLine() {
  while (buffer_.find('\n') == std::string::npos) {
    if (buffer_.size() > kLongestLine) buffer_.resize(kLongestLine);
    if (refill()) continue;
    if (buffer_.empty()) return std::nullopt;
    buffer_ += '\n';
  }
  if (interrupts_.happened()) return std::nullopt;
  const std::size_t end = buffer_.find('\n');
  const std::string line = decode(std::string_view(buffer_).substr(0, end)).utf8;
  buffer_.erase(0, end + 1);
  return std::string(trimmed(line));
}

std::optional<std::string> StandardDialogue::read(std::string_view prompt) {
  if (unread_) return std::exchange(unread_, std::nullopt);
  const bool typed = isTerminal(Stream::Input);
  if (typed) print(prompt);
  // Nobody can follow a game whose output is lost.
  std::optional<std::string> line = flushOutput() ? std::nullopt : nextLine();
  if (typed && !line) printLine();
  return line;
}

std::optional<std::string> StandardDialogue::readIfAny(std::string_view invitation,
                                                       LineTest expected) {
  if (isTerminal(Stream::Input)) {
    say(invitation);
    std::optional<std::string> line = read("> ");
    return line == "" ? std::nullopt : line;
  }
  while (
      unread_ || !buffer_.empty() ||
      (!flushOutput() && interrupts_.waitForInput(kLongestSilence) == Interrupts::Input::Ready)) {
    std::optional<std::string> line = read("");
    if (line == "") continue;
    if (!line || expected(*line)) return line;
    unread(*line);
    break;
  }
  return std::nullopt;
}

bool StandardDialogue::awaitLine(std::chrono::milliseconds time) {
  flushOutput();
  return unread_ || ended_ || buffer_.find('\n') != std::string::npos ||
         interrupts_.waitForInput(time) != Interrupts::Input::NotYet;
}

void StandardDialogue::say(std::string_view result) { printLine(result); }

void StandardDialogue::warn(std::string_view message) { tell(message); }

std::optional<std::string> StandardDialogue::ask(std::string_view question) {
  if (!isTerminal(Stream::Input)) say(question);
  return read(std::string(question) + ' ');
}

bool StandardDialogue::confirm(text::Language language, std::string_view question) {
  return meansYes(ask(kYesOrNo(language, question)).value_or(""));
}

bool StandardDialogue::confirmCommand(text::Language language, std::string_view question) {
  if (isTerminal(Stream::Input)) return confirm(language, question);
  const std::optional<std::string> answer = ask(kYesOrNo(language, question));
  if (!answer) return !interrupted();
  if (meansYes(*answer) || meansNo(*answer)) return meansYes(*answer);
  unread(*answer);
  return true;
}

bool meansYes(std::string_view answer) {
  const std::string word = folded(text::englishWord(answer));
  return word == "y" || word == "yes";
}

bool meansNo(std::string_view answer) {
  const std::string word = folded(text::englishWord(answer));
  return word == "n" || word == "no";
}

}  // namespace yams::cli
