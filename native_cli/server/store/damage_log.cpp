#include "native_cli/server/store/damage_log.hpp"

#include "core/base/unicode.hpp"
#include "native_cli/server/limits.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::server {
namespace {

constexpr text::Phrase kGameIsDamaged = text::tr(
    "yams: Game {0} is damaged, and is not served. Upload its file again, or remove it with "
    "`yams serve remove`.");
constexpr text::Phrase kCleanShapeIsDamaged = text::tr(
    "yams: The stored parts of game {0} do not match its upload, from which they are now served.");
constexpr text::Phrase kGameIsMended = text::tr("yams: Game {0} is mended.");

}  // namespace

void DamageLog::report(std::string_view id, Damage damage) {
  const std::lock_guard lock(mutex_);
  // Where an index is damaged, any id that a client makes up can come here.
  if (reported_.size() >= kMaxRememberedDamage) reported_.clear();
  if (!reported_.emplace(id, damage).second) return;
  const text::Phrase& phrase = damage == Damage::Game ? kGameIsDamaged : kCleanShapeIsDamaged;
  cli::tell(phrase(language_, printable(id)));
}

void DamageLog::reportMended(std::string_view id) {
  const std::lock_guard lock(mutex_);
  for (const Damage damage : {Damage::Game, Damage::CleanShape}) {
    reported_.erase({std::string(id), damage});
  }
  cli::tell(kGameIsMended(language_, printable(id)));
}

bool DamageLog::has(std::string_view id, Damage damage) {
  const std::lock_guard lock(mutex_);
  return reported_.contains({std::string(id), damage});
}

}  // namespace yams::server
