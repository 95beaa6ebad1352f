#include "native_cli/console/plain/recap.hpp"

#include <algorithm>
#include <utility>

#include "core/play/choices.hpp"
#include "core/text/advice_text.hpp"
#include "core/text/game_text.hpp"
#include "core/text/match_text.hpp"
#include "native_cli/print/cards.hpp"
#include "native_cli/system/columns.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

using text::Phrase;
using text::tr;

constexpr Phrase kTurn = tr("{0}: {1} to play.");
constexpr Phrase kDice = tr("Dice: {0}");
constexpr Phrase kEnterDice = tr("Roll, then enter the last five dice, as in: dice 33156");
constexpr Phrase kPoints = tr("Points:");
constexpr Phrase kZero = tr("Zero in:");
constexpr Phrase kJoker = tr("Joker: {0} extra points.");
constexpr Phrase kToBonus = tr("Bonus: {0} more in the upper boxes.");
constexpr Phrase kNoTurnYet = tr("No turn has been played yet.");
constexpr Phrase kPlayedTurn = tr("Round {0}, with {1}: {2}");
constexpr Phrase kHint = tr("Best moves, with their cost in expected points:");

// "Heading: one, two, three", in lines that break between items only.
std::string listed(std::string_view heading, std::span<const std::string> items) {
  if (items.empty()) return {};
  std::string done;
  std::string line = fmt::format("  {}", heading);
  for (const std::string& item : items) {
    if (widthOf(line) + widthOf(item) + 2 >= outputWidth()) {
      done += std::exchange(line, "   ") + '\n';
    }
    line += fmt::format(" {}{}", item, &item == &items.back() ? '.' : ',');
  }
  return done + line + '\n';
}

std::string withoutLastLineEnd(std::string text) {
  if (text.ends_with('\n')) text.pop_back();
  return text;
}

}  // namespace

std::string cardsText(const Session& session) {
  return cardsTable(session.language(), session.match().setup().players, session.game().cards(),
                    outputWidth());
}

std::string turnText(const Session& session) {
  return styled(Style::Bold,
                kTurn(session.language(), text::roundText(session.language(), session.game()),
                      session.nameAtTurn()));
}

std::string diceText(const Session& session) {
  const Hand& hand = session.game().hand();
  if (hand.empty()) return kEnterDice(session.language());
  std::string dice =
      kDice(session.language(), styled(Style::Bold, hand.dice().sorted().toString(" ")));
  if (session.match().hasRealDice()) return dice;
  return fmt::format("{} ({})", dice, text::rollsLeftText(session.language(), hand));
}

std::string offersText(const Session& session) {
  const text::Language language = session.language();
  const Game& game = session.game();
  std::vector<std::string> paying;
  std::vector<std::string> zeros;
  std::string barred;
  int extra = 0;
  for (const play::BoxChoice& choice : play::boxChoices(game)) {
    if (play::needsExplaining(choice)) barred = session.describe(choice.points.error());
    if (!choice.points) continue;
    const Points& points = *choice.points;
    const std::string label = text::labelOf(language, game.rules(), choice.cell);
    if (points.score == 0) zeros.push_back(label);
    if (points.score > 0) paying.push_back(fmt::format("{} = {}", label, points.score));
    extra = points.extra;
  }

  std::string said = listed(kPoints.in(language), paying) + listed(kZero.in(language), zeros);
  if (!barred.empty()) said += "  " + barred + '\n';
  if (extra > 0) said += "  " + kJoker(language, extra) + '\n';
  const ColumnSums sums = game.card(game.seat()).sums(0);
  if (sums.missingForBonus > 0 && sums.canReachBonus) {
    said += "  " + kToBonus(language, sums.missingForBonus);
  }
  return withoutLastLineEnd(said);
}

std::string turnsText(const Session& session) {
  const Game& game = session.game();
  if (game.turns().empty()) return kNoTurnYet(session.language());
  std::string said;
  for (int index = 0; index < game.turnCount(); ++index) {
    const Turn& turn = game.turns()[index];
    said += kPlayedTurn(
        session.language(), game.roundOf(index) + 1, turn.hand.dice().sorted().toString(" "),
        session.narrate(play::Scored{game.seatOf(index), turn.cell, turn.points, 0, turn.mark}));
    said += '\n';
  }
  return withoutLastLineEnd(said);
}

std::string hintText(const Session& session, std::span<const solver::Option> options) {
  const auto label = [&](const solver::Option& option) {
    return text::labelOf(session.language(), session.game().rules(), option.action);
  };
  int width = 0;
  for (const solver::Option& option : options) width = std::max(width, widthOf(label(option)));
  std::string said = kHint(session.language());
  for (const solver::Option& option : options) {
    said += fmt::format("\n  {}  {}", padRight(label(option), width),
                        text::costOf(session.language(), option));
  }
  return said;
}

}  // namespace yams::cli
