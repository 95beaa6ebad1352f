#include "native_cli/server/http/listener.hpp"

#include <array>
#include <chrono>
#include <memory>
#include <thread>

#include <netdb.h>
#include <poll.h>

#include "core/base/unicode.hpp"
#include "native_cli/cli/failure.hpp"
#include "native_cli/system/files.hpp"

namespace yams::server {
namespace {

using cli::Descriptor;
using cli::Exit;
using cli::Failure;
using text::Phrase;
using text::tr;

constexpr Phrase kBadHost = tr("\"{0}\" is not an address of this machine. See --host.");
constexpr Phrase kPortTaken = tr("Port {0} is already in use on {1}. Choose another with --port.");
constexpr Phrase kCannotListen = tr("Cannot listen on port {0} of {1}: {2}.");

constexpr int kSocketFlags = SOCK_NONBLOCK | SOCK_CLOEXEC;

Result<Descriptor, std::error_code> listenAt(const addrinfo& address) {
  Descriptor listener(socket(address.ai_family, address.ai_socktype | kSocketFlags, 0));
  const int on = 1;
  // Without SO_REUSEADDR, a restart would find the port taken for a minute.
  if (!listener.isOpen() ||
      setsockopt(listener.number(), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0 ||
      bind(listener.number(), address.ai_addr, address.ai_addrlen) != 0 ||
      listen(listener.number(), SOMAXCONN) != 0) {
    return cli::lastError();
  }
  return listener;
}

// On the first of the host's addresses that this machine has.
Descriptor listenOn(text::Language language, const std::string& host, int port) {
  const std::string name = printable(host);
  addrinfo wanted{};
  wanted.ai_socktype = SOCK_STREAM;
  addrinfo* first = nullptr;
  if (getaddrinfo(host.c_str(), std::to_string(port).c_str(), &wanted, &first) != 0) {
    throw Failure(Exit::BadInput, kBadHost(language, name));
  }
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> addresses(first, freeaddrinfo);

  for (const addrinfo* address = first; address != nullptr; address = address->ai_next) {
    auto listener = listenAt(*address);
    if (listener) return *std::move(listener);
    const std::error_code error = listener.error();
    if (error.value() == EADDRNOTAVAIL || error.value() == EAFNOSUPPORT) continue;
    throw Failure(Exit::Failed,
                  error.value() == EADDRINUSE
                      ? kPortTaken(language, port, name)
                      : kCannotListen(language, port, name, cli::describe(language, error)));
  }
  throw Failure(Exit::BadInput, kBadHost(language, name));
}

}  // namespace

Listener::Listener(text::Language language, const std::string& host, int port)
    : socket_(listenOn(language, host, port)) {}

std::string Listener::authority() const {
  sockaddr_storage storage{};
  socklen_t size = sizeof storage;
  auto* address = reinterpret_cast<sockaddr*>(&storage);
  getsockname(socket_.number(), address, &size);
  std::array<char, NI_MAXHOST> host{};
  std::array<char, NI_MAXSERV> port{};
  getnameinfo(address, size, host.data(), host.size(), port.data(), port.size(),
              NI_NUMERICHOST | NI_NUMERICSERV);
  return address->sa_family == AF_INET6 ? fmt::format("[{}]:{}", host.data(), port.data())
                                        : fmt::format("{}:{}", host.data(), port.data());
}

std::optional<Client> Listener::accept(int stop) const {
  while (true) {
    std::array<pollfd, 2> events{{{stop, POLLIN, 0}, {socket_.number(), POLLIN, 0}}};
    poll(events.data(), events.size(), -1);
    if (events.front().revents != 0) return std::nullopt;

    sockaddr_storage address{};
    socklen_t size = sizeof address;
    Descriptor client(
        accept4(socket_.number(), reinterpret_cast<sockaddr*>(&address), &size, kSocketFlags));
    if (client.isOpen()) return Client{std::move(client), address, size};
    // With no descriptor left, the client stays in the queue and poll would return at once.
    if (errno == EMFILE || errno == ENFILE) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
  }
}

}  // namespace yams::server
