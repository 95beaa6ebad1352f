#include "core/analysis/record_statistics.hpp"

#include <utility>

namespace yams::solver {

using record::Relation;
using record::Verdict;

void RecordCollection::add(const record::Report& report, RecordLabels labels) {
  Item& item = items_.emplace_back(Item{std::move(labels), report.verdict});
  if (!report.record) return;
  const Match match = record::replay(report);
  const Game& game = match.game();
  if (game.finished()) {
    const Review reviewed = review(engine_->table(game.rules()), game);
    item.game = summarise(game, reviewed, item.labels.names, match.setup().date);
  }
  if (game.finished() || report.verdict == Verdict::Valid)
    item.identity = identityOf(report, nameKey_);
}

bool RecordCollection::replaces(const Item& copy, const Item& counted) {
  const auto worth = [](const Item& item) {
    return std::pair(!item.game->lastDiceOnly, item.verdict == Verdict::Valid);
  };
  if (worth(copy) != worth(counted)) return worth(copy) > worth(counted);
  return relate(*copy.identity, *counted.identity) != Relation::Same;
}

std::vector<const RecordCollection::Item*> RecordCollection::chooseCopies() const {
  record::GameIndex index;
  std::vector<int> indexed;                   // The items, in the index's order.
  std::vector<int> firstCopy(items_.size());  // By item. It stands for the game.
  std::vector<const Item*> counted(items_.size());

  // Finished games go first, or two of them could be joined by a beginning that they share.
  for (const bool finished : {true, false}) {
    for (int i = 0; i < std::ssize(items_); ++i) {
      const Item& item = items_[i];
      if (item.game.has_value() != finished) continue;
      firstCopy[i] = i;
      if (!item.identity) continue;
      const auto relative = index.add(*item.identity);
      indexed.push_back(i);
      if (relative && (relative->sameId || relative->relation != Relation::Diverged)) {
        firstCopy[i] = firstCopy[indexed[relative->index]];
      }
      const Item*& best = counted[firstCopy[i]];
      if (finished && (best == nullptr || replaces(item, *best))) best = &item;
    }
  }
  for (int i = 0; i < std::ssize(items_); ++i) counted[i] = counted[firstCopy[i]];
  return counted;
}

SkippedRecord RecordCollection::skip(const Item& item, const Item* counted) {
  using Reason = SkippedRecord::Reason;
  SkippedRecord skipped{item.labels.file, Reason::Unfinished, item.labels.error};
  if (counted != nullptr) {
    const Relation relation = relate(*item.identity, *counted->identity);
    skipped.countedAs = counted->labels.file;
    skipped.reason = Reason::OtherVersion;
    if (relation == Relation::Same) skipped.reason = Reason::Copy;
    if (relation == Relation::Earlier) skipped.reason = Reason::EarlierCopy;
  } else if (item.verdict != Verdict::Valid) {
    skipped.reason = item.verdict == Verdict::Invalid ? Reason::Invalid : Reason::Unreadable;
  }
  return skipped;
}

RecordStatistics RecordCollection::statistics() const {
  RecordStatistics result{Statistics(nameKey_)};
  const std::vector<const Item*> counted = chooseCopies();
  for (int i = 0; i < std::ssize(items_); ++i) {
    const Item& item = items_[i];
    if (counted[i] != &item) {
      result.skipped.push_back(skip(item, counted[i]));
      continue;
    }
    const GameSummary& game = *item.game;
    result.statistics.add(game);
    result.games.push_back({item.labels.file, game.date, game.rules});
    if (game.lastDiceOnly) ++result.withLastDiceOnly;
    if (item.verdict != Verdict::Valid) ++result.recomputed;
    if (game.rules != result.games.front().rules) result.mixedRules = true;
  }
  return result;
}

}  // namespace yams::solver
