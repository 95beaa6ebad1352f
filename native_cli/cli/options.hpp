// The options that several commands share.
#pragma once

#include <array>

#include "core/base/random.hpp"
#include "core/yams/rule_set.hpp"
#include "native_cli/cli/call.hpp"

namespace yams::cli {

Choices languageIds();
Choices ruleSetIds();

inline constexpr Option kLang{
    .name = "--lang",
    .value = "LANG",
    .help = {"Language (default: the locale's)", "Langue (par défaut : celle du système)"},
    .choices = languageIds};
inline constexpr Option kHelp{.name = "--help", .help = {"Show this help", "Afficher cette aide"}};
inline constexpr Option kVersion{.name = "--version",
                                 .help = {"Show the version", "Afficher la version"}};

// Every command takes these.
inline constexpr std::array kGlobalOptions{kLang, kHelp, kVersion};

// Its own, then those.
std::vector<Option> optionsOf(const Command& command);

inline constexpr Option kJson{
    .name = "--json", .help = {"Print JSON, for programs", "Écrire du JSON, pour les programmes"}};
inline constexpr Option kRules{.name = "--rules",
                               .value = "RULES",
                               .help = {"Rule set (default: yams)", "Règles (par défaut : yams)"},
                               .choices = ruleSetIds};
inline constexpr Option kSeed{
    .name = "--seed",
    .value = "N",
    .help = {"The same seed gives the same draws (default: a random one)",
             "Une même graine donne les mêmes tirages (par défaut : au hasard)"}};
inline constexpr Option kPlain{
    .name = "--plain",
    .help = {"Play by lines, for pipes and screen readers",
             "Jouer ligne par ligne, pour les scripts et les lecteurs d'écran"}};
inline constexpr Option kRecordFile{
    .name = "FILE",
    .help = {"A record, or - for standard input", "Une partie, ou - pour l'entrée standard"},
    .required = true};
inline constexpr Option kRecordFiles{
    .name = "FILE|DIR",
    .help = {"Records, folders of records, or - for standard input",
             "Des parties, des dossiers de parties, ou - pour l'entrée standard"},
    .required = true,
    .repeats = true};

const RuleSet& rulesOf(const Call& call);

// Drawn from the system where the call gives none.
Seed seedOf(const Call& call);

}  // namespace yams::cli
