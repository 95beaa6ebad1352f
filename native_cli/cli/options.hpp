// The options that several commands share.
#pragma once

#include <array>

#include "core/base/random.hpp"
#include "core/rules/rules.hpp"
#include "native_cli/cli/call.hpp"

namespace yams::cli {

Choices languageIds();
Choices ruleSetIds();

inline constexpr Option kLang{.name = "--lang",
                              .value = "LANG",
                              .help = text::tr("Language (default: the locale’s)"),
                              .choices = languageIds};
inline constexpr Option kHelp{.name = "--help", .help = text::tr("Show this help")};
inline constexpr Option kVersion{.name = "--version", .help = text::tr("Show the version")};

// Every command takes these.
inline constexpr std::array kGlobalOptions{kLang, kHelp, kVersion};

// Its own, then those.
std::vector<Option> optionsOf(const Command& command);

inline constexpr Option kJson{.name = "--json", .help = text::tr("Print JSON, for programs")};
inline constexpr Option kRules{
    .name = "--rules",
    .value = "ID|FILE",
    .help = text::tr("A preset that “yams rules” lists, or a file of rules (default: yams)"),
    .choices = ruleSetIds,
    .orFile = true};
inline constexpr Option kSeed{
    .name = "--seed",
    .value = "N",
    .help = text::tr("The same seed gives the same draws (default: a random one)")};
inline constexpr Option kPlain{.name = "--plain",
                               .help = text::tr("Play by lines, for pipes and screen readers")};
inline constexpr Option kRecordFile{
    .name = "FILE",
    .help = text::tr("A record, a game’s id or link, or - for standard input"),
    .required = true};
inline constexpr Option kRecordFiles{
    .name = "FILE|DIR",
    .help = text::tr("Records, folders of records, ids or links, or - for standard input"),
    .required = true,
    .repeats = true};

// It reads the file, so call it once.
Rules rulesOf(const Call& call);

// Drawn from the system where the call gives none.
Seed seedOf(const Call& call);

}  // namespace yams::cli
