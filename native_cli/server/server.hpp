// The record server.
//
//   Listener -> Daemon -> Exchange -> Service -> Store, PageFiles       on the daemon's threads
//                                             -> UploadQueue -> Store   on the queue's thread
#pragma once

#include <filesystem>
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

// Serves until SIGTERM or Ctrl-C. Throws a Failure where it cannot start.
void serve(const Settings& settings);

}  // namespace yams::server
