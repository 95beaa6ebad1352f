#include "native_cli/cli/call.hpp"
#include "native_cli/cli/help.hpp"
#include "native_cli/commands/commands.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

Exit run(const Call& call) {
  print(commandHelp(call.language(), commands(), k2048Command));
  return Exit::Success;
}

}  // namespace

constexpr Command k2048Command{
    .name = "2048", .summary = {"The game of 2048", "Le jeu 2048"}, .run = run};

}  // namespace yams::cli
