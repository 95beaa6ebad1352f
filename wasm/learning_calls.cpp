// Learning the worth of a sheet, a step at a time, so that the page can show how far it is and keep
// the result.
#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "core/record/contents.hpp"
#include "core/record/rules_writer.hpp"
#include "core/solver/exact_table.hpp"
#include "core/solver/learner.hpp"
#include "core/solver/shipped_weights.hpp"
#include "core/solver/weights_file.hpp"
#include "wasm/javascript.hpp"
#include "wasm/rules_calls.hpp"
#include "wasm/solving.hpp"

namespace yams::wasm {
namespace {

Rules rulesAsked(const Request& request) {
  return rulesGiven(request.language, request.arguments.at("rules"));
}

void addRulesOfRecords(const Json& source, bool finishedOnly, std::vector<Rules>& all) {
  for (const auto& game : record::readContents(bytesOf(source), fromBase64).games) {
    const record::Report report = record::check(game);
    if (!report.record || (finishedOnly && !record::replay(report).game().finished())) continue;
    const Rules& rules = report.record->setup.rules;
    if (std::find(all.begin(), all.end(), rules) == all.end()) all.push_back(rules);
  }
}

// Those whose worth a request of any of the solver's calls would use.
std::vector<Rules> rulesInRequest(const Request& request) {
  const Json& given = request.arguments;
  if (given.contains("rules")) return {rulesAsked(request)};
  if (given.contains("position")) return {rulesAsked({request.language, given["position"]})};
  std::vector<Rules> all;
  if (!given.contains("records")) {
    addRulesOfRecords(given, false, all);
    return all;
  }
  for (const Json& source : given["records"]) addRulesOfRecords(source, true, all);
  return all;
}

Json toLearn(const Request& request) {
  Json reply;
  Json& needed = reply["needed"] = Json::array();
  for (const Rules& rules : rulesInRequest(request)) {
    if (!engine().mustLearn(rules)) continue;
    const std::string shipped(solver::shippedWeightsId(rules));
    Json& entry = needed.emplace_back();
    entry["rules"] = record::idOrJson(rules);
    entry["key"] = solver::fingerprintOf(rules);
    entry["shipped"] = shipped.empty() ? Json() : Json(shipped + ".weights");
  }
  return reply;
}

Json learn(const Request& request) {
  const double progress = engine().learnSome(rulesAsked(request));
  Json reply;
  reply["progress"] = progress;
  reply["done"] = progress == 1;
  return reply;
}

Json getWeights(const Request& request) {
  Json reply;
  reply["base64"] = toBase64(engine().weightsOf(rulesAsked(request)));
  return reply;
}

Json setWeights(const Request& request) {
  const auto bytes = fromBase64(request.arguments.at("base64").get_ref<const std::string&>());
  Json reply;
  reply["accepted"] = bytes && engine().adopt(rulesAsked(request), *bytes);
  return reply;
}

// Rules that are being edited are soon left behind, so the engine does not get them.
struct TrialLearning {
  explicit TrialLearning(const Rules& tried)
      : fingerprint(solver::fingerprintOf(tried)), learner(tried) {}

  std::string fingerprint;
  solver::Learner learner;
};

Json average(const Request& request) {
  static std::optional<TrialLearning> trial;
  const Rules rules = rulesAsked(request);
  Json reply;
  reply["exact"] = solver::hasExactTable(rules);
  reply["progress"] = 1;
  if (!engine().mustLearn(rules)) {
    reply["expected"] = engine().worth(rules).expected();
    return reply;
  }
  if (!trial || trial->fingerprint != solver::fingerprintOf(rules)) trial.emplace(rules);
  solver::Learner& learner = trial->learner;
  if (!learner.done()) learner.step();
  reply["progress"] = learner.progress();
  reply["expected"] = learner.done() ? Json(learner.result().expected()) : Json();
  return reply;
}

constexpr std::array kLearningCalls{
    Call{"toLearn", toLearn},       Call{"learn", learn},     Call{"getWeights", getWeights},
    Call{"setWeights", setWeights}, Call{"average", average},
};

}  // namespace

std::span<const Call> learningCalls() { return kLearningCalls; }

}  // namespace yams::wasm
