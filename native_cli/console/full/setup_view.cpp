#include <algorithm>

#include "core/text/game_text.hpp"
#include "core/text/sheet_text.hpp"
#include "native_cli/console/full/dice_view.hpp"
#include "native_cli/console/full/looks.hpp"
#include "native_cli/console/full/setup_form.hpp"
#include "native_cli/system/columns.hpp"

namespace yams::cli {
namespace {

using text::Language;
using text::Phrase;
using text::tr;

constexpr int kFormWidth = trayWidth(kDiceCount);
constexpr int kCaptionWidth = 13;
constexpr int kLeastHeight = 10;
constexpr int kHeightWithDice = 20;
constexpr int kFootHeight = 5;  // Start, the message and the keys.

constexpr Phrase kNewGame = tr("New game");
constexpr Phrase kRules = tr("Rules");
constexpr Phrase kDiceField = tr("Dice");
constexpr Phrase kScreenDice = tr("on screen");
constexpr Phrase kRealDice = tr("real dice");
constexpr Phrase kPlayers = tr("Players");
constexpr Phrase kNameField = tr("Name {0}");
constexpr Phrase kBot = tr("Bot: {0}");
constexpr Phrase kStartButton = tr("[ Start ]");
constexpr Phrase kDiceAdvice = tr("With real dice, you roll and the game keeps the score.");
constexpr Phrase kCountAdvice = tr("How many players?");
constexpr Phrase kNameAdvice = tr("Type a name, or choose a bot with ← and →.");

struct Field {
  std::string caption;
  std::string value;
  bool isDefault = false;
};

Field fieldOf(const SetupForm& form, int index) {
  const Language language = form.language();
  switch (index) {
    case SetupForm::kRulesField:
      return {kRules(language), text::titleOf(language, form.setup().rules)};
    case SetupForm::kDiceField:
      return {kDiceField(language), (form.setup().seed ? kScreenDice : kRealDice)(language)};
    case SetupForm::kCountField: return {kPlayers(language), std::to_string(form.playerCount())};
    default: break;
  }
  const Seat seat = index - SetupForm::kFirstNameField;
  const SetupForm::Entry& entry = form.entry(seat);
  const std::string caption = kNameField(language, seat + 1);
  if (entry.bot) return {caption, kBot(language, text::labelOf(language, *entry.bot))};
  if (entry.name.empty()) return {caption, text::defaultName(language, seat), true};
  return {caption, entry.name + (form.focus() == index ? "_" : "")};
}

void drawField(Canvas& canvas, const SetupForm& form, int index, const Rect& line) {
  const Field field = fieldOf(form, index);
  const bool focused = form.focus() == index;
  const Rect value{line.x + kCaptionWidth + 2, line.y, line.width - kCaptionWidth - 4};
  canvas.write(line.x, line.y, (focused ? "▸ " : "  ") + field.caption, focused ? kBold : Look{});
  canvas.onClick(line, clicked(index));
  if (focused) canvas.fill(value, kChosen);
  if (focused) {
    canvas.write(value.x - 2, line.y, "‹", kKeyLook);
    canvas.onClick({value.x - 3, line.y, 3}, {Key::Left});
    canvas.write(value.right() + 1, line.y, "›", kKeyLook);
    canvas.onClick({value.right(), line.y, 3}, {Key::Right});
  }
  canvas.write(value.x + 1, line.y, clipped(field.value, value.width - 2),
               focused           ? kChosen
               : field.isDefault ? kDim
                                 : Look{});
}

std::string adviceOf(const SetupForm& form) {
  switch (form.focus()) {
    case SetupForm::kRulesField: return text::overviewOf(form.language(), form.setup().rules);
    case SetupForm::kDiceField: return kDiceAdvice(form.language());
    case SetupForm::kCountField: return kCountAdvice(form.language());
    default: return kNameAdvice(form.language());
  }
}

void drawFoot(Canvas& canvas, const SetupForm& form) {
  const auto say = [&](Phrase phrase) { return phrase.in(form.language()); };
  const bool refused = !form.refusal().empty();
  int y = canvas.height() - 3;
  for (const std::string& line :
       wrapped(refused ? form.refusal() : adviceOf(form), canvas.width())) {
    if (y == canvas.height() - 1) break;
    canvas.writeCentred({0, y++, canvas.width()}, line, refused ? kBad : Look{});
  }
  const bool last = form.focus() == form.fieldCount() - 1;
  drawKeys(canvas, {0, canvas.height() - 1, canvas.width()},
           {{say(tr("Enter")), last ? say(tr("start")) : say(tr("next")), {Key::Enter}},
            {"←→", say(tr("change"))},
            {"↑↓", say(tr("move"))},
            {say(tr("Esc")), say(tr("quit")), {Key::Escape}}});
}

}  // namespace

bool drawSetup(Canvas& canvas, const SetupForm& form) {
  if (canvas.width() < kFormWidth || canvas.height() < kLeastHeight) {
    drawTooSmall(canvas, form.language(), kFormWidth, kLeastHeight);
    return false;
  }
  drawTitleBar(canvas, text::titleOf(form.language(), form.setup().rules),
               kNewGame.in(form.language()));
  Rect line{(canvas.width() - kFormWidth) / 2, 2, kFormWidth};
  if (canvas.height() >= kHeightWithDice) {
    const std::array<DrawnDie, kDiceCount> straight{{{2}, {3}, {4}, {5}, {6}}};
    line.y = drawTray(canvas, line.x, line.y, kDiceCount, straight) + 1;
  }

  // Where they do not all fit, the fields scroll with the focus.
  const int shown = std::min(form.fieldCount(), canvas.height() - kFootHeight - line.y);
  const int first = std::clamp(form.focus() + 2 - shown, 0, form.fieldCount() - shown);
  for (int index = first; index < first + shown; ++index, ++line.y) {
    drawField(canvas, form, index, line);
  }
  if (first + shown < form.fieldCount()) canvas.write(line.x + 2, line.y, "…", kDim);
  ++line.y;
  canvas.writeCentred(line, kStartButton.in(form.language()), kKeyLook);
  canvas.onClick(line, clicked(form.fieldCount()));
  drawFoot(canvas, form);
  return true;
}

}  // namespace yams::cli
