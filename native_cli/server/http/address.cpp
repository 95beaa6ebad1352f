#include "native_cli/server/http/address.hpp"

#include <array>
#include <cstring>

#include <arpa/inet.h>

namespace yams::server {
namespace {

constexpr int kIpv4Offset = 12;
constexpr int kNetworkBytes = 8;

}  // namespace

Address::Address(const sockaddr& socket)
    : Address(socket.sa_family == AF_INET
                  ? Address(reinterpret_cast<const sockaddr_in&>(socket).sin_addr)
                  : Address(reinterpret_cast<const sockaddr_in6&>(socket).sin6_addr)) {}

Address::Address(in_addr address) {
  address_.s6_addr[kIpv4Offset - 2] = address_.s6_addr[kIpv4Offset - 1] = 0xff;
  std::memcpy(&address_.s6_addr[kIpv4Offset], &address, sizeof address);
}

std::optional<Address> Address::parse(std::string_view text) {
  const std::string terminated(text);
  if (in_addr v4{}; inet_pton(AF_INET, terminated.c_str(), &v4) == 1) return Address(v4);
  if (in6_addr v6{}; inet_pton(AF_INET6, terminated.c_str(), &v6) == 1) return Address(v6);
  return std::nullopt;
}

bool Address::isIpv4() const { return IN6_IS_ADDR_V4MAPPED(&address_); }

std::string Address::text() const {
  std::array<char, INET6_ADDRSTRLEN> text{};
  return isIpv4() ? inet_ntop(AF_INET, &address_.s6_addr[kIpv4Offset], text.data(), text.size())
                  : inet_ntop(AF_INET6, &address_, text.data(), text.size());
}

std::string Address::rateLimitKey() const {
  const auto* bytes = address_.s6_addr;
  return isIpv4() ? std::string(bytes + kIpv4Offset, bytes + sizeof address_)
                  : std::string(bytes, bytes + kNetworkBytes);
}

}  // namespace yams::server
