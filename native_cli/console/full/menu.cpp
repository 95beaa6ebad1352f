#include "native_cli/console/full/menu.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>

#include "core/base/parse.hpp"
#include "native_cli/console/full/keys.hpp"
#include "native_cli/console/full/typing.hpp"

namespace yams::cli {
namespace {

constexpr std::size_t kMostScoreDigits = 4;

play::Move withName(play::Move move, const std::string& name) {
  if (auto* rename = std::get_if<play::Rename>(&move)) rename->name = name;
  if (auto* join = std::get_if<play::Join>(&move)) join->name = name;
  return move;
}

void typeScore(Menu& menu, const Event& event) {
  if (event.key == Key::Backspace) {
    eraseLastCharacter(menu.typed);
  } else if (menu.typed.size() < kMostScoreDigits) {
    menu.typed += std::to_string(event.digit());
  }
  menu.chosen.reset();
  for (int index = 0; index < std::ssize(menu.items); ++index) {
    if (menu.items[index].label == menu.typed) menu.chosen = index;
  }
}

// A list goes round, and the scores stop at their ends.
void moveInMenu(Menu& menu, const Event& event) {
  const int count = static_cast<int>(menu.items.size());
  const int down = stepBetween(event, Key::Up, Key::Down);
  const int next = stepBetween(event, Key::BackTab, Key::Tab);
  if (menu.shape == Menu::Shape::List) {
    menu.chosen = (menu.chosen.value_or(0) + count + down + next) % count;
    return;
  }
  const int step = down * (count > Menu::kScoresPerRow ? Menu::kScoresPerRow : 1) + next +
                   stepBetween(event, Key::Left, Key::Right);
  if (step == 0) return;
  menu.chosen = menu.chosen ? std::clamp(*menu.chosen + step, 0, count - 1) : 0;
  menu.typed.clear();
}

std::optional<MenuAction> confirmed(const Menu& menu) {
  if (menu.shape == Menu::Shape::Name) return withName(menu.blank.value(), menu.typed);
  if (menu.chosen) return menu.items[*menu.chosen].action;
  // A score that is not on offer is tried all the same, for the game to say why not.
  const auto score = parseInteger<int>(menu.typed);
  if (!score) return std::nullopt;
  return withScore(menu.blank.value(), *score);
}

}  // namespace

play::Move withScore(play::Move move, int score) {
  if (auto* write = std::get_if<play::Write>(&move)) write->score = score;
  if (auto* correct = std::get_if<play::Correct>(&move)) correct->score = score;
  return move;
}

std::optional<MenuAction> answer(Menu& menu, const Event& event) {
  const bool fresh = event.repeats == 0;
  if (event.key == Key::Enter) return fresh ? confirmed(menu) : std::nullopt;
  if (menu.shape == Menu::Shape::Name) {
    if (event.key == Key::Character) typeInto(menu.typed, event.character);
    if (event.key == Key::Backspace) eraseLastCharacter(menu.typed);
  } else if (event.target >= 0 && event.target < std::ssize(menu.items)) {
    if (fresh) return menu.items[event.target].action;
  } else if (menu.strike && shortcutOf(event) == Shortcut::Strike) {
    if (fresh) return *menu.strike;
  } else if (menu.shape == Menu::Shape::Scores &&
             (event.digit() >= 0 || event.key == Key::Backspace)) {
    typeScore(menu, event);
  } else if (!menu.items.empty()) {
    moveInMenu(menu, event);
  }
  return std::nullopt;
}

}  // namespace yams::cli
