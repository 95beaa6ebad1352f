// What the server and its clients say of a table.
#pragma once

#include <span>
#include <string>

#include "core/play/table.hpp"
#include "core/play/witness.hpp"
#include "core/text/phrase.hpp"

namespace yams::text {

inline constexpr Phrase kReconnecting = tr("Reconnecting… Nothing is lost.");

// A one-line reason, safe to print.
std::string describe(Language language, const play::TableRefusal& refusal);

// What has just happened, of several changes: the last, after the last box that was filled.
std::string narrateLatest(Language language, const Setup& setup,
                          std::span<const play::Change> changes);

// A warning that the server cannot be trusted, with what it did.
std::string describe(Language language, play::Foul foul);

}  // namespace yams::text
