#include "native_cli/table/local_server.hpp"

#include <array>
#include <memory>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <sys/eventfd.h>

namespace yams::cli {
namespace {

constexpr const char* kLoopback = "127.0.0.1";

// That of the first network which is connected, or else the loopback.
std::string addressOnNetwork() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return kLoopback;
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owned(first, freeifaddrs);
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    const bool connected =
        (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK | IFF_POINTOPOINT)) == IFF_RUNNING;
    if (!connected || each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    return inet_ntop(AF_INET, &reinterpret_cast<sockaddr_in*>(each->ifa_addr)->sin_addr,
                     text.data(), text.size());
  }
  return kLoopback;
}

}  // namespace

LocalServer::LocalServer(const server::Settings& settings)
    : server_(settings), stop_(eventfd(0, EFD_CLOEXEC)) {
  const std::string authority = server_.authority();
  const std::string port = authority.substr(authority.rfind(':'));
  const bool listensEverywhere = authority == "0.0.0.0" + port || authority == "[::]" + port;
  ownAddress_ = "http://" + (listensEverywhere ? kLoopback + port : authority);
  address_ = "http://" + (listensEverywhere ? addressOnNetwork() + port : authority);
  thread_ = std::jthread([this] { server_.acceptUntil(stop_.number()); });
}

LocalServer::~LocalServer() { eventfd_write(stop_.number(), 1); }

bool LocalServer::isOpenToNetwork() const {
  return !address_.starts_with("http://127.") && !address_.starts_with("http://[::1]");
}

}  // namespace yams::cli
