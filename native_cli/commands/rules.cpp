#include <array>

#include <nlohmann/json.hpp>

#include "core/record/rules_writer.hpp"
#include "core/view/sheet_view.hpp"
#include "native_cli/cli/options.hpp"
#include "native_cli/commands/commands.hpp"
#include "native_cli/print/sheet.hpp"
#include "native_cli/print/table.hpp"
#include "native_cli/system/rules_files.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

constexpr Option kRulesToExplain{
    .name = "ID|FILE", .help = text::tr("A preset, a file of rules, or - for standard input")};
constexpr std::array kRulesOptions{kRulesToExplain, kJson};

constexpr text::Phrase kAfterPresets = text::tr(
    "“yams rules ID” explains one, and “yams --rules ID” plays it. To make your own, edit "
    "what “yams rules ID --json” prints.");

Exit runRules(const Call& call) {
  const text::Language language = call.language();
  if (const auto named = call.text(kRulesToExplain)) {
    const Rules rules = rulesNamed(language, *named);
    print(call.has(kJson) ? record::writeRules(rules) : sheetText(language, rules, outputWidth()));
  } else if (call.has(kJson)) {
    printLine(toLine(view::presetsView(language)));
  } else {
    print(presetsText(language, outputWidth()));
    print('\n' + paragraph(kAfterPresets.in(language), outputWidth()));
  }
  return Exit::Success;
}

}  // namespace

constexpr Command kRulesCommand{
    .name = "rules",
    .summary = text::tr("List the rule sets, or explain and check one"),
    .details = text::tr("With --json it prints a rule set as a file to edit, which --rules then "
                        "takes. Rules that cannot be played get exit status 2, and each error "
                        "with its place."),
    .options = kRulesOptions,
    .example = "yams rules famille --json > ours.json",
    .run = runRules};

}  // namespace yams::cli
