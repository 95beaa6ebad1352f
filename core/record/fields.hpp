// Reads single fields in every form that has one meaning, and warns of each form that is not ours.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/record/document.hpp"
#include "core/record/findings.hpp"

namespace yams::record {

struct Key {
  std::string_view name;
  Code ifAmbiguous;  // The finding where it is given twice, with two values.
  int since = 1;     // The first record format to have it. In earlier ones it is an unknown key.
};

class FieldReader {
 public:
  explicit FieldReader(Findings& findings) : findings_(findings) {}

  // An object's members under these keys, in any spelling. Of a repeated key, the last counts.
  template <std::size_t kCount>
  std::array<Value, kCount> members(Value object, const Key (&keys)[kCount]) {
    std::array<Value, kCount> values;
    findMembers(object, keys, values);
    return values;
  }

  // The record's format, which says what keys there are.
  int format() const { return format_; }
  void setFormat(int version) { format_ = version; }

  Claim<int> integer(Value value);
  Claim<bool> flag(Value value);

  // Up to five dice, or exactly five.
  Claim<Dice> someDice(Value value);
  Claim<Dice> fiveDice(Value value);

  Claim<Box> box(Value value, const Rules& rules);

  // "full@5". The box alone will do where the card has one column.
  Claim<Cell> cell(Value value, const Rules& rules);

  void add(Finding finding) { findings_.add(std::move(finding)); }
  void warn(Code code, Value value, std::string_view right = {});

  // An error about a value that is absent or cannot be read.
  void reject(Code code, Value value, std::string_view key);

  // Whether a flag is true. One that is given and cannot be read is an error.
  bool isSet(Code code, Value value, std::string_view key);

  // One warning that lists the first few keys that the format does not have. To call last.
  void warnOfUnknownKeys();

  Findings& findings() { return findings_; }

 private:
  void findMembers(Value object, std::span<const Key> keys, std::span<Value> values);
  const Key* findKey(Value member, std::span<const Key> keys);

  Findings& findings_;
  int format_ = 1;
  std::vector<std::string> unknownKeys_;
  Place firstUnknownKey_{};
};

}  // namespace yams::record
