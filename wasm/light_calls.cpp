// The calls of yams-light.js: those that index.html answers itself, and so loads first.
#include "wasm/calls.hpp"
#include "wasm/rules_calls.hpp"

namespace yams::wasm {

std::vector<std::span<const Call>> moduleCalls() {
  return {playCalls(), recordCalls(), rulesCalls()};
}

}  // namespace yams::wasm
