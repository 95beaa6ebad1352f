// learn_weights FOLDER: learns the weights that ship with the presets. The result is always the
// same.
#include <cstdio>
#include <fstream>
#include <string>

#include <fmt/format.h>

#include "core/rules/presets.hpp"
#include "core/solver/learner.hpp"
#include "core/solver/shipped_weights.hpp"
#include "core/solver/weights_file.hpp"
#include "native_cli/solving/threads.hpp"

int main(int argc, char** argv) {
  using namespace yams::solver;
  if (argc != 2) {
    std::fputs("usage: learn_weights FOLDER\n", stderr);
    return 2;
  }
  yams::cli::runnerOn(yams::cli::coreCount())(kShippedWeightsIds.size(), [&](int index) {
    const std::string_view id = kShippedWeightsIds[index];
    const LearnedWorth worth = learn(*yams::preset(id), kShippedCourse);
    std::ofstream file(fmt::format("{}/{}.weights", argv[1], id), std::ios::binary);
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file << bytesOf(worth);
    fmt::print("{}: about {:.1f}\n", id, worth.expected());
  });
  return 0;
}
