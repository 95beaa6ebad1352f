// The ranked actions of a position, as lines of text.
#pragma once

#include <optional>
#include <string>

#include "core/analysis/coaching.hpp"
#include "core/text/phrase.hpp"

namespace yams::cli {

struct AdviceLayout {
  int width = 80;
  std::size_t most = 0;                                 // How many of the best are listed.
  std::optional<solver::Action> played = std::nullopt;  // It is listed too, and marked.
};

// The table, then the reason. Styled for standard output.
std::string adviceText(text::Language language, const solver::WinModel& model,
                       const solver::Position& position, const Scoreboard* board,
                       const AdviceLayout& layout);

}  // namespace yams::cli
