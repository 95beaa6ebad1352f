// The stored formats, which the console and the page share. docs/2048-engine.md shows them.
//
// A saved game holds no board: loading replays its moves, so its score is verified. The best
// scores are stored apart, so that they survive a damaged game.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/base/result.hpp"
#include "core/g2048/best_scores.hpp"
#include "core/g2048/game.hpp"

namespace yams::g2048 {

struct SaveError {
  enum class Kind : std::uint8_t {
    NotJson,
    OtherFormat,
    NewerVersion,    // `found` is the version.
    BadField,        // `field` is missing or invalid.
    UnknownMove,     // Move number `found`, from 1, is none of L, R, U and D.
    ImpossibleMove,  // Move number `found`, from 1, changes nothing.
    WrongScore,      // The file says `found`, and the moves give `expected`.
  };

  Kind kind = Kind::NotJson;
  std::string_view field = {};
  std::uint64_t found = 0;
  std::uint64_t expected = 0;
};

std::string writeGame(const Game& game);
Result<Game, SaveError> readGame(std::string_view bytes);

std::string writeBestScores(const BestScores& scores);
Result<BestScores, SaveError> readBestScores(std::string_view bytes);

}  // namespace yams::g2048
