// A JSON text as one flat array of values. Unlike a parsed nlohmann::json, it keeps repeated keys
// and all that came before a syntax error, and it costs two allocations.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/record/claims.hpp"

namespace yams::record {

struct SyntaxError {
  enum class Kind { Unexpected, EarlyEnd, HugeNumber, TooDeep };

  Kind kind;
  std::size_t offset;  // Of the first byte that does not fit.
};

class Value;

class Document {
 public:
  // An Integer fits an int. Any other number is a Decimal, kept as text.
  enum class Kind : std::uint8_t { Null, Boolean, Integer, Decimal, String, Array, Object };

  explicit Document(std::string_view json);

  const std::optional<SyntaxError>& error() const { return error_; }
  bool empty() const { return nodes_.empty(); }
  Value root() const;

  // The JSON Pointer, with keys as the file spells them.
  std::string pointerTo(Place place) const;

 private:
  friend class Value;
  class Builder;

  struct Slice {
    std::uint32_t start = 0;
    std::uint32_t size = 0;
  };

  struct Node {
    Kind kind;
    bool whole;  // False for an array or object that the text's end cuts off.
    std::uint32_t parent;
    std::uint32_t index;  // Among its siblings.
    std::uint32_t end;    // The first node after it and its children.
    int integer;
    Slice key;
    Slice text;
  };

  std::string_view at(Slice slice) const { return {strings_.data() + slice.start, slice.size}; }

  std::vector<Node> nodes_;
  std::string strings_;
  std::optional<SyntaxError> error_;
};

// A value in a document, or a member that an object lacks. A range over its children.
class Value {
 public:
  using Kind = Document::Kind;

  class Iterator {
   public:
    Iterator(const Document* document, std::uint32_t node) : document_(document), node_(node) {}

    Value operator*() const { return {document_, node_}; }
    void operator++() { node_ = document_->nodes_[node_].end; }
    bool operator==(const Iterator&) const = default;

   private:
    const Document* document_;
    std::uint32_t node_;
  };

  Value() = default;

  // A member that this object lacks. It has the object's place, and is null.
  Value missingMember() const { return {nullptr, node_}; }
  bool exists() const { return document_ != nullptr; }

  Place place() const { return Place{node_}; }
  Kind kind() const { return exists() ? node().kind : Kind::Null; }
  bool is(Kind other) const { return kind() == other; }
  bool isContainer() const { return kind() >= Kind::Array; }
  bool whole() const { return !exists() || node().whole; }
  std::string_view key() const { return document_->at(node().key); }
  int integer() const { return node().integer; }

  // Of a String, a Decimal or a Boolean.
  std::string_view text() const { return document_->at(node().text); }

  Iterator begin() const { return {document_, node_ + 1}; }
  Iterator end() const { return {document_, exists() ? node().end : node_ + 1}; }
  int size() const;

  // The first member under this key, in any spelling. The key is given folded.
  Value member(std::string_view foldedKey) const;

  // Null, false, or an empty text, array or object: the ways in which programs write "none".
  bool blank() const;

  // Any scalar as text. Nothing for null or a container.
  std::string toText() const;

  // Enough of it for a message, and safe to print.
  std::string brief() const;

  // 25 is the same as "25".
  bool sameAs(const Value& other) const;

 private:
  friend class Document;

  Value(const Document* document, std::uint32_t node) : document_(document), node_(node) {}

  const Document::Node& node() const { return document_->nodes_[node_]; }

  const Document* document_ = nullptr;
  std::uint32_t node_ = 0;
};

}  // namespace yams::record
