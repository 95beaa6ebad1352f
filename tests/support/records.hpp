// Records to edit, and what to ask of their reports.
#pragma once

#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "core/base/json.hpp"
#include "core/record/check.hpp"

namespace yams::test {

// A finished two-player game as we write it, with its seed and rolls.
Json seededRecord(const std::string& rules = "yams");

// The same game as other programs write it: last dice only.
Json plainRecord(const std::string& rules = "yams");

Json& at(Json& record, const std::string& pointer);

record::Report check(const Json& record);

// "wrong-score /rounds/6/results/0/score", for each finding in order.
std::vector<std::string> findingsOf(const record::Report& report);

std::vector<std::string> codesOf(const record::Report& report);
std::vector<std::string> causesOf(const record::Report& report);
std::vector<int> totalsOf(const record::Report& report);

// The first finding, in English.
std::string messageOf(const record::Report& report);

std::string replaced(std::string text, const std::string& from, const std::string& to);

}  // namespace yams::test
