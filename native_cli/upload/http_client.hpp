// Requests to one server, through libcurl.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "core/base/result.hpp"
#include "core/text/phrase.hpp"

namespace yams::cli {

struct HttpRequest {
  std::string path;
  std::optional<std::string_view> json = std::nullopt;  // With a body, it is a POST.
  std::chrono::seconds timeout;
  std::size_t maxReplyBytes = 16 << 10;
  std::string bearer = {};
  std::stop_token stop = {};  // It is given up within about a second.
};

struct HttpReply {
  long status = 0;
  std::string body;
  std::string redirect;  // It is never followed: a game goes only where its owner said.
  std::chrono::seconds retryAfter{0};
};

// Why there is no reply.
struct HttpFault {
  enum class Kind { UnknownHost, NoConnection, TimedOut, Cut, Insecure, Other };

  Kind kind;
  std::string detail;  // In libcurl's words.
};

class HttpClient {
 public:
  // Takes "https://host/folder/" as well as "host:3000". Throws a Failure for anything else.
  HttpClient(text::Language language, std::string_view server);
  ~HttpClient();

  // Without a password or a last slash, and safe to print.
  const std::string& address() const { return address_; }

  // Any thread may call it.
  Result<HttpReply, HttpFault> send(const HttpRequest& request) const;

 private:
  struct Curl;

  std::unique_ptr<const Curl> curl_;
  text::Language language_;
  std::string url_;  // With the password, if there is one.
  std::string address_;
  bool isLocal_ = false;
};

}  // namespace yams::cli
