#include "native_cli/console/words.hpp"

#include "core/text/match_text.hpp"

namespace yams::cli {

std::string roundText(const Session& session) {
  return text::roundText(session.language(), session.game());
}

std::string rollsLeftText(const Session& session) {
  return text::rollsLeftText(session.language(), session.game().hand());
}

std::string lastTurnText(const Session& session) {
  return text::lastTurnText(session.language(), session.match());
}

std::string keepText(const Session& session, const Dice& kept) {
  return text::keepText(session.language(), session.match(), kept);
}

std::string undoneText(const Session& session) {
  return text::undoneText(session.language(), session.match());
}

}  // namespace yams::cli
