#include "core/record/layout.hpp"

#include <nlohmann/json.hpp>

namespace yams::record {
namespace {

constexpr int kIndent = 2;

bool hasLineForEachItem(std::string_view key) {
  return key == "players" || key == "rounds" || key == "results" || key == "final_result" ||
         key == "boxes" || key == "columns";
}

void append(std::string& text, const Json& value, int depth, bool lineForEachItem) {
  if (!value.is_structured() || value.empty()) {
    text += toLine(value);
    return;
  }
  const auto gap = [&](int level) {
    if (lineForEachItem) return '\n' + std::string(kIndent * level, ' ');
    return std::string(value.is_object() ? " " : "");
  };
  text += value.is_object() ? '{' : '[';
  for (auto item = value.begin(); item != value.end(); ++item) {
    if (item != value.begin()) text += lineForEachItem || value.is_object() ? "," : ", ";
    text += gap(depth + 1);
    if (value.is_object()) text += '"' + item.key() + "\": ";
    append(text, *item, lineForEachItem ? depth + 1 : depth,
           value.is_object() && hasLineForEachItem(item.key()));
  }
  text += gap(depth) + (value.is_object() ? '}' : ']');
}

}  // namespace

std::string layOut(const Json& record) {
  std::string text;
  append(text, record, 0, true);
  return text + '\n';
}

}  // namespace yams::record
