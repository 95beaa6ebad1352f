#include "native_cli/server/store/damage_log.hpp"

#include "core/base/unicode.hpp"
#include "native_cli/server/limits.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::server {
namespace {

constexpr text::Phrase kGameIsDamaged{
    "yams: Game {0} is damaged, and is not served. Upload its file again, or remove it with "
    "`yams serve remove`.",
    "yams : La partie {0} est endommagée, et n’est pas servie. Renvoyez son fichier, ou "
    "supprimez-la avec `yams serve remove`."};
constexpr text::Phrase kCleanShapeIsDamaged{
    "yams: The stored parts of game {0} do not match its upload, from which they are now served.",
    "yams : Les extraits enregistrés de la partie {0} ne correspondent pas à son fichier, dont ils "
    "sont désormais tirés."};
constexpr text::Phrase kGameIsMended{"yams: Game {0} is mended.",
                                     "yams : La partie {0} est réparée."};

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
