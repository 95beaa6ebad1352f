#include "native_cli/cli/options.hpp"

#include "core/rules/first_presets.hpp"
#include "core/rules/presets.hpp"
#include "native_cli/system/entropy.hpp"
#include "native_cli/system/rules_files.hpp"

namespace yams::cli {

Choices languageIds() {
  Choices ids;
  for (const text::Language language : text::kLanguages) ids.push_back(idOf(language));
  return ids;
}

Choices ruleSetIds() {
  Choices ids;
  for (const Rules& rules : presets()) ids.push_back(rules.id());
  return ids;
}

std::vector<Option> optionsOf(const Command& command) {
  std::vector<Option> options(command.options.begin(), command.options.end());
  options.insert(options.end(), kGlobalOptions.begin(), kGlobalOptions.end());
  return options;
}

Rules rulesOf(const Call& call) {
  const auto named = call.text(kRules);
  try {
    return named ? rulesNamed(call.language(), *named) : yamsRules();
  } catch (const Failure& failure) {
    call.reject(kRules, failure.what());
  }
}

Seed seedOf(const Call& call) {
  const auto seed = call.unsigned64(kSeed);
  return seed ? *seed : secureRandom();
}

}  // namespace yams::cli
