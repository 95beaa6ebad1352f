// A conversation by lines.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/text/phrase.hpp"
#include "native_cli/console/interrupts.hpp"

namespace yams::cli {

class Dialogue {
 public:
  virtual ~Dialogue() = default;

  // The next line, trimmed and in UTF-8, or nothing at the end of input.
  virtual std::optional<std::string> read(std::string_view prompt) = 0;

  // A line that need not come. Somebody who types is first told `invitation`, and declines with an
  // empty line. A script declines with a line that is not `expected`, which is left unread, or by
  // falling silent.
  using LineTest = bool (*)(std::string_view line);
  virtual std::optional<std::string> readIfAny(std::string_view invitation, LineTest expected) = 0;

  // Whether a line, or the end of input, comes within this time.
  virtual bool awaitLine(std::chrono::milliseconds) { return true; }

  // Each ends the line.
  virtual void say(std::string_view result) = 0;
  virtual void warn(std::string_view message) = 0;

  // Asks whether to go on with the command just read. Anything but a yes is a no, except from a
  // script that does not answer, which meant its command.
  virtual bool confirmCommand(text::Language language, std::string_view question) = 0;

  // Whether a signal has ended it.
  virtual bool interrupted() const { return false; }
};

// On the standard streams. The prompt shows only where somebody types.
class StandardDialogue final : public Dialogue {
 public:
  explicit StandardDialogue(const Interrupts& interrupts) : interrupts_(interrupts) {}

  std::optional<std::string> read(std::string_view prompt) override;
  std::optional<std::string> readIfAny(std::string_view invitation, LineTest expected) override;
  bool awaitLine(std::chrono::milliseconds time) override;
  void say(std::string_view result) override;
  void warn(std::string_view message) override;
  bool confirmCommand(text::Language language, std::string_view question) override;
  bool interrupted() const override { return interrupts_.happened(); }

  // The same as read, but a script's output shows the question too.
  std::optional<std::string> ask(std::string_view question);

  // Anything but a yes is a no.
  bool confirm(text::Language language, std::string_view question);

  // Gives a line back, for the next read.
  void unread(std::string line) { unread_ = std::move(line); }

 private:
  std::optional<std::string> nextLine();
  bool refill();

  const Interrupts& interrupts_;
  std::string buffer_;
  std::optional<std::string> unread_;
  bool ended_ = false;
};

// In any language.
bool meansYes(std::string_view answer);
bool meansNo(std::string_view answer);

}  // namespace yams::cli
