#include "core/rules/box_id.hpp"

#include <algorithm>

#include "core/base/unicode.hpp"
#include "core/rules/first_presets.hpp"

namespace yams {
namespace {

constexpr std::size_t kLongestNewId = 24;

std::string idFromWords(std::string_view label) {
  std::string id;
  while (!label.empty()) {
    const std::string_view word = label.substr(0, label.find_first_of(" -_"));
    if (const std::string plain = folded(word); isBoxId(plain)) {
      id += (id.empty() ? "" : "_") + plain;
    }
    label.remove_prefix(std::min(word.size() + 1, label.size()));
  }
  // A bare number would be taken for an upper box in a command.
  if (id.find_first_not_of("0123456789") == std::string::npos) id.insert(0, "box");
  return id.substr(0, kLongestNewId);
}

}  // namespace

bool isBoxId(std::string_view text) {
  return !text.empty() &&
         text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
}

bool isUpperBoxId(std::string_view text) {
  const auto box = yamsRules().boxWithId(text);
  return box && isUpper(*box);
}

std::string newBoxId(std::string_view label, std::span<const std::string> taken) {
  const std::string stem = idFromWords(label);
  std::string id = stem;
  for (int n = 2; isUpperBoxId(id) || std::find(taken.begin(), taken.end(), id) != taken.end();
       ++n) {
    id = stem + '_' + std::to_string(n);
  }
  return id;
}

}  // namespace yams
