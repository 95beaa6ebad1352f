#include "core/record/document.hpp"

#include <array>
#include <limits>
#include <utility>

#include <nlohmann/json.hpp>

#include "core/base/json.hpp"
#include "core/base/unicode.hpp"

namespace yams::record {
namespace {

constexpr std::size_t kBriefCharacters = 40;
constexpr int kNumberOverflow = 406;  // The id of nlohmann's exception.

template <class Number>
bool fitsInt(Number number) {
  using Limits = std::numeric_limits<int>;
  return static_cast<double>(number) >= Limits::min() &&
         static_cast<double>(number) <= Limits::max();
}

}  // namespace

// Receives nlohmann's SAX events, whose names it has to take.
class Document::Builder {
 public:
  Builder(Document& document, std::string_view json) : document_(document), json_(json) {}

  bool null() { return add(Kind::Null); }
  bool boolean(bool value) { return add(Kind::Boolean, store(value ? "true" : "false")); }
  bool number_integer(std::int64_t value) { return addInteger(value); }
  bool number_unsigned(std::uint64_t value) { return addInteger(value); }
  bool number_float(double, const std::string& text) { return add(Kind::Decimal, store(text)); }
  bool string(const std::string& text) { return add(Kind::String, store(text)); }
  static bool binary(const Json::binary_t&) { return false; }
  bool start_object(std::size_t) { return open(Kind::Object); }
  bool start_array(std::size_t) { return open(Kind::Array); }
  bool end_object() { return close(true); }
  bool end_array() { return close(true); }

  bool key(const std::string& text) {
    key_ = store(text);
    return true;
  }

  bool parse_error(std::size_t read, const std::string& token, const Json::exception& error) {
    if (read > json_.size()) return fail(SyntaxError::Kind::EarlyEnd, json_.size());
    // The parser stands after a string or a number that it did not expect, but on any other fault.
    const bool isNumber = token.find_first_not_of("+-.0123456789eE") == std::string::npos;
    const bool isString = token.size() > 1 && token.front() == '"' && token.back() == '"';
    const bool afterToken = (isNumber || isString) && json_.substr(0, read).ends_with(token);
    return fail(
        error.id == kNumberOverflow ? SyntaxError::Kind::HugeNumber : SyntaxError::Kind::Unexpected,
        read - (afterToken ? token.size() : 1));
  }

 private:
  struct Level {
    std::uint32_t node;
    std::uint32_t children;
  };

  std::uint32_t nodeCount() const { return static_cast<std::uint32_t>(document_.nodes_.size()); }

  Slice store(std::string_view text) {
    const Slice slice{static_cast<std::uint32_t>(document_.strings_.size()),
                      static_cast<std::uint32_t>(text.size())};
    document_.strings_ += text;
    return slice;
  }

  bool add(Kind kind, Slice text = {0, 0}, int integer = 0) {
    Level& level = levels_[depth_];
    document_.nodes_.push_back({.kind = kind,
                                .whole = true,
                                .parent = level.node,
                                .index = level.children++,
                                .end = nodeCount() + 1,
                                .integer = integer,
                                .key = std::exchange(key_, {}),
                                .text = text});
    return true;
  }

  template <class Integer>
  bool addInteger(Integer value) {
    return fitsInt(value) ? add(Kind::Integer, {}, static_cast<int>(value))
                          : add(Kind::Decimal, store(std::to_string(value)));
  }

  bool open(Kind kind) {
    if (depth_ == kMaxDepth) return fail(SyntaxError::Kind::TooDeep, 0);
    add(kind);
    levels_[++depth_] = {.node = nodeCount() - 1, .children = 0};
    return true;
  }

  bool close(bool whole) {
    Node& node = document_.nodes_[levels_[depth_--].node];
    node.end = nodeCount();
    node.whole = whole;
    return true;
  }

  bool fail(SyntaxError::Kind kind, std::size_t offset) {
    document_.error_ = SyntaxError{kind, offset};
    while (depth_ > 0) close(false);
    return false;
  }

  Document& document_;
  std::string_view json_;
  std::array<Level, kMaxDepth + 1> levels_{};
  int depth_ = 0;
  Slice key_;
};

Document::Document(std::string_view json) {
  // A value takes at least two bytes with its comma, so neither array ever has to move.
  nodes_.reserve(json.size() / 2 + kMaxDepth);
  strings_.reserve(json.size());
  Builder builder(*this, json);
  Json::sax_parse(json, &builder);
}

Value Document::root() const { return {empty() ? nullptr : this, 0}; }

std::string Document::pointerTo(Place place) const {
  if (place == Place{}) return {};
  const Node& node = nodes_[static_cast<std::uint32_t>(place)];
  std::string pointer = pointerTo(Place{node.parent}) + '/';
  if (nodes_[node.parent].kind == Kind::Array) return pointer + std::to_string(node.index);
  for (const char c : at(node.key)) {
    pointer += c == '~' ? "~0" : c == '/' ? "~1" : std::string(1, c);
  }
  return pointer;
}

int Value::size() const {
  int count = 0;
  for (Iterator child = begin(); child != end(); ++child) ++count;
  return count;
}

Value Value::member(std::string_view foldedKey) const {
  for (const Value child : *this) {
    if (folded(child.key()) == foldedKey) return child;
  }
  return missingMember();
}

bool Value::blank() const {
  if (isContainer()) return begin() == end();
  if (is(Kind::Boolean)) return text() == "false";
  return is(Kind::Null) || (is(Kind::String) && trimmed(text()).empty());
}

std::string Value::toText() const {
  if (is(Kind::Integer)) return std::to_string(integer());
  return exists() ? std::string(text()) : std::string();
}

std::string Value::brief() const {
  if (is(Kind::Null)) return "null";
  if (is(Kind::Object)) return "{…}";
  if (!is(Kind::Array)) return shortened(toText(), kBriefCharacters);
  std::string items;
  for (const Value item : *this) {
    items += (items.empty() ? "" : ", ") + item.brief();
    if (items.size() > kBriefCharacters) break;
  }
  return shortened('[' + items + ']', kBriefCharacters);
}

bool Value::sameAs(const Value& other) const {
  const auto isScalar = [](const Value& value) {
    return !value.isContainer() && !value.is(Kind::Null);
  };
  if (isScalar(*this) && isScalar(other)) return toText() == other.toText();
  if (kind() != other.kind() || size() != other.size()) return false;
  Iterator theirs = other.begin();
  for (const Value ours : *this) {
    if (ours.key() != (*theirs).key() || !ours.sameAs(*theirs)) return false;
    ++theirs;
  }
  return true;
}

}  // namespace yams::record
