#include "native_cli/cli/options.hpp"
#include "native_cli/commands/commands.hpp"
namespace yams::cli {
constexpr Command kVerifyCommand{
    .name = "verify", .summary = {"a", "b"}, .run = [](const Call&) { return Exit::Success; }};
}
