// The listening socket. It is ours rather than libmicrohttpd's, so that a failure has a cause to
// name, and so that a stop closes the port at once while requests finish.
#pragma once

#include <optional>
#include <string>

#include <sys/socket.h>

#include "core/text/phrase.hpp"
#include "native_cli/system/descriptor.hpp"

namespace yams::server {

struct Client {
  cli::Descriptor socket;
  sockaddr_storage address;
  socklen_t addressSize;
};

class Listener {
 public:
  // Port 0 takes any free port. Throws a Failure.
  Listener(text::Language language, const std::string& host, int port);

  // "127.0.0.1:3000" or "[::1]:3000".
  std::string authority() const;

  // Waits for a client. None once the descriptor `stop` is readable.
  std::optional<Client> accept(int stop) const;

 private:
  cli::Descriptor socket_;
};

}  // namespace yams::server
