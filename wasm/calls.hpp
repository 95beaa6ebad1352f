// The calls that the module answers. Each one only unpacks a request, asks the core and returns a
// view. Their types are in types/.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/json.hpp"
#include "core/record/check.hpp"
#include "core/text/phrase.hpp"

namespace yams::wasm {

struct Request {
  text::Language language;
  const Json& arguments;
};

// Thrown to turn a request down. JavaScript gets an Error with this message.
struct Rejection : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Call {
  std::string_view name;
  Json (*answer)(const Request&);
};

std::span<const Call> playCalls();
std::span<const Call> g2048Calls();
std::span<const Call> recordCalls();
std::span<const Call> exportCalls();
std::span<const Call> solverCalls();
std::span<const Call> learningCalls();
std::span<const Call> reviewCalls();
std::span<const Call> situationCalls();
std::span<const Call> trainingCalls();
std::span<const Call> statsCalls();
std::span<const Call> tableCalls();

// Those of the above that this module answers: see whole_calls.cpp and light_calls.cpp.
std::vector<std::span<const Call>> moduleCalls();

// The bytes of a RecordSource.
std::string bytesOf(const Json& source);

// The report on a RecordSource.
record::Report checkSource(const Json& source);

// The same, turned down unless it holds a record.
record::Report readSource(text::Language language, const Json& source);

}  // namespace yams::wasm
