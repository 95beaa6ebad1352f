#include "core/analysis/record_statistics.hpp"

#include <algorithm>
#include <utility>

#include "core/solver/exact_table.hpp"

namespace yams::solver {
namespace {

bool boxesPlayAlike(const BoxDefinition& a, const BoxDefinition& b) {
  return a.id == b.id && a.points == b.points && a.dice == b.dice &&
         std::is_permutation(a.needs.begin(), a.needs.end(), b.needs.begin(), b.needs.end());
}

bool playAlike(const Definition& a, const Definition& b) {
  return a.spread == b.spread && a.bonus == b.bonus && a.joker == b.joker &&
         a.columns == b.columns &&
         std::equal(a.boxes.begin(), a.boxes.end(), b.boxes.begin(), b.boxes.end(), boxesPlayAlike);
}

GameGroup& groupOf(const Rules& rules, std::vector<GameGroup>& groups, NameKey nameKey) {
  for (GameGroup& group : groups) {
    if (playAlike(group.games.front().rules.definition(), rules.definition())) return group;
  }
  return groups.emplace_back(GameGroup{Statistics(nameKey)});
}

void addToGroup(GameGroup& group, const GameSummary& game, const std::string& file) {
  group.statistics.add(game);
  group.games.push_back({file, game.date, game.rules});
}

}  // namespace

using record::Relation;
using record::Verdict;

void RecordCollection::add(const record::Report& report, RecordLabels labels) {
  Item& item = items_.emplace_back(Item{std::move(labels), report.verdict});
  if (!report.record) return;
  const Match match = record::replay(report);
  const Game& game = match.game();
  if (game.finished() && engine_ != nullptr) {
    const Review reviewed = review(engine_->worth(game.rules()), game);
    item.game = summarise(game, reviewed, item.labels.names, match.setup().date);
  } else if (game.finished()) {
    item.game = summarise(game, item.labels.names, match.setup().date);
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

std::vector<int> RecordCollection::countedRecords() const {
  const std::vector<const Item*> chosen = chooseCopies();
  std::vector<int> indexes;
  for (int i = 0; i < std::ssize(items_); ++i) {
    if (chosen[i] == &items_[i]) indexes.push_back(i);
  }
  return indexes;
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

RecordStatistics RecordCollection::statistics(const Selection& selection) const {
  RecordStatistics result{{Statistics(nameKey_)}};
  result.since = selection.since;
  std::map<std::string, int> numbers;  // By the key of a name.
  const std::vector<const Item*> counted = chooseCopies();
  for (int i = 0; i < std::ssize(items_); ++i) {
    const Item& item = items_[i];
    if (counted[i] != &item) {
      result.skipped.push_back(skip(item, counted[i]));
      continue;
    }
    const GameSummary game = withMergedNames(*item.game, selection.merges, nameKey_);
    for (std::size_t seat = 0; seat < game.players.size(); ++seat) {
      const std::string& name = game.players[seat].name;
      const int number = numbers.try_emplace(nameKey_(name), numbers.size() + 1).first->second;
      result.people[name] = number;
      result.people.try_emplace(item.game->players[seat].name, number);
    }
    if (!isSelected(game, selection)) continue;
    addToGroup(result, game, item.labels.file);
    addToGroup(groupOf(game.rules, result.byRules, nameKey_), game, item.labels.file);
    const auto isUngraded = [](const GameSummary::OfPlayer& player) { return !player.lost; };
    if (game.lastDiceOnly) ++result.withLastDiceOnly;
    if (std::any_of(game.players.begin(), game.players.end(), isUngraded)) ++result.withoutDice;
    if (!hasExactTable(game.rules) &&
        !std::all_of(game.players.begin(), game.players.end(), isUngraded))
      ++result.estimated;
    if (item.verdict != Verdict::Valid) ++result.recomputed;
  }
  std::stable_sort(
      result.byRules.begin(), result.byRules.end(),
      [](const GameGroup& a, const GameGroup& b) { return a.games.size() > b.games.size(); });
  return result;
}

}  // namespace yams::solver
