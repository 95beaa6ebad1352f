#include "native_cli/cli/run.hpp"
#include "native_cli/commands/commands.hpp"

int main(int argc, char** argv) {
  return static_cast<int>(yams::cli::run(yams::cli::commands(), {argv + 1, argv + argc}));
}
