// Every player's card, side by side. The open cells of the player whose turn it is show what the
// dice would score, with a sign, or a cross where they may not go. A slash is a strike.
#include <optional>
#include <string>

#include "core/text/game_text.hpp"
#include "core/text/sheet_text.hpp"
#include "native_cli/console/full/looks.hpp"
#include "native_cli/console/full/play_view.hpp"
#include "native_cli/console/full/targets.hpp"
#include "native_cli/print/names.hpp"
#include "native_cli/system/columns.hpp"

namespace yams::cli {
namespace {

using Kind = CardRow::Kind;

constexpr text::Phrase kNeeds = text::tr("needs {0}");
constexpr text::Phrase kMissed = text::tr("missed");
constexpr text::Phrase kColumnTotalRow = text::tr("Column total");
constexpr text::Phrase kMultiplierRow = text::tr("Multiplier");
constexpr text::Phrase kMoreRows = text::trIn("lines of a card", "more");

struct Shown {
  std::string text;
  Look look = {};
};

// Of five letters at most.
constexpr text::Phrase abbreviationOf(ColumnKind kind) {
  switch (kind) {
    case ColumnKind::Free: return text::trIn("narrow column", "Free");
    case ColumnKind::Down: return text::trIn("narrow column", "Down");
    case ColumnKind::Up: return text::trIn("narrow column", "Up");
    case ColumnKind::FirstRoll: return text::trIn("narrow column", "First");
    case ColumnKind::Dry: return text::trIn("narrow column", "Dry");
    case ColumnKind::Called: return text::trIn("narrow column", "Call");
  }
  return {};
}

// The whole text where a column has room for it.
std::string wholeOr(const Scene& scene, const std::string& whole, const std::string& brief) {
  return widthOf(whole) < scene.layout.columnWidth ? whole : brief;
}

bool isAtTurn(const Scene& scene, Seat seat) {
  return !scene.showsRanking() && seat == scene.state.seat;
}

// The turn that is being corrected, or else the last one played.
bool isLatest(const Scene& scene, Seat seat, Cell cell) {
  const Game& game = scene.game();
  const std::optional<int> turn = scene.state.correcting ? scene.state.correcting : game.lastTurn();
  return turn && game.turns()[*turn].cell == cell && game.seatOf(*turn) == seat;
}

std::string struckText(int held) { return held == 0 ? "/" : fmt::format("/{}", held); }

std::optional<Shown> offerCell(const Scene& scene, const play::BoxChoice& choice) {
  if (scene.state.writes() && !scene.state.striking) return std::nullopt;
  if (choice.struck && (scene.state.striking || !choice.points)) {
    return Shown{fmt::format("({})", struckText(choice.struck->score)), kCaution};
  }
  if (!choice.points || scene.state.striking) return std::nullopt;
  const int score = choice.points->score;
  if (hasSpreadRow(scene.rules()) && choice.cell.box == scene.rules().moinsBox()) {
    return Shown{fmt::format("−{}", score), kCaution};
  }
  return Shown{fmt::format("+{}", score), score > 0 ? kGood : kDim};
}

Shown boxCell(const Scene& scene, Seat seat, Cell cell) {
  const play::BoxChoice* choice = isAtTurn(scene, seat) ? scene.state.choiceAt(cell) : nullptr;
  if (const auto offer = choice != nullptr ? offerCell(scene, *choice) : std::nullopt)
    return *offer;
  const ScoreCard& card = scene.game().card(seat);
  if (const auto score = card.scoreIn(cell)) {
    return {card.isStruck(cell) ? struckText(*score) : std::to_string(*score),
            isLatest(scene, seat, cell) ? kRecent : Look{}};
  }
  if (card.hasLeft() && choice == nullptr) return {};
  return {choice != nullptr && !(scene.state.writes() && choice->struck) ? "×" : "·", kDim};
}

Shown headingCell(const Scene& scene, Seat seat, int column) {
  const ColumnDefinition& definition = scene.rules().columns()[column];
  const bool current =
      isAtTurn(scene, seat) && scene.state.cursor && scene.state.cursor->column == column;
  return {wholeOr(scene, text::headingOf(scene.language(), definition),
                  abbreviationOf(definition.kind)(scene.language())),
          current ? kKeyLook : Look{}};
}

Shown subtotalCell(const Scene& scene, const ColumnSums& sums) {
  return {wholeOr(scene, fmt::format("{}/{}", sums.upper, scene.rules().bonusAt()),
                  std::to_string(sums.upper))};
}

Shown bonusCell(const Scene& scene, const ColumnSums& sums) {
  if (sums.missingForBonus == 0) return {std::to_string(sums.bonus), kBold};
  if (!sums.canReachBonus) return {wholeOr(scene, kMissed(scene.language()), "0"), kDim};
  return {wholeOr(scene, kNeeds(scene.language(), sums.missingForBonus), "·"), kDim};
}

Shown extraCell(const Scene& scene, Seat seat, int earned) {
  const PlayState& state = scene.state;
  const auto offer =
      state.cursor && isAtTurn(scene, seat) ? state.offer(*state.cursor) : std::nullopt;
  if (!offer || offer->extra == 0 || state.correcting) {
    return {std::to_string(earned), earned > 0 ? Look{} : kDim};
  }
  const std::string more = fmt::format("+{}", offer->extra);
  return {earned > 0 ? wholeOr(scene, std::to_string(earned) + more, more) : more, kGood};
}

// For the rows that have a cell in each column.
Shown cellOf(const Scene& scene, const CardRow& row, Seat seat, int column) {
  const ColumnSums sums = scene.game().card(seat).sums(column);
  switch (row.kind) {
    case Kind::Headings: return headingCell(scene, seat, column);
    case Kind::Boxed: return boxCell(scene, seat, {row.box, column});
    case Kind::Subtotal: return subtotalCell(scene, sums);
    case Kind::Bonus: return bonusCell(scene, sums);
    case Kind::Spread: return sums.spread ? Shown{std::to_string(*sums.spread)} : Shown{"·", kDim};
    case Kind::Extra: return extraCell(scene, seat, sums.extra);
    case Kind::ColumnTotal: return {std::to_string(sums.subtotal)};
    case Kind::Multiplier: return {fmt::format("×{}", scene.rules().columns()[column].times)};
    default: return {};
  }
}

// With one column, the cursor is a whole line.
bool isChosenLine(const Scene& scene, const CardRow& row) {
  return row.kind == Kind::Boxed && !scene.hasColumns() && scene.state.cursor == Cell{row.box};
}

Shown boxLabel(const Scene& scene, Box box) {
  const std::string label = text::labelOf(scene.language(), scene.rules(), box);
  if (scene.state.cursor && scene.state.cursor->box == box) return {"▸ " + label, kKeyLook};
  bool open = scene.showsRanking();
  for (int column = 0; column < scene.rules().columnCount(); ++column) {
    const Cell cell{box, column};
    open = open || scene.game().card(scene.state.seat).isOpen(cell) || scene.state.offer(cell);
  }
  return {"  " + label, open ? Look{} : kDim};
}

Shown labelOf(const Scene& scene, const CardRow& row) {
  const text::Language language = scene.language();
  const std::optional<Bonus>& bonus = scene.rules().bonus();
  switch (row.kind) {
    case Kind::Boxed: return boxLabel(scene, row.box);
    case Kind::Subtotal: return {"    " + text::kSubtotal(language)};
    case Kind::Bonus:
      return {fmt::format("    {} ({}{})", text::kBonus.in(language), bonus->points,
                          bonus->grows ? "+" : "")};
    case Kind::Spread: return {"    " + text::kSpread(language)};
    case Kind::Extra: return {"    " + text::kExtra(language)};
    case Kind::ColumnTotal: return {"  " + kColumnTotalRow(language)};
    case Kind::Multiplier: return {"  " + kMultiplierRow(language)};
    case Kind::Total: return {"  " + text::kTotal(language), kBold};
    case Kind::MoreAbove: return {"  ↑ " + kMoreRows(language), kKeyLook};
    case Kind::MoreBelow: return {"  ↓ " + kMoreRows(language), kKeyLook};
    default: return {};
  }
}

void writeAtRight(Canvas& canvas, const Rect& area, const std::string& text, const Look& look) {
  canvas.write(area.right() - widthOf(text), area.y, text, look);
}

void drawName(Canvas& canvas, const Scene& scene, Seat seat, const Rect& area) {
  const ScoreCard& card = scene.game().card(seat);
  const std::string& bare = scene.layout.names[seat];
  const std::string whole = withStatus(scene.language(), bare, card);
  const std::string& name = widthOf(whole) < area.width ? whole : bare;
  const Look ofOthers = card.presence() == Presence::Present ? kBold : kDim;
  const Look look = isAtTurn(scene, seat) ? kChosen : ofOthers;
  if (!scene.hasColumns()) return writeAtRight(canvas, area, name, look);
  const Rect band{area.x + 1, area.y, area.width - 1};
  canvas.fill(band, look);
  canvas.writeCentred(band, name, look);
}

// A click on a score corrects it, except on the card that a correction may move about on.
std::optional<int> turnToCorrect(const Scene& scene, Seat seat, Cell cell) {
  if (!scene.session.match().hasRealDice() || (scene.state.correcting && isAtTurn(scene, seat)))
    return std::nullopt;
  return scene.game().turnThatFilled(seat, cell);
}

void drawRowOfCard(Canvas& canvas, const Scene& scene, const CardRow& row, Seat seat,
                   const Rect& area) {
  if (row.kind == Kind::Names) return drawName(canvas, scene, seat, area);
  if (row.kind == Kind::Total) {
    return writeAtRight(canvas, area, std::to_string(scene.game().card(seat).total()), kBold);
  }
  const int width = scene.layout.columnWidth;
  for (int column = 0; column < scene.rules().columnCount(); ++column) {
    const Rect place{area.x + column * width, area.y, width};
    const Cell cell{row.box, column};
    const bool playable = row.kind == Kind::Boxed && isAtTurn(scene, seat);
    const bool chosen = isChosenLine(scene, row) || (playable && scene.state.cursor == cell);
    Shown shown = cellOf(scene, row, seat, column);
    if (chosen && scene.hasColumns()) shown.text = "▸" + padLeft(shown.text, 4);
    writeAtRight(canvas, place, shown.text, chosen ? kChosen : shown.look);
    if (playable) canvas.onClick(place, clickOnCell(cell));
    const auto turn = row.kind == Kind::Boxed ? turnToCorrect(scene, seat, cell) : std::nullopt;
    if (turn) canvas.onClick(place, clickOnTurn(*turn));
    if (row.kind == Kind::Headings) canvas.onClick(place, clickOnHeading(column));
  }
}

void drawRow(Canvas& canvas, const Scene& scene, const CardRow& row, const Rect& line) {
  const Layout& layout = scene.layout;
  const bool chosen = isChosenLine(scene, row);
  if (chosen) canvas.fill(line, kChosen);
  const Shown label = labelOf(scene, row);
  canvas.write(line.x, line.y, clipped(label.text, layout.labelWidth),
               chosen ? kChosen : label.look);

  if (row.kind == Kind::MoreAbove)
    canvas.onClick(line, clickOnLabel(scene.rules().boxes().front()));
  if (row.kind == Kind::MoreBelow) canvas.onClick(line, clickOnLabel(scene.rules().boxes().back()));
  if (row.kind == Kind::Boxed && !scene.hasColumns()) canvas.onClick(line, clickOnCell(row.box));
  if (row.kind == Kind::Boxed && scene.hasColumns()) {
    canvas.onClick({line.x, line.y, layout.labelWidth}, clickOnLabel(row.box));
  }

  Rect area{line.x + layout.labelWidth, line.y, scene.rules().columnCount() * layout.columnWidth};
  for (int place = 0; place < layout.seatsInView; ++place) {
    if (place > 0 && layout.cardGap > 0) canvas.write(area.x - 1, line.y, "│", kDim);
    drawRowOfCard(canvas, scene, row, layout.firstSeat + place, area);
    area.x += area.width + layout.cardGap;
  }
}

// "‹ 3–6/16 ›", in the corner above the labels.
void drawScroller(Canvas& canvas, const Scene& scene) {
  const Layout& layout = scene.layout;
  const int players = scene.game().playerCount();
  if (layout.seatsInView == players) return;
  const int end = layout.firstSeat + layout.seatsInView;
  const int y = layout.cards.y;
  int x = canvas.write(layout.cards.x, y, "  ‹ ", layout.firstSeat > 0 ? kKeyLook : kDim);
  canvas.onClick({layout.cards.x, y, x - layout.cards.x}, typed('<'));
  if (layout.seatsInView > 1) x = canvas.write(x, y, fmt::format("{}–", layout.firstSeat + 1));
  x = canvas.write(x, y, fmt::format("{}/{}", end, players));
  canvas.onClick({x, y, canvas.write(x, y, " › ", end < players ? kKeyLook : kDim) - x},
                 typed('>'));
}

}  // namespace

void drawCards(Canvas& canvas, const Scene& scene) {
  Rect line{scene.layout.cards.x, scene.layout.cards.y, scene.layout.cards.width};
  for (const CardRow& row : scene.layout.rows) {
    if (row.kind == Kind::Divider) {
      canvas.fill(line, kDim, "─");
    } else {
      drawRow(canvas, scene, row, line);
    }
    ++line.y;
  }
  drawScroller(canvas, scene);
}

}  // namespace yams::cli
