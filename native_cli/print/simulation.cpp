#include "native_cli/print/simulation.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "native_cli/print/table.hpp"
#include "native_cli/system/columns.hpp"

namespace yams::cli {
namespace {

using solver::SimulationResults;
using text::Language;
using text::Phrase;
using text::plural;
using text::tr;

constexpr std::array kHeadings{Phrase{},   tr("Mean score"), tr("Deviation"),
                               tr("Best"), tr("Wins"),       tr("Share, in %")};
constexpr std::size_t kSoloColumns = 4;
constexpr Phrase kIntervals = tr("{0} gives the 95% confidence interval.");
constexpr text::Counted kTies = plural("{0} game was a tie, whose win is shared.",
                                       "{0} games were ties, whose wins are shared.");
constexpr Phrase kScores = tr("Scores");

constexpr int kLeastBandPoints = 20;
constexpr int kMostBands = 30;
constexpr int kNarrowestBar = 14;
constexpr int kWidestBar = 50;

std::string_view plusOrMinus() { return localeIsUtf8() ? "±" : "+/-"; }

std::string estimate(Language language, double value, std::optional<double> margin) {
  std::string figure = text::decimal(language, value, 2);
  if (!margin) return figure;
  return fmt::format("{} {} {}", figure, plusOrMinus(), text::decimal(language, *margin, 2));
}

std::string bar(double columns) {
  constexpr std::array kEighths{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  const auto eighths = static_cast<int>(columns * kEighths.size());
  std::string drawn;
  for (int i = 0; i < eighths / 8; ++i) drawn += localeIsUtf8() ? "█" : "#";
  return localeIsUtf8() ? drawn + kEighths[eighths % 8] : drawn;
}

struct Bands {
  int points = kLeastBandPoints;

  // By a band's least score, each player's count of games. Rare high scores go in the last band.
  std::map<int, std::vector<std::int64_t>> counts = {};

  int startOf(int score) const { return score - (score % points + points) % points; }
};

Bands bandsOf(const SimulationResults& results) {
  solver::Sample all;
  for (const solver::SimulatedPlayer& player : results.players) all.add(player.scores);
  auto top = all.counts().rbegin();
  for (std::int64_t above = top->second; above < all.size() / 500; above += top->second) ++top;

  const int least = all.counts().begin()->first;
  Bands bands{kLeastBandPoints * ((top->first - least) / (kLeastBandPoints * kMostBands) + 1)};
  const int last = bands.startOf(top->first);
  for (int band = bands.startOf(least); band <= last; band += bands.points) {
    bands.counts[band].resize(results.players.size());
  }
  for (std::size_t i = 0; i < results.players.size(); ++i) {
    for (const auto& [score, count] : results.players[i].scores.counts()) {
      bands.counts[std::min(bands.startOf(score), last)][i] += count;
    }
  }
  return bands;
}

std::string labelOf(const Bands& bands, int least) {
  if (least == bands.counts.rbegin()->first) return fmt::format("{}+", least);
  return fmt::format("{}-{}", least, least + bands.points - 1);
}

}  // namespace

std::string resultsText(Language language, std::span<const Player> players,
                        const SimulationResults& results, int width) {
  const std::size_t columns = players.size() == 1 ? kSoloColumns : kHeadings.size();
  TextTable table("<>>>>>");
  table.addHeadings(language, std::span(kHeadings).first(columns));
  for (int i = 0; i < std::ssize(players); ++i) {
    const solver::Sample& scores = results.players[i].scores;
    const auto deviation = scores.deviation();
    auto margin = results.shareMarginOf(i);
    if (margin) *margin *= 100;
    std::vector<TextTable::Cell> row{players[i].name,
                                     estimate(language, scores.mean(), scores.margin()),
                                     deviation ? text::decimal(language, *deviation, 1) : "-",
                                     std::to_string(scores.counts().rbegin()->first),
                                     std::to_string(results.players[i].wins),
                                     estimate(language, 100 * results.shareOf(i), margin)};
    row.erase(row.begin() + columns, row.end());
    table.addRow(row);
  }
  std::string legend = results.games > 1 ? kIntervals(language, plusOrMinus()) : "";
  if (results.ties > 0) legend += ' ' + kTies(language, results.ties);
  return table.text(3) + (legend.empty() ? "" : paragraph(legend, width, Style::Dim));
}

std::string scoreHistograms(Language language, std::span<const Player> players,
                            const SimulationResults& results, int width) {
  const Bands bands = bandsOf(results);
  std::int64_t tallest = 1;
  for (const auto& [band, counts] : bands.counts) {
    tallest = std::max(tallest, *std::max_element(counts.begin(), counts.end()));
  }
  const int room = width - std::max(widthOf("100-119"),
                                    2 * widthOf(labelOf(bands, bands.counts.rbegin()->first)) - 1);
  const int count = static_cast<int>(players.size());
  const int abreast = std::clamp(room / (kNarrowestBar + 2), 1, count);
  const int barWidth = std::clamp(room / abreast - 2, 1, kWidestBar);

  std::string lines;
  for (int first = 0; first < count; first += abreast) {
    const int end = std::min(first + abreast, count);
    TextTable table(">" + std::string(abreast, '<'));
    std::vector<std::string> headings{kScores(language)};
    for (int i = first; i < end; ++i) headings.push_back(players[i].name);
    table.addHeadings(headings);
    for (const auto& [band, counts] : bands.counts) {
      std::vector<TextTable::Cell> row{labelOf(bands, band)};
      for (int i = first; i < end; ++i) {
        row.emplace_back(padRight(bar(1.0 * barWidth * counts[i] / tallest), barWidth));
      }
      table.addRow(row);
    }
    lines += '\n' + table.text();
  }
  return lines;
}

}  // namespace yams::cli
