// The left of the screen: whose turn it is, the dice, and the hint, the totals or the last turns.
// At the end, the ranking.
#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "core/text/advice_text.hpp"
#include "core/text/game_text.hpp"
#include "core/text/match_text.hpp"
#include "native_cli/console/full/dice_view.hpp"
#include "native_cli/console/full/looks.hpp"
#include "native_cli/console/full/play_view.hpp"
#include "native_cli/print/names.hpp"
#include "native_cli/system/columns.hpp"

namespace yams::cli {
namespace {

using text::Phrase;
using text::plural;
using text::tr;

constexpr Phrase kToPlay = tr("{0} to play");
constexpr Phrase kTurnOf = tr("Round {0}: {1}");
constexpr Phrase kKept = tr("kept");
constexpr Phrase kTypeDice = tr("Type your five dice");
constexpr Phrase kRetypeDice = tr("Type again to correct");
constexpr Phrase kBoxOrDice = tr("Pick a box, or type dice");
constexpr Phrase kNoDice = text::trIn("in nine letters", "no dice");
constexpr Phrase kSpace = tr("Space");
constexpr text::Counted kRollDice = plural("roll {0} die", "roll {0} dice");
constexpr Phrase kChooseBox = tr("Choose a box");
constexpr Phrase kBestMoves = tr("Best moves");
constexpr Phrase kCost = tr("cost");
constexpr Phrase kLastTurns = tr("Last turns");
constexpr Phrase kTotalsSoFar = tr("Totals");

constexpr int kWordsBesideName = 10;

// Writes the panel's lines from the top down, for as long as there is room.
class Lines {
 public:
  Lines(Canvas& canvas, const Rect& area) : canvas_(canvas), area_(area), y_(area.y) {}

  Rect next() const { return {area_.x, y_, area_.width}; }
  int left() const { return area_.bottom() - y_; }
  void moveTo(int y) { y_ = y; }
  void skip() { ++y_; }

  // A text on the left, and a figure on the right that is never cut.
  void write(std::string_view text, std::string_view figure = {}, const Look& look = {}) {
    if (left() <= 0) return;
    const int room = area_.width - (figure.empty() ? 0 : widthOf(figure) + 1);
    canvas_.write(area_.x, y_, clipped(text, room), look);
    canvas_.write(area_.right() - widthOf(figure), y_++, figure, look);
  }

