#include "native_cli/cli/call.hpp"

#include <limits>

#include "core/base/parse.hpp"
#include "core/base/unicode.hpp"

namespace yams::cli {
namespace {

constexpr text::Phrase kNotInRange = text::tr("\"{0}\" is not a whole number from {1} to {2}.");

}  // namespace

std::optional<std::string> Call::text(const Option& option) const {
  const std::vector<std::string> values = texts(option);
  if (values.empty()) return std::nullopt;
  return values.back();
}

std::vector<std::string> Call::texts(const Option& option) const {
  return has(option) ? values_.at(option.name) : std::vector<std::string>{};
}

template <class Integer>
std::optional<Integer> Call::number(const Option& option, Integer least, Integer most) const {
  const auto given = text(option);
  if (!given) return std::nullopt;
  const auto value = parseInteger<Integer>(*given);
  if (!value || *value < least || *value > most) {
    reject(option, kNotInRange(language_, printable(*given), least, most));
  }
  return value;
}

std::optional<int> Call::integer(const Option& option, int least, int most) const {
  return number(option, least, most);
}

std::optional<std::uint64_t> Call::unsigned64(const Option& option) const {
  return number<std::uint64_t>(option, 0, std::numeric_limits<std::uint64_t>::max());
}

void Call::reject(const Option& option, std::string_view reason) const {
  throw Failure(Exit::BadInput, text::kLabelled(language_, option.name, reason));
}

}  // namespace yams::cli
