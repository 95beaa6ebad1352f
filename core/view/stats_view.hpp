// Statistics over record files, as `yams stats` prints them and the page shows them.
#pragma once

#include <string>
#include <vector>

#include "core/analysis/statistics.hpp"
#include "core/base/json.hpp"
#include "core/bots/engine.hpp"
#include "core/record/report.hpp"
#include "core/text/review_text.hpp"

namespace yams::view {

// A game counts if it can be replayed to its end. Only a few figures of each record are kept.
class RecordStats {
 public:
  struct CountedGame {
    std::string file;
    std::string date;
    const RuleSet* rules;
  };

  struct SkippedFile {
    std::string file;
    text::Note why;
  };

  RecordStats(text::Language language, solver::Engine& engine)
      : language_(language), engine_(&engine) {}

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
  solver::Engine* engine_;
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
