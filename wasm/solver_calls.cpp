#include <array>

#include <nlohmann/json.hpp>

#include "core/view/advice_view.hpp"
#include "wasm/rules_calls.hpp"
#include "wasm/solving.hpp"

namespace yams::wasm {
namespace {

Json solve(const Request& request) {
  const solver::Worth& worth =
      engine().worth(rulesGiven(request.language, request.arguments.at("rules")));
  Json reply;
  reply["expected"] = worth.expected();
  reply["exact"] = worth.isExact();
  return reply;
}

Json advise(const Request& request) {
  const AskedPosition asked = readAskedPosition(request);
  return view::adviceView(request.language, engine().bots(asked.rules).winModel(), asked.position,
                          asked.board ? &*asked.board : nullptr);
}

constexpr std::array kSolverCalls{
    Call{"solve", solve},
    Call{"advise", advise},
};

}  // namespace

std::span<const Call> solverCalls() { return kSolverCalls; }

}  // namespace yams::wasm
