#include "native_cli/server/store_log.hpp"

#include <utility>

#include "core/text/phrase.hpp"
#include "native_cli/server/store/database_file.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::server {
namespace {

constexpr text::Phrase kNotStored = text::tr("yams: Games cannot be stored: {0}.");
constexpr text::Phrase kStoredAgain = text::tr("yams: Games can be stored again.");
constexpr text::Phrase kLimitReached = text::tr(
    "yams: The database has reached its limit of {0} MiB. Raise --max-storage, or make room with "
    "`yams serve remove`.");
constexpr text::Phrase kTableIsDamaged =
    text::tr("yams: Table {0} is damaged, and is not served. Remove it with `yams serve remove`.");

}  // namespace

void StoreLog::reportNotStored(const std::exception& error) {
  const auto* ofDatabase = dynamic_cast<const sqlite::Error*>(&error);
  tellOnce(kNotStored(language_, ofDatabase ? describe(language_, *ofDatabase) : error.what()));
}

void StoreLog::reportLimit(int storageMiB) { tellOnce(kLimitReached(language_, storageMiB)); }

void StoreLog::reportRoomAgain() { tellOnce(kStoredAgain(language_)); }

void StoreLog::reportDamagedTable(std::string_view id) { tellOnce(kTableIsDamaged(language_, id)); }

void StoreLog::reportStored() {
  const std::lock_guard lock(mutex_);
  lastMessage_.clear();
}

void StoreLog::tellOnce(std::string message) {
  const std::lock_guard lock(mutex_);
  if (message != lastMessage_) cli::tell(message);
  lastMessage_ = std::move(message);
}

}  // namespace yams::server
