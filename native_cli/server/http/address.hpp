#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <netinet/in.h>

namespace yams::server {

// A client's IP address.
class Address {
 public:
  explicit Address(const sockaddr& socket);
  static std::optional<Address> parse(std::string_view text);

  std::string text() const;

  // What one subscriber holds: an IPv4 address, or a whole /64 network in IPv6.
  std::string rateLimitKey() const;

 private:
  explicit Address(in6_addr address) : address_(address) {}
  explicit Address(in_addr address);

  bool isIpv4() const;

  in6_addr address_{};  // IPv4 is mapped to ::ffff:a.b.c.d.
};

}  // namespace yams::server
