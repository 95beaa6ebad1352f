#include "native_cli/cli/options.hpp"

#include "core/rules/first_presets.hpp"
#include "native_cli/system/entropy.hpp"

namespace yams::cli {

Choices languageIds() {
  Choices ids;
  for (const text::Language language : text::kLanguages) ids.push_back(idOf(language));
  return ids;
}

Choices ruleSetIds() {
  Choices ids;
  for (const Rules& rules : firstPresets()) ids.push_back(rules.id());
  return ids;
}

std::vector<Option> optionsOf(const Command& command) {
  std::vector<Option> options(command.options.begin(), command.options.end());
  options.insert(options.end(), kGlobalOptions.begin(), kGlobalOptions.end());
  return options;
}

const Rules& rulesOf(const Call& call) {
  const auto id = call.text(kRules);
  return id ? *firstPreset(*id) : yamsRules();
}

Seed seedOf(const Call& call) {
  const auto seed = call.unsigned64(kSeed);
  return seed ? *seed : secureRandom();
}

}  // namespace yams::cli
