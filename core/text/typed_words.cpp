#include "core/text/typed_words.hpp"

#include <algorithm>
#include <array>

#include "core/base/unicode.hpp"
#include "core/play/words.hpp"
#include "core/text/game_text.hpp"

namespace yams::text {
namespace {

// Translators: every word that may be typed for this one, with spaces between.
constexpr std::array kTypedWords{
    trIn("typed words", "keep"),   trIn("typed words", "roll"),    trIn("typed words", "score"),
    trIn("typed words", "strike"), trIn("typed words", "call"),    trIn("typed words", "dice"),
    trIn("typed words", "write"),  trIn("typed words", "correct"), trIn("typed words", "give"),
    trIn("typed words", "swap"),   trIn("typed words", "erase"),   trIn("typed words", "rename"),
    trIn("typed words", "join"),   trIn("typed words", "leave"),   trIn("typed words", "skip"),
    trIn("typed words", "back"),   trIn("typed words", "finish"),  trIn("typed words", "undo"),
    trIn("typed words", "redo"),   trIn("typed words", "hint"),    trIn("typed words", "cards"),
    trIn("typed words", "turns"),  trIn("typed words", "rematch"), trIn("typed words", "help"),
    trIn("typed words", "quit"),   trIn("typed words", "start"),   trIn("typed words", "remove"),
    trIn("typed words", "yes"),    trIn("typed words", "no")};

bool listsWord(std::string_view words, const std::string& key) {
  while (!words.empty()) {
    if (folded(play::takeWord(words)) == key) return true;
  }
  return false;
}

// Takes a box's name off the front of the text, if one is there that the rules would not find.
std::optional<Box> takeTranslatedBox(const Rules& rules, std::string_view& text) {
  for (std::string_view rest = text; !rest.empty();) {
    play::takeWord(rest);
    const std::string_view words = trimmed(text.substr(0, text.size() - rest.size()));
    const std::string_view name = words.substr(0, words.find('@'));
    if (findBox(rules, name) || name.size() > kLongestName) break;
    for (const Language language : kLanguages) {
      for (const Box box : rules.boxes()) {
        if (folded(labelOfId(language, idOf(rules, box))) != folded(name)) continue;
        text.remove_prefix(name.size());
        return box;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::string_view englishWord(std::string_view typed) {
  const std::string key = folded(typed);
  if (key.empty() || play::verbNamed(typed)) return typed;
  for (const Language language : kLanguages) {
    for (const Phrase& word : kTypedWords) {
      if (listsWord(word.in(language), key)) return word.in(Language::English);
    }
  }
  return typed;
}

std::string englishLine(const Rules& rules, std::string_view typed) {
  constexpr std::size_t kLongestWithBoxes = 300;
  const std::string_view word = play::takeWord(typed);
  std::string line(englishWord(word));
  const std::optional<play::Verb> verb = play::verbNamed(line);
  const bool namesBoxes = verb >= play::Verb::Score && verb <= play::Verb::Erase;
  if (!namesBoxes || typed.size() > kLongestWithBoxes)
    return typed.empty() ? line : line + ' ' + std::string(typed);
  while (!typed.empty()) {
    const std::optional<Box> box = takeTranslatedBox(rules, typed);
    line += ' ' + (box ? idOf(rules, *box) : "");
    line += play::takeWord(typed);
  }
  return line;
}

}  // namespace yams::text
