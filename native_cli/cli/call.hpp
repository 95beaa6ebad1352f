// The arguments that a command was called with. A value that does not fit throws a Failure that
// names the option.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "native_cli/cli/command.hpp"

namespace yams::cli {

class Call {
 public:
  using Values = std::map<std::string_view, std::vector<std::string>>;  // By option name.

  Call(text::Language language, Values values) : language_(language), values_(std::move(values)) {}

  text::Language language() const { return language_; }

  bool has(const Option& option) const { return values_.contains(option.name); }
  std::optional<std::string> text(const Option& option) const;
  std::vector<std::string> texts(const Option& option) const;
  std::optional<int> integer(const Option& option, int least, int most) const;
  std::optional<std::uint64_t> unsigned64(const Option& option) const;

  // Throws: "--dice: <reason>".
  [[noreturn]] void reject(const Option& option, std::string_view reason) const;

 private:
  template <class Integer>
  std::optional<Integer> number(const Option& option, Integer least, Integer most) const;

  text::Language language_;
  Values values_;
};

}  // namespace yams::cli