 private:
  Canvas& canvas_;
  Rect area_;
  int y_;
};

std::string headingOf(const Scene& scene) {
  const std::string name = namesWithin(
      scene.session.names(), scene.layout.panel.width - kWordsBesideName)[scene.state.seat];
  const auto turn = scene.state.correcting;
  return turn ? kTurnOf(scene.language(), scene.game().roundOf(*turn) + 1, name)
              : kToPlay(scene.language(), name);
}

std::string rollsOf(const Scene& scene) {
  if (scene.session.match().hasRealDice()) {
    if (scene.state.writes()) return kBoxOrDice(scene.language());
    return (scene.state.cursor ? kRetypeDice : kTypeDice)(scene.language());
  }
  std::string marks;
  for (int roll = 1; roll < kMaxRolls; ++roll) {
    marks += roll <= scene.game().hand().rerollsLeft() ? "● " : "○ ";
  }
  return marks + text::rollsLeftText(scene.language(), scene.game().hand());
}

std::vector<DrawnDie> diceOf(const Scene& scene) {
  const Hand& hand = scene.game().hand();
  const Dice& shown = scene.state.dice;
  std::vector<DrawnDie> dice(kDiceCount);
  for (int i = 0; i < shown.size(); ++i) {
    dice[i].face = shown[i];
    if (scene.session.match().hasRealDice()) continue;
    dice[i].click = typed('1' + i);
    if (hand.rerollsLeft() == 0) continue;
    dice[i].kept = scene.state.kept[i];
    dice[i].caption = dice[i].kept ? kKept(scene.language()) : fmt::format("[{}]", i + 1);
  }
  return dice;
}

// For a table so large that its totals need the room of the tray.
void drawDiceInALine(Canvas& canvas, const Rect& line, std::span<const DrawnDie> dice) {
  const int step = line.width / kDiceCount;
  int x = line.x;
  for (const DrawnDie& die : dice) {
    const std::string face = die.face == 0 ? "?" : std::to_string(die.face);
    const int end = canvas.write(
        x, line.y, die.kept ? fmt::format("[{}]", face) : fmt::format(" {} ", face),
        {.ink = die.kept ? kBrass : kIvory, .paper = kSoot, .bold = true, .reverse = true});
    canvas.onClick({x, line.y, end - x}, die.click);
    x += step;
  }
}

void drawRollButton(Canvas& canvas, const Scene& scene, const Rect& line) {
  const auto rolled = kDiceCount - static_cast<int>(scene.state.kept.count());
  if (scene.game().hand().rerollsLeft() == 0 || rolled == 0) {
    return canvas.writeCentred(line, kChooseBox.in(scene.language()));
  }
  drawKeys(canvas, line,
           {{kSpace.in(scene.language()), kRollDice(scene.language(), rolled), typed(' ')}});
}

// So that real dice can be entered by mouse alone.
void drawKeypad(Canvas& canvas, const Rect& line) {
  const int step = line.width / (kFaceCount + 1);
  int x = line.x + (line.width - step * kFaceCount - 3) / 2;
  for (Face face = 1; face <= kFaceCount + 1; ++face, x += step) {
    const bool erases = face > kFaceCount;
    const int end = canvas.write(x, line.y, erases ? "[←]" : fmt::format("[{}]", face), kKeyLook);
    canvas.onClick({x, line.y, end - x}, erases ? Event{Key::Backspace} : typed('0' + face));
  }
}

void writeHint(Lines& lines, const Scene& scene) {
  lines.write(kBestMoves.in(scene.language()), kCost.in(scene.language()), kBold);
  for (const solver::Option& option : scene.state.hint) {
    const auto* score = std::get_if<solver::Score>(&option.action);
    // A box goes by its bare name, which fits the narrow panel.
    lines.write(score != nullptr
                    ? text::labelOf(scene.language(), scene.game().rules(), score->cell)
                    : text::labelOf(scene.language(), scene.game().rules(), option.action),
                text::costOf(scene.language(), option.cost, scene.session.isExact()),
                option.cost == 0 ? kGood : Look{});
  }
}

// "Léa      3 3 5 5 5  Full house   25", less the dice where the panel is narrow.
void writeLastTurns(Lines& lines, const Scene& scene) {
  const Game& game = scene.game();
  if (game.turns().empty() || lines.left() < 2) return;
  const bool wide = scene.layout.dicePerRow == kDiceCount;
  const int nameWidth = wide ? 9 : 7;
  lines.write(kLastTurns.in(scene.language()), {}, kBold);
  const int first = scene.state.correcting.value_or(game.lastTurn().value());
  const std::vector<std::string> names = namesWithin(scene.session.names(), nameWidth);
  const Look firstLook = scene.state.correcting ? kChosen : Look{};
  for (int i = first; i >= 0 && lines.left() > 1; --i) {
    const Turn& turn = game.turns()[i];
    const int gained = turn.points.score + turn.points.extra;
    const std::string points =
        turn.mark == Mark::Struck && gained == 0 ? "/" : std::to_string(gained);
    const std::string dice =
        turn.hand.empty() ? kNoDice(scene.language()) : turn.hand.dice().sorted().toString(" ");
    lines.write(
        fmt::format("{} {}{}", padRight(names[turn.seat], nameWidth),
                    wide ? padRight(dice, 2 * kDiceCount + 1) : "",
                    text::labelOf(scene.language(), game.rules(), turn.cell.box)),
        scene.hasColumns() ? fmt::format("@{} {:>3}", turn.cell.column + 1, points) : points,
        i == first ? firstLook : kDim);
  }
}

// Whether the cards leave out a total, or may have no room to say that somebody is not playing.
bool needsTotals(const Scene& scene) {
  const auto cards = scene.game().cards();
  return scene.layout.seatsInView < scene.game().playerCount() ||
         std::any_of(cards.begin(), cards.end(),
                     [](const ScoreCard& card) { return card.presence() != Presence::Present; });
}

// Best first, and two to a line where they must be. One who is not playing is then in brackets.
void drawTotals(Canvas& canvas, const Scene& scene, Rect area) {
  const Game& game = scene.game();
  const int players = game.playerCount();
  const int across = players > area.height ? 2 : 1;
  const int rows = (players + across - 1) / across;
  if (area.height > rows) {
    canvas.write(area.x, area.y++, kTotalsSoFar.in(scene.language()), kBold);
  }
  const int width = (area.width + 1) / across - 1;
  int figureWidth = 0;
  for (const ScoreCard& card : game.cards())
    figureWidth = std::max(figureWidth, widthOf(std::to_string(card.total())));
  const int nameWidth = std::max(width - figureWidth - (across == 1 ? kWordsBesideName : 3), 4);
  const std::vector<std::string> names = namesWithin(scene.session.names(), nameWidth);
  int place = 0;
  for (const Standing& standing : ranking(game.cards())) {
    const ScoreCard& card = game.card(standing.seat);
    const std::string& name = names[standing.seat];
    const std::string brief = card.presence() == Presence::Present ? name : '(' + name + ')';
    Lines(canvas, {area.x + place / rows * (width + 1), area.y + place % rows, width})
        .write(across == 1 ? withStatus(scene.language(), name, card) : brief,
               std::to_string(standing.total),
               standing.seat == scene.state.seat ? kKeyLook : Look{});
    ++place;
  }
}

// Returns the line under it. The ranking comes first where there is no room for both.
int drawOutcome(Canvas& canvas, const Scene& scene) {
  const Rect& panel = scene.layout.panel;
  const std::vector<std::string> said = wrapped(
      text::outcome(scene.language(), scene.session.match().setup().players, scene.game().cards()),
      panel.width - 2);
  const Rect banner{panel.x, panel.y, panel.width, static_cast<int>(said.size()) + 2};
  if (banner.height + scene.game().playerCount() > panel.height) return panel.y;
  canvas.fill(banner, {.paper = kFelt});
  int y = banner.y + 1;
  for (const std::string& line : said) {
    canvas.writeCentred({banner.x, y++, banner.width}, line,
                        {.ink = kIvory, .paper = kFelt, .bold = true});
  }
  return banner.bottom();
}

void writeRanking(Lines& lines, const Scene& scene) {
  if (lines.left() > scene.game().playerCount()) lines.skip();
  const std::vector<std::string> names =
      namesWithin(scene.session.names(), scene.layout.panel.width / 2 - 2);
  for (const Standing& standing : ranking(scene.game().cards())) {
    const bool won = standing.rank == 1;
    lines.write(fmt::format("{} {:2}. {}", won ? "★" : " ", standing.rank,
                            withStatus(scene.language(), names[standing.seat],
                                       scene.game().card(standing.seat))),
                std::to_string(standing.total), won ? kGood : Look{});
  }
}

}  // namespace

void drawPanel(Canvas& canvas, const Scene& scene) {
  const Rect& panel = scene.layout.panel;
  Lines lines(canvas, panel);
  if (scene.showsRanking()) {
    lines.moveTo(drawOutcome(canvas, scene));
    return writeRanking(lines, scene);
  }

  lines.write(headingOf(scene), {}, kBold);
  lines.write(rollsOf(scene));
  const int rowsOfTotals = needsTotals(scene) ? (scene.game().playerCount() + 1) / 2 : 0;
  if (lines.left() > trayHeight(scene.layout.dicePerRow) + rowsOfTotals) {
    lines.moveTo(drawTray(canvas, panel.x, lines.next().y, scene.layout.dicePerRow, diceOf(scene)));
    if (scene.layout.dicePerRow == kDiceCount) lines.skip();
  } else {
    lines.skip();
    drawDiceInALine(canvas, lines.next(), diceOf(scene));
    lines.moveTo(lines.next().y + 2);
  }
  if (scene.session.match().hasRealDice()) {
    drawKeypad(canvas, lines.next());
  } else if (scene.personToPlay()) {
    drawRollButton(canvas, scene, lines.next());
  }
  lines.skip();
  const int wanted = needsTotals(scene) ? scene.game().playerCount() : 0;
  if (lines.left() > std::max(static_cast<int>(scene.state.hint.size()), wanted) + 1) lines.skip();
  if (!scene.state.hint.empty()) return writeHint(lines, scene);
  if (needsTotals(scene))
    return drawTotals(canvas, scene, {panel.x, lines.next().y, panel.width, lines.left()});
  writeLastTurns(lines, scene);
}

}  // namespace yams::cli
