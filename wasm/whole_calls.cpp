// The calls of yams.js: all of them.
#include "wasm/calls.hpp"

namespace yams::wasm {

std::vector<std::span<const Call>> moduleCalls() {
  return {playCalls(), g2048Calls(), recordCalls(), solverCalls(), reviewCalls()};
}

}  // namespace yams::wasm
