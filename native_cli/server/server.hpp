// The record server.
//
//   Listener -> Daemon -> Exchange -> Service -> Store, PageFiles       on the daemon's threads
//                                             -> UploadQueue -> Store   on the queue's thread
//                                             -> TableQueue -> Store    on the tables' thread
#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "native_cli/server/http/settings.hpp"

namespace yams::server {

inline constexpr const char* kDefaultHost = "127.0.0.1";
inline constexpr int kDefaultPort = 3000;

struct Settings {
  std::string host;
  int port;
  std::filesystem::path database;
  HttpSettings http;
};

class Server {
 public:
  // Throws a Failure where it cannot start.
  explicit Server(const Settings& settings);

  // Finishes the requests under way.
  ~Server();

  // "127.0.0.1:3000", until it stops accepting.
  std::string authority() const;

  // Takes clients until the descriptor `stop` is readable, then closes the port.
  void acceptUntil(int stop);

 private:
  struct Parts;

  std::unique_ptr<Parts> parts_;
};

// Serves until SIGTERM or Ctrl-C. Throws a Failure where it cannot start.
void serve(const Settings& settings);

}  // namespace yams::server
