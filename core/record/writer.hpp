// Writes records: as format 1, which every other program reads, whenever that holds the game.
#pragma once

#include <string>

#include "core/base/json.hpp"
#include "core/record/check.hpp"

namespace yams::record {

Json diceJson(const Dice& dice);

// The text of a game's record, finished or not. It is also the save file.
std::string write(const Match& match);
Json recordJson(const Match& match);

// The clean shape, with the scores that the file claims, or the recomputed ones where it claims
// none. It has no players where the file is cut off before them.
Json claimedJson(const Report& report);

// The text of the record with recomputed scores. Rolls that are bad and a seed that the dice do not
// fit are left out. The report must hold a record.
std::string writeCorrected(const Report& report);

// Whether writeCorrected would keep a seed.
bool keepsSeed(const Report& report);

}  // namespace yams::record
