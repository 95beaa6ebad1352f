#include "native_cli/console/plain/recap.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/play/choices.hpp"
#include "core/text/advice_text.hpp"
#include "core/text/game_text.hpp"
#include "core/text/match_text.hpp"
#include "native_cli/print/cards.hpp"
#include "native_cli/print/names.hpp"
#include "native_cli/system/columns.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

using text::Phrase;
using text::tr;

constexpr Phrase kTurn = tr("{0}: {1} to play.");
constexpr Phrase kDice = tr("Dice: {0}");
constexpr Phrase kEnterDice = tr("Roll, then enter the last five dice, as in: dice 33156");
constexpr Phrase kWriteInstead = tr("Or give the score alone, as in: write {0} {1}, or strike {1}");
constexpr Phrase kPoints = tr("Points:");
constexpr Phrase kZero = tr("Zero in:");
constexpr Phrase kStrikable = tr("May be struck:");
constexpr Phrase kTotalsLine = tr("Totals:");
constexpr Phrase kCallFirst = tr("To roll again for one of them, call it first, as in: call {0}");
constexpr Phrase kJoker = tr("Joker: {0} extra points.");
constexpr Phrase kToBonus = tr("Bonus: {0} more in the upper boxes.");
constexpr Phrase kNoTurnYet = tr("No turn has been played yet.");
constexpr Phrase kPlayedTurn = tr("Round {0}, with {1}: {2}");
constexpr Phrase kWrittenTurn = tr("Round {0}, without dice: {1}");
constexpr Phrase kHint = tr("Best moves, with their cost in expected points:");

// "Heading: one, two, three", in lines that break between items only.
std::string listed(std::string_view heading, std::span<const std::string> items,
                   std::string_view indent) {
  if (items.empty()) return {};
  std::string done;
  std::string line = fmt::format("{}{}", indent, heading);
  for (const std::string& item : items) {
    if (widthOf(line) + widthOf(item) + 2 >= outputWidth()) {
      done += std::exchange(line, fmt::format("{} ", indent)) + '\n';
    }
    line += fmt::format(" {}{}", item, &item == &items.back() ? '.' : ',');
  }
  return done + line + '\n';
}

std::string withoutLastLineEnd(std::string text) {
  if (text.ends_with('\n')) text.pop_back();
  return text;
}

struct ColumnOffers {
  std::vector<std::string> paying;
  std::vector<std::string> zeros;
  std::vector<std::string> strikable;  // Of those that refuse the dice.
  std::optional<play::Refused> barred;
  std::optional<Box> callable;
  int extra = 0;

  bool takesDice() const { return !paying.empty() || !zeros.empty(); }
};

ColumnOffers offersIn(const Session& session, std::span<const play::BoxChoice> choices,
                      int column) {
  ColumnOffers offers;
  for (const play::BoxChoice& choice : choices) {
    if (choice.cell.column != column) continue;
    const std::string label =
        text::labelOf(session.language(), session.game().rules(), choice.cell.box);
    if (play::needsExplaining(choice) && !session.live().reopened())
      offers.barred = choice.points.error();
    if (choice.callable) offers.callable = choice.cell.box;
    if (!choice.points) {
      if (choice.struck) offers.strikable.push_back(label);
      continue;
    }
    if (choice.points->score == 0) offers.zeros.push_back(label);
    if (choice.points->score > 0) {
      offers.paying.push_back(fmt::format("{} = {}", label, choice.points->score));
    }
    offers.extra = choice.points->extra;
  }
  return offers;
}

std::string columnOffersText(const Session& session, const ColumnOffers& offers, int column) {
  const text::Language language = session.language();
  const Game& game = session.game();
  const bool headed = !game.rules().hasOneFreeColumn();
  const std::string indent = headed ? "    " : "  ";
  std::string said;
  const auto add = [&](const std::string& line) { said += indent + line + '\n'; };

  if (headed) said = fmt::format("  @{} {}\n", column + 1, session.explainColumn(column));
  said += listed(kPoints.in(language), offers.paying, indent);
  said += listed(kZero.in(language), offers.zeros, indent);
  // The heading has already said why a column takes one box only.
  if (offers.barred && !(headed && offers.takesDice())) add(session.describe(*offers.barred));
  said += listed(kStrikable.in(language), offers.strikable, indent);
  if (offers.callable) add(kCallFirst(language, keyOf(game.rules(), {*offers.callable, column})));
  if (offers.extra > 0) add(kJoker(language, offers.extra));
  const ColumnSums sums = game.card(game.seat()).sums(column);
  if (game.rules().columnCount() == 1 && !session.live().reopened() && sums.missingForBonus > 0 &&
      sums.canReachBonus) {
    add(kToBonus(language, sums.missingForBonus));
  }
  return said;
}

