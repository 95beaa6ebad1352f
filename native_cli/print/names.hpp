// Players' names, where room is short.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/game/score_card.hpp"
#include "core/text/phrase.hpp"

namespace yams::cli {

// Each in at most `width` columns, from 4, and still unlike the others.
std::vector<std::string> namesWithin(std::span<const std::string> names, int width);

// "Léa", or "Léa (left)".
std::string withStatus(text::Language language, const std::string& name, const ScoreCard& card);

}  // namespace yams::cli
