// The server of `yams host`, which runs beside the game for as long as this lives.
#pragma once

#include <string>
#include <thread>

#include "native_cli/server/server.hpp"
#include "native_cli/system/descriptor.hpp"

namespace yams::cli {

class LocalServer {
 public:
  // Throws a Failure.
  explicit LocalServer(const server::Settings& settings);
  ~LocalServer();

  // "http://192.168.1.20:3000": where others reach it, and where this machine does.
  const std::string& address() const { return address_; }
  const std::string& ownAddress() const { return ownAddress_; }

  bool isOpenToNetwork() const;

 private:
  server::Server server_;
  std::string ownAddress_;
  std::string address_;
  Descriptor stop_;
  std::jthread thread_;
};

}  // namespace yams::cli
