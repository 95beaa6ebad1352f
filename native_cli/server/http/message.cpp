#include "native_cli/server/http/message.hpp"

#include <algorithm>

#include <strings.h>

#include "core/base/unicode.hpp"

namespace yams::server {

std::string_view Request::header(std::string_view name) const {
  const auto found = std::find_if(headers.rbegin(), headers.rend(), [&](const Header& header) {
    return equalIgnoringCase(header.name, name);
  });
  return found != headers.rend() ? trimmed(found->value) : "";
}

std::string_view Request::parameter(std::string_view name) const {
  const auto found = std::find_if(query.begin(), query.end(),
                                  [&](const Header& item) { return item.name == name; });
  return found != query.end() ? found->value : std::string_view();
}

bool Request::isForm() const {
  constexpr std::string_view kType = "multipart/form-data";
  return equalIgnoringCase(header("Content-Type").substr(0, kType.size()), kType);
}

bool equalIgnoringCase(std::string_view a, std::string_view b) {
  return a.size() == b.size() && strncasecmp(a.data(), b.data(), a.size()) == 0;
}

std::vector<std::string_view> itemsOf(std::string_view list, char separator) {
  std::vector<std::string_view> items;
  while (!list.empty()) {
    const std::string_view item = list.substr(0, list.find(separator));
    if (const std::string_view text = trimmed(item); !text.empty()) items.push_back(text);
    list.remove_prefix(std::min(item.size() + 1, list.size()));
  }
  return items;
}

}  // namespace yams::server
