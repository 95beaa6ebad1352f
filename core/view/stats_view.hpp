// Statistics over record files, as `yams stats` prints them and the page shows them.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/base/json.hpp"
#include "core/record/report.hpp"
#include "core/solver/statistics.hpp"
#include "core/text/review_text.hpp"

namespace yams::view {

// A game counts if it can be replayed to its end. Only a few figures of each record are kept.
class RecordStats {
 public:
  using TableOf = std::function<const solver::Table&(const RuleSet&)>;

  struct CountedGame {
    std::string file;
    std::string date;
    const RuleSet* rules;
  };

  struct SkippedFile {
    std::string file;
    text::Note why;
  };

  RecordStats(text::Language language, TableOf tableOf)
      : language_(language), tableOf_(std::move(tableOf)) {}

  void add(const std::string& file, const record::Report& report);

  text::Language language() const { return language_; }
  const solver::Statistics& statistics() const { return statistics_; }
  const std::vector<CountedGame>& games() const { return games_; }
  const std::vector<SkippedFile>& skipped() const { return skipped_; }
  std::vector<text::Note> notes() const;

  // As the rules of the player's latest game call it.
  std::string labelOf(const solver::PlayerStatistics& player, Box box) const;

 private:
  text::Language language_;
  TableOf tableOf_;
  solver::Statistics statistics_;
  std::vector<CountedGame> games_;
  std::vector<SkippedFile> skipped_;
  int withLastDiceOnly_ = 0;
  int recomputed_ = 0;
  bool mixedRules_ = false;
};

// The type Stats of wasm/types/stats.d.ts.
Json statsView(const RecordStats& stats);

}  // namespace yams::view
