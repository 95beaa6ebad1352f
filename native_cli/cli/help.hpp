// What --help prints.
#pragma once

#include <string>

#include "native_cli/cli/command.hpp"

namespace yams::cli {

inline constexpr text::Phrase kTagline =
    text::tr("Play Yam’s and 2048, then verify, review and share the games");

// "FICHIER" for "FILE".
std::string_view spelt(text::Language language, std::string_view placeholder);

// "yams show FILE [options]".
std::string usageOf(text::Language language, const Command& command);

// "--rules yams|yahtzee|yatzy".
std::string signatureOf(text::Language language, const Option& option);

std::string programHelp(text::Language language, Commands commands);
std::string commandHelp(text::Language language, Commands commands, const Command& command);

}  // namespace yams::cli
