#include "native_cli/cli/run.hpp"

#include <csignal>

#include "core/base/version.hpp"
#include "native_cli/cli/help.hpp"
#include "native_cli/cli/options.hpp"
#include "native_cli/cli/parser.hpp"
#include "native_cli/system/files.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

constexpr text::Phrase kOutputLost = text::tr("The output could not be written: {0}.");

Exit dispatch(Commands commands, const Invocation& invocation) {
  const Call& call = invocation.call;
  if (call.has(kHelp)) {
    print(invocation.named ? commandHelp(call.language(), commands, *invocation.command)
                           : programHelp(call.language(), commands));
  } else if (call.has(kVersion)) {
    printLine(fmt::format("yams {}", version()));
  } else {
    return invocation.command->run(call);
  }
  return Exit::Success;
}

}  // namespace

Exit run(Commands commands, const std::vector<std::string>& words) {
  // A file that outgrows the user's limit is then a failed write, which can be reported.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    const Exit exit = dispatch(commands, parse(commands, words));
    if (const std::error_code error = flushOutput()) {
      const text::Language language = languageOf(words);
      throw Failure(Exit::Failed, kOutputLost(language, describe(language, error)));
    }
    return exit;
  } catch (const Failure& failure) {
    tell(fmt::format("yams: {}", failure.what()));
    return failure.exit();
  } catch (const std::exception& error) {
    tell(fmt::format("yams: {}", error.what()));
    return Exit::Failed;
  }
}

}  // namespace yams::cli
