// Requests and responses as plain values, and the interface of what turns one into the other.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "native_cli/server/http/address.hpp"

namespace yams::server {

enum class Status {
  Ok = 200,
  Created = 201,
  NoContent = 204,
  NotModified = 304,
  BadRequest = 400,
  Unauthorized = 401,
  Forbidden = 403,
  NotFound = 404,
  MethodNotAllowed = 405,
  Conflict = 409,
  ContentTooLarge = 413,
  Unprocessable = 422,
  TooManyRequests = 429,
  HeadersTooLarge = 431,
  InternalError = 500,
  Unavailable = 503,
  InsufficientStorage = 507,
};

// Its views last until it is answered.
struct Request {
  struct Header {
    std::string_view name;
    std::string_view value;
  };

  std::string method;
  std::string path;  // As sent, without the query. No route needs a %-escape, so none is decoded.
  std::vector<Header> headers;
  Address client;
  std::string_view body = {};  // Of a form, its field `file`.
  std::vector<Header> query = {};

  // The last header of that name, in any case; empty where there is none.
  std::string_view header(std::string_view name) const;

  // The first of that name in the query, decoded; empty where there is none.
  std::string_view parameter(std::string_view name) const;

  bool isForm() const;
};

using Bytes = std::shared_ptr<const std::string>;

inline Bytes share(std::string bytes) { return std::make_shared<std::string>(std::move(bytes)); }

// Copies as much of a text as fits, from an offset on, and returns how much that is.
using ReadBlock = std::function<std::size_t(std::size_t offset, std::span<char> block)>;

struct Response {
  struct Header {
    const char* name;
    std::string value;
  };

  Status status = Status::Ok;
  std::vector<Header> headers = {};
  Bytes body = nullptr;

  // Where it is set, the body is let go, and is read again as fast as the client takes it.
  ReadBlock readBlock = nullptr;
};

// Work that would hold up other clients is handed to another thread, which responds exactly once.
using Respond = std::function<void(Response)>;
using Deferred = std::function<void(Respond)>;
using Answer = std::variant<Response, Deferred>;

// Why a request does not get to its handler.
enum class Refusal { HeadersTooLarge, BodyTooLarge, NoFileInForm, Busy };

// Called from several threads at once.
class Handler {
 public:
  virtual ~Handler() = default;

  // A refusal that need not wait for the body.
  virtual std::optional<Response> refuseEarly(const Request& request) = 0;
  virtual Answer answer(const Request& request) = 0;
  virtual Response refuse(const Request& request, Refusal reason) const = 0;
};

bool equalIgnoringCase(std::string_view a, std::string_view b);

// The items of a header's list or of a path, without the spaces around them or the empty ones.
std::vector<std::string_view> itemsOf(std::string_view list, char separator);

}  // namespace yams::server
