// A menu, in a frame over the game.
#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/unicode.hpp"
#include "native_cli/console/full/looks.hpp"
#include "native_cli/console/full/play_view.hpp"
#include "native_cli/system/columns.hpp"

namespace yams::cli {
namespace {

using text::tr;
using text::trIn;

constexpr int kScoreWidth = 6;
constexpr int kMenuWidth = Menu::kScoresPerRow * kScoreWidth;

// For the text or a refusal, which must not push the frame off the screen.
constexpr int kLinesOfWords = 4;

int rowsOf(const Menu& menu, const Display& display) {
  const int count = static_cast<int>(menu.items.size());
  switch (menu.shape) {
    case Menu::Shape::List: return std::min(count, tableRoom(display, 0).height - kLinesOfWords);
    case Menu::Shape::Scores: return (count + Menu::kScoresPerRow - 1) / Menu::kScoresPerRow + 2;
    case Menu::Shape::Name: break;
  }
  return 1;
}

// Where it is too long, its end shows.
void drawTypedText(Canvas& canvas, const Rect& line, const std::string& typedText) {
  const std::string whole = printable(typedText) + '_';
  std::string_view shown = whole;
  while (widthOf(shown) > line.width - 2) takeCharacter(shown);
  canvas.fill(line, kChosen);
  canvas.write(line.x + 1, line.y, shown, kChosen);
}

void drawList(Canvas& canvas, const Rect& area, const Menu& menu) {
  const int last = static_cast<int>(menu.items.size()) - area.height;
  const int first = std::clamp(menu.chosen.value_or(0) - area.height / 2, 0, last);
  for (int row = 0; row < area.height; ++row) {
    const Menu::Item& item = menu.items[first + row];
    const Rect line{area.x, area.y + row, area.width};
    const bool chosen = menu.chosen == first + row;
    const Look look = chosen ? kChosen : Look{};
    canvas.fill(line, look);
    canvas.write(
        line.x, line.y,
        clipped((chosen ? "▸ " : "  ") + item.label, line.width - widthOf(item.figure) - 2), look);
    canvas.write(line.right() - widthOf(item.figure) - 1, line.y, item.figure, look);
    canvas.onClick(line, clicked(first + row));
  }
  const auto drawArrow = [&](int y, std::string_view arrow, Key key) {
    canvas.write(area.right(), y, arrow, kKeyLook);
    canvas.onClick({area.right(), y, 2}, {key});
  };
  if (first > 0) drawArrow(area.y, "↑", Key::Up);
  if (first < last) drawArrow(area.bottom() - 1, "↓", Key::Down);
}

void drawScores(Canvas& canvas, const Rect& area, const Menu& menu) {
  const int count = static_cast<int>(menu.items.size());
  const int left = area.x + (area.width - std::min(count, Menu::kScoresPerRow) * kScoreWidth) / 2;
  for (int index = 0; index < count; ++index) {
    const Rect place{left + index % Menu::kScoresPerRow * kScoreWidth,
                     area.y + index / Menu::kScoresPerRow, kScoreWidth};
    const bool chosen = menu.chosen == index;
    canvas.write(place.x, place.y,
                 padLeft((chosen ? "▸" : "") + menu.items[index].label, kScoreWidth - 1) + ' ',
                 chosen ? kChosen : kKeyLook);
    canvas.onClick(place, clicked(index));
  }
  const int width = kScoreWidth + 1;
  drawTypedText(canvas, {area.x + (area.width - width) / 2, area.bottom() - 1, width}, menu.typed);
}

std::vector<KeyHint> answersOf(const Menu& menu, text::Language language) {
  const auto say = [&](text::Phrase phrase) { return phrase.in(language); };
  std::vector<KeyHint> answers{
      {say(tr("Enter")), say(trIn("key’s action", "confirm")), {Key::Enter}}};
  if (menu.strike)
    answers.push_back(
        {say(trIn("key in the dice game", "x")), say(trIn("key’s action", "strike")), typed('x')});
  answers.push_back({say(tr("Esc")), say(tr("cancel")), {Key::Escape}});
  return answers;
}

}  // namespace

void drawMenu(Canvas& canvas, const Scene& scene) {
  const Menu& menu = scene.state.menu.value();
  const bool refused = scene.state.refused;
  const Rect area = drawDialog(
      canvas, {.title = clipped(menu.title, kMenuWidth),
               .text = refused ? scene.state.message : clipped(menu.text, 2 * kMenuWidth),
               .answers = answersOf(menu, scene.language()),
               .colour = refused ? kRed : kCyan,
               .blank = {.width = kMenuWidth, .height = rowsOf(menu, canvas.display())}});
  switch (menu.shape) {
    case Menu::Shape::List: return drawList(canvas, area, menu);
    case Menu::Shape::Scores: return drawScores(canvas, area, menu);
    case Menu::Shape::Name: return drawTypedText(canvas, area, menu.typed);
  }
}

}  // namespace yams::cli