// With a box that is open on this card, and a score that it can hold.
std::string writingExample(const Session& session) {
  const std::vector<play::BoxChoice> choices = play::boxChoices(session.match());
  const auto widest = std::max_element(
      choices.begin(), choices.end(),
      [](const auto& a, const auto& b) { return a.scores.size() < b.scores.size(); });
  return kWriteInstead(session.language(), widest->scores.at(widest->scores.size() / 2),
                       keyOf(session.game().rules(), widest->cell));
}

std::string nameWithStatus(const Session& session, Seat seat) {
  return withStatus(session.language(), session.names()[seat], session.game().card(seat));
}

}  // namespace

std::string cardsText(const Session& session) {
  return cardsTable(session.language(), session.match().setup().players, session.game().cards(),
                    outputWidth());
}

std::string cardsOfTurnText(const Session& session) {
  const Game& game = session.game();
  if (game.rules().columnCount() == 1 || game.playerCount() == 1) return cardsText(session);
  std::vector<std::string> totals;
  for (const Standing& standing : ranking(game.cards())) {
    totals.push_back(
        fmt::format("{} = {}", nameWithStatus(session, standing.seat), standing.total));
  }
  const Player player{session.nameAtTurn()};
  return cardsTable(session.language(), {&player, 1}, game.cards().subspan(game.seat(), 1),
                    outputWidth()) +
         '\n' + listed(kTotalsLine.in(session.language()), totals, "");
}

std::string resultText(const Session& session) {
  const Game& game = session.game();
  int width = 0;
  for (Seat seat = 0; seat < game.playerCount(); ++seat)
    width = std::max(width, widthOf(nameWithStatus(session, seat)));
  std::string said = '\n' + cardsText(session) + '\n';
  for (const Standing& standing : ranking(game.cards())) {
    said += fmt::format("{:2}. {}  {:4}\n", standing.rank,
                        padRight(nameWithStatus(session, standing.seat), width), standing.total);
  }
  return said + '\n' +
         styled(Style::Bold,
                text::outcome(session.language(), session.match().setup().players, game.cards()));
}

std::string turnText(const Session& session) {
  return styled(Style::Bold,
                kTurn(session.language(), text::roundText(session.language(), session.game()),
                      session.nameAtTurn()));
}

std::string diceText(const Session& session) {
  const Hand& hand = session.game().hand();
  const auto& reopened = session.live().reopened();
  const Dice& shown = reopened ? reopened->dice : hand.dice();
  if (shown.empty()) return kEnterDice(session.language()) + '\n' + writingExample(session);
  std::string dice = kDice(session.language(), styled(Style::Bold, shown.sorted().toString(" ")));
  if (session.match().hasRealDice()) return dice;
  return fmt::format("{} ({})", dice, text::rollsLeftText(session.language(), hand));
}

std::string offersText(const Session& session) {
  const Game& game = session.game();
  const auto& reopened = session.live().reopened();
  const std::vector<play::BoxChoice> choices =
      reopened ? play::correctionChoices(session.match(),
                                         {reopened->turn, reopened->dice, reopened->cell})
               : play::boxChoices(game);
  std::string said;
  for (int column = 0; column < game.rules().columnCount(); ++column) {
    const ColumnOffers offers = offersIn(session, choices, column);
    const bool full = !offers.takesDice() && !offers.barred;
    if (full || (game.called() && game.called()->column != column)) continue;
    said += columnOffersText(session, offers, column);
  }
  if (game.called()) said += "  " + session.describe({Refusal::OtherBoxCalled});
  return withoutLastLineEnd(said);
}

std::string turnsText(const Session& session) {
  const Game& game = session.game();
  if (game.turns().empty()) return kNoTurnYet(session.language());
  std::string said;
  for (const Turn& turn : game.turns()) {
    const std::string scored = session.narrate(play::scoredBy(turn));
    said += turn.hand.empty() ? kWrittenTurn(session.language(), turn.round + 1, scored)
                              : kPlayedTurn(session.language(), turn.round + 1,
                                            turn.hand.dice().sorted().toString(" "), scored);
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
                        text::costOf(session.language(), option.cost, session.isExact()));
  }
  return said;
}

}  // namespace yams::cli
