#include "native_cli/console/session.hpp"

#include "core/record/write.hpp"
#include "core/text/rules_text.hpp"

namespace yams::cli {

Session::Session(text::Language language, Match match, Store& store, Computer& computer)
    : language_(language),
      match_(std::move(match)),
      names_(text::displayNames(language, match_.setup().players)),
      store_(store),
      computer_(computer) {}

std::optional<Refusal> Session::play(const solver::Action& action) {
  return saveUnless(solver::play(match_, action));
}

std::optional<Refusal> Session::enter(const Dice& dice) { return saveUnless(match_.enter(dice)); }

std::optional<Refusal> Session::undo() { return saveUnless(match_.undo()); }

std::optional<Refusal> Session::saveUnless(std::optional<Refusal> refusal) {
  if (!refusal) store_.save(record::write(match_));
  return refusal;
}

}  // namespace yams::cli
