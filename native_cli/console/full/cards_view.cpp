// Every player's card, side by side. The open boxes of the player whose turn it is show what the
// dice would score, with a plus sign, or a cross where they may not go.
#include "core/text/game_text.hpp"
#include "native_cli/console/full/looks.hpp"
#include "native_cli/console/full/play_view.hpp"
#include "native_cli/system/columns.hpp"

namespace yams::cli {
namespace {

using Kind = CardRow::Kind;

constexpr text::Phrase kNeeds = text::tr("needs {0}");
constexpr text::Phrase kMissed = text::tr("missed");

struct Shown {
  std::string text;
  Look look = {};
};

bool isAtTurn(const Scene& scene, Seat seat) {
  return !scene.showsRanking() && seat == scene.state.seat;
}

std::optional<Points> offerTo(const Scene& scene, Seat seat, Box box) {
  return isAtTurn(scene, seat) ? scene.state.offer(box) : std::nullopt;
}

bool wasJustFilled(const Game& game, Seat seat, Box box) {
  return !game.turns().empty() && game.turns().back().cell.box == box &&
         game.seatOf(game.turnCount() - 1) == seat;
}

Shown boxCell(const Scene& scene, Seat seat, Box box) {
  if (const std::optional<Points> offer = offerTo(scene, seat, box)) {
    return {fmt::format("+{}", offer->score), offer->score > 0 ? kGood : kDim};
  }
  if (const auto score = scene.game().card(seat).scoreIn(box)) {
    return {std::to_string(*score), wasJustFilled(scene.game(), seat, box) ? kRecent : Look{}};
  }
  const bool barred = isAtTurn(scene, seat) && !scene.state.choices.empty();
  return {barred ? "×" : "·", kDim};
}

Shown bonusCell(text::Language language, const ScoreCard& card) {
  const ColumnSums sums = card.sums(0);
  if (sums.missingForBonus == 0) return {std::to_string(card.bonus()), kBold};
  return {sums.canReachBonus ? kNeeds(language, sums.missingForBonus) : kMissed(language), kDim};
}

Shown extraCell(const Scene& scene, Seat seat) {
  const int earned = scene.game().card(seat).extra();
  const auto offer = scene.state.cursor ? offerTo(scene, seat, *scene.state.cursor) : std::nullopt;
  if (!offer || offer->extra == 0 || scene.state.correcting)
    return {std::to_string(earned), earned > 0 ? Look{} : kDim};
  return {fmt::format("{}+{}", earned > 0 ? std::to_string(earned) : "", offer->extra), kGood};
}

Shown cellOf(const Scene& scene, const CardRow& row, Seat seat) {
  const ScoreCard& card = scene.game().card(seat);
  switch (row.kind) {
    case Kind::Names: return {scene.session.names()[seat], isAtTurn(scene, seat) ? kChosen : kBold};
    case Kind::Boxed: return boxCell(scene, seat, row.box);
    case Kind::Subtotal: return {fmt::format("{}/{}", card.upper(), card.rules().bonusAt())};
    case Kind::Bonus: return bonusCell(scene.language(), card);
    case Kind::Extra: return extraCell(scene, seat);
    case Kind::Total: return {std::to_string(card.total()), kBold};
    case Kind::Divider: break;
  }
  return {};
}

Shown boxLabel(const Scene& scene, Box box) {
  const Game& game = scene.game();
  const std::string label = text::labelOf(scene.language(), game.rules(), box);
  if (scene.state.cursor == box) return {"▸ " + label, kChosen};
  const bool closed =
      !scene.showsRanking() && game.card(scene.state.seat).scoreIn(box) && !scene.state.offer(box);
  return {"  " + label, closed ? kDim : Look{}};
}

Shown labelOf(const Scene& scene, const CardRow& row) {
  const text::Language language = scene.language();
  switch (row.kind) {
    case Kind::Boxed: return boxLabel(scene, row.box);
    case Kind::Subtotal: return {"    " + text::kSubtotal(language)};
    case Kind::Bonus:
      return {fmt::format("    {} ({})", text::kBonus.in(language),
                          scene.game().rules().bonusFor(scene.game().rules().bonusAt()))};
    case Kind::Extra: return {"    " + text::kExtra(language)};
    case Kind::Total: return {"  " + text::kTotal(language), kBold};
    case Kind::Names:
    case Kind::Divider: break;
  }
  return {};
}

void drawRow(Canvas& canvas, const Scene& scene, const CardRow& row, const Rect& line) {
  const Layout& layout = scene.layout;
  const bool chosen = row.kind == Kind::Boxed && scene.state.cursor == row.box;
  if (chosen) canvas.fill(line, kChosen);
  const Shown label = labelOf(scene, row);
  canvas.write(line.x, line.y, label.text, label.look);
  for (int column = 0; column < layout.seatsInView; ++column) {
    const Shown cell = cellOf(scene, row, layout.firstSeat + column);
    const std::string text = clipped(cell.text, layout.columnWidth - 1);
    const int right = line.x + kLabelWidth + (column + 1) * layout.columnWidth;
    canvas.write(right - widthOf(text), line.y, text, chosen ? kChosen : cell.look);
  }
  if (row.kind == Kind::Boxed) canvas.onClick(line, clicked(indexOf(row.box)));
}

// "‹ 3–6/16 ›", in the corner above the labels.
void drawScroller(Canvas& canvas, const Scene& scene) {
  const Layout& layout = scene.layout;
  const int players = scene.game().playerCount();
  if (layout.seatsInView == players) return;
  const int end = layout.firstSeat + layout.seatsInView;
  const int y = layout.cards.y;
  int x = canvas.write(layout.cards.x, y, "  ‹ ", layout.firstSeat > 0 ? kKeyLook : kDim);
  canvas.onClick({layout.cards.x, y, x - layout.cards.x}, {Key::Left});
  if (layout.seatsInView > 1) x = canvas.write(x, y, fmt::format("{}–", layout.firstSeat + 1));
  x = canvas.write(x, y, fmt::format("{}/{}", end, players));
  canvas.onClick({x, y, canvas.write(x, y, " › ", end < players ? kKeyLook : kDim) - x},
                 {Key::Right});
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
