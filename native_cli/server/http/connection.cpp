#include "native_cli/server/http/connection.hpp"

#include <sys/socket.h>

#include "native_cli/server/limits.hpp"

namespace yams::server {
namespace {

MHD_Result collectHeader(void* headers, MHD_ValueKind, const char* name, const char* value) {
  static_cast<std::vector<Request::Header>*>(headers)->push_back({name, value ? value : ""});
  return MHD_YES;
}

struct FormFile {
  std::string bytes;
  bool found = false;
  bool ended = false;
};

MHD_Result collectFile(void* state, MHD_ValueKind, const char* field, const char*, const char*,
                       const char*, const char* data, std::uint64_t offset, std::size_t size) {
  FormFile& file = *static_cast<FormFile*>(state);
  // libmicrohttpd gives no name where it is not in quotes, which is how .NET writes it.
  const bool isFile = field == nullptr || std::string_view(field) == "file";
  if (file.found && (!isFile || offset != file.bytes.size())) file.ended = true;
  if (isFile && !file.ended) {
    file.found = true;
    file.bytes.append(data, size);
  }
  return MHD_YES;
}

ssize_t nextBlock(void* response, std::uint64_t offset, char* block, std::size_t size) {
  try {
    const std::size_t count = static_cast<Response*>(response)->readBlock(offset, {block, size});
    if (count > 0) return static_cast<ssize_t>(count);
  } catch (const std::exception&) {
    // The status is already sent, so cutting the body short is the only way to report it.
  }
  return MHD_CONTENT_READER_END_WITH_ERROR;
}

}  // namespace

Request Connection::request(const char* method, const char* path) const {
  const auto valuesOf = [&](MHD_ValueKind kind) {
    // Sized first, so that nothing is thrown through the library.
    std::vector<Request::Header> values;
    values.reserve(library_.MHD_get_connection_values(handle_, kind, nullptr, nullptr));
    library_.MHD_get_connection_values(handle_, kind, collectHeader, &values);
    return values;
  };
  const Address client(*info(MHD_CONNECTION_INFO_CLIENT_ADDRESS).client_addr);
  return {method, path, valuesOf(MHD_HEADER_KIND), client, {}, valuesOf(MHD_GET_ARGUMENT_KIND)};
}

std::size_t Connection::headerBytes() const {
  return info(MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE).header_size;
}

std::optional<std::string> Connection::fileInForm(std::string_view body) const {
  FormFile file;
  file.bytes.reserve(body.size());
  MHD_PostProcessor* parser =
      library_.MHD_create_post_processor(handle_, kFormEnvelopeBytes, collectFile, &file);
  if (parser == nullptr) return std::nullopt;
  const bool parsed = library_.MHD_post_process(parser, body.data(), body.size()) == MHD_YES;
  const bool whole = library_.MHD_destroy_post_processor(parser) == MHD_YES;
  if (!parsed || !whole || !file.found) return std::nullopt;
  return std::move(file.bytes);
}

MHD_Response* Connection::bodyOf(Response& response) const {
  const std::string_view body = response.body ? *response.body : std::string_view();
  if (response.readBlock) {
    response.body.reset();
    return library_.MHD_create_response_from_callback(body.size(), kReplyBlockBytes, nextBlock,
                                                      &response, nullptr);
  }
  return library_.MHD_create_response_from_buffer(body.size(), const_cast<char*>(body.data()),
                                                  MHD_RESPMEM_PERSISTENT);
}

bool Connection::send(Response& response) const {
  const std::unique_ptr<MHD_Response, void (*)(MHD_Response*)> reply(bodyOf(response),
                                                                     library_.MHD_destroy_response);
  if (!reply) return false;
  for (const auto& [name, value] : response.headers) {
    if (library_.MHD_add_response_header(reply.get(), name, value.c_str()) != MHD_YES) return false;
  }
  const auto status = static_cast<unsigned>(response.status);
  return library_.MHD_queue_response(handle_, status, reply.get()) == MHD_YES;
}

bool Connection::sendNow(const Response& response) const {
  const auto status = static_cast<unsigned>(response.status);
  std::string text =
      fmt::format("HTTP/1.1 {} {}\r\n", status, library_.MHD_get_reason_phrase_for(status));
  for (const auto& [name, value] : response.headers) text += fmt::format("{}: {}\r\n", name, value);
  text += fmt::format("Connection: close\r\nContent-Length: {}\r\n\r\n{}", response.body->size(),
                      *response.body);
  return ::send(socket(), text.data(), text.size(), MSG_NOSIGNAL) == std::ssize(text);
}

}  // namespace yams::server
