// Any lines can be typed into the plain console. A refused one gets one line and changes nothing,
// nothing typed can drive the terminal, and what is saved is valid and resumes to the same game.
//
// The first byte picks the rules, the language and the dice; the rest of that line, the players.
#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "core/base/unicode.hpp"
#include "core/rules/first_presets.hpp"
#include "native_cli/console/file_names.hpp"
#include "native_cli/console/plain/game.hpp"
#include "native_cli/console/players.hpp"
#include "tests/support/memory_store.hpp"

namespace yams::cli {
namespace {

constexpr std::size_t kMostPlayers = 3;  // More would only slow the search.

void require(bool holds) {
  if (!holds) std::abort();
}

std::string_view takeLine(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

class CheckedDialogue final : public Dialogue {
 public:
  CheckedDialogue(std::string_view script, const test::MemoryStore& store)
      : script_(script), store_(store) {}

  std::optional<std::string> read(std::string_view) override {
    require(!refused_ || store_.record() == before_);
    if (script_.empty()) return std::nullopt;
    refused_ = false;
    before_ = store_.record();
    return std::string(trimmed(decode(takeLine(script_)).utf8));
  }

  std::optional<std::string> readIfAny(std::string_view, LineTest) override { return read(""); }

  void say(std::string_view result) override {
    require(!refused_);
    while (!result.empty()) {
      const std::string_view line = takeLine(result);
      require(line == printable(line));
    }
  }

  void warn(std::string_view message) override {
    require(!refused_ && !message.empty() && message == printable(message));
    refused_ = true;
  }

  bool confirmCommand(text::Language, std::string_view question) override {
    say(question);
    return script_.size() % 2 == 0;
  }

 private:
  std::string_view script_;
  const test::MemoryStore& store_;
  std::string before_;
  bool refused_ = false;
};

solver::Engine& engine() {
  static solver::Engine shared;
  return shared;
}

std::optional<Setup> setupOf(text::Language language, unsigned choice, std::string_view names) {
  auto players = playersIn(language, names);
  if (!players || players->size() > kMostPlayers) return std::nullopt;
  for (Player& player : *players) {
    if (player.bot == BotLevel::Champion) player.bot = BotLevel::Expert;  // It thinks for long.
  }
  Setup setup{firstPresets()[choice / 2 % firstPresets().size()], *players, choice, "fuzz",
              "2026-12-24"};
  if (choice % 2 == 1) setup.seed.reset();
  return play::whyUnplayable(setup) ? std::nullopt : std::optional(setup);
}

void fuzz(unsigned first, std::string_view script) {
  const auto language = first % 2 == 0 ? text::Language::English : text::Language::French;
  const std::optional<Setup> setup = setupOf(language, first / 2, takeLine(script));
  if (!setup) return;
  const std::string name = defaultFileName(*setup);
  require(name == printable(name));
  for (const char c : name) {
    require((c & 0x80) != 0 || (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '-' ||
            c == '.');
  }

  const Match match(*setup);
  test::MemoryStore store(match);
  Session session(language, match, store, engine());
  CheckedDialogue dialogue(script, store);
  playByLines(session, dialogue);

  require(store.record() == record::write(session.match()));
  const record::Report report = record::check(store.record());
  require(report.verdict == record::Verdict::Valid);
  require(record::write(record::replay(report)) == store.record());
}

}  // namespace
}  // namespace yams::cli

// Solving takes long under the sanitizers, and must not count as an input that hangs.
extern "C" int LLVMFuzzerInitialize(int*, char***) {
  setenv("NO_COLOR", "1", 1);
  for (const yams::Rules& rules : yams::firstPresets()) yams::cli::engine().worth(rules);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size > 0) yams::cli::fuzz(data[0], {reinterpret_cast<const char*>(data) + 1, size - 1});
  return 0;
}
