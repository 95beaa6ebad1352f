// The calls of yams.js: all of them.
#include "wasm/calls.hpp"
#include "wasm/rules_calls.hpp"

namespace yams::wasm {

std::vector<std::span<const Call>> moduleCalls() {
  return {playCalls(),   g2048Calls(),     recordCalls(),   exportCalls(), rulesCalls(),
          editorCalls(), solverCalls(),    learningCalls(), reviewCalls(), statsCalls(),
          tableCalls(),  situationCalls(), trainingCalls()};
}

}  // namespace yams::wasm
