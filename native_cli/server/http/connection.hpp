// A connection of libmicrohttpd, in the terms of message.hpp.
#pragma once

#include "native_cli/server/http/message.hpp"
#include "native_cli/server/http/microhttpd.hpp"

namespace yams::server {

class Connection {
 public:
  Connection(const Microhttpd& library, MHD_Connection* handle)
      : library_(library), handle_(handle) {}

  Request request(const char* method, const char* path) const;
  std::size_t headerBytes() const;
  int socket() const { return info(MHD_CONNECTION_INFO_CONNECTION_FD).connect_fd; }

  // The first field `file` of a multipart body; none where the form lacks it or is cut off. The
  // name that the file had is never read.
  std::optional<std::string> fileInForm(std::string_view body) const;

  // The response must stay in place until the request ends.
  bool send(Response& response) const;

  // Sends a short last response while the body is still arriving, which libmicrohttpd cannot do.
  bool sendNow(const Response& response) const;

  // A suspended connection is left alone. Any thread may resume it.
  void suspend() const { library_.MHD_suspend_connection(handle_); }
  void resume() const { library_.MHD_resume_connection(handle_); }

 private:
  const MHD_ConnectionInfo& info(MHD_ConnectionInfoType type) const {
    return *library_.MHD_get_connection_info(handle_, type);
  }

  MHD_Response* bodyOf(Response& response) const;

  const Microhttpd& library_;
  MHD_Connection* handle_;
};

}  // namespace yams::server
