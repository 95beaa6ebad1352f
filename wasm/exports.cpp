// The module's one C export: a JSON request in, a JSON reply out.
#include <nlohmann/json.hpp>

#include "wasm/calls.hpp"

namespace yams::wasm {
namespace {

Json answer(const Json& arguments) {
  const auto& name = arguments.at("call").get_ref<const std::string&>();
  const Request request{text::languageOf(arguments.value("lang", "en")), arguments};
  for (const std::span<const Call> calls : moduleCalls()) {
    for (const Call& call : calls) {
      if (call.name == name) return call.answer(request);
    }
  }
  throw Rejection("unknown call: " + name);
}

}  // namespace
}  // namespace yams::wasm

// Replies {"value": ...} or {"error": "..."}. The text lasts until the next call.
extern "C" const char* yams_call(const char* request) {
  static std::string text;
  yams::Json reply;
  try {
    reply["value"] = yams::wasm::answer(yams::Json::parse(std::string_view(request)));
  } catch (const std::exception& error) {
    reply = {{"error", error.what()}};
  }
  text = yams::toLine(reply);
  return text.c_str();
}
