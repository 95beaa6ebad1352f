#include "native_cli/console/g2048/keys.hpp"

#include <array>

namespace yams::cli::g2048_console {
namespace {

using g2048::Direction;
using text::Phrase;
using text::tr;
using text::trIn;

struct DirectionKeys {
  Direction direction;
  Key arrow;
  std::u32string_view letters;
};

constexpr std::array<DirectionKeys, 4> kDirectionKeys{{
    {Direction::Left, Key::Left, U"aqh"},
    {Direction::Right, Key::Right, U"dl"},
    {Direction::Up, Key::Up, U"wzk"},
    {Direction::Down, Key::Down, U"sj"},
}};

struct Binding {
  std::u32string_view letters;
  Phrase key;
  Phrase label;
  Phrase help;
};

// In the order of `Action`.
constexpr std::array<Binding, 10> kBindings{{
    {U"u", trIn("key in 2048", "u"), tr("undo"), tr("take a move back (Backspace too)")},
    {U"ic", trIn("key in 2048", "i"), tr("hint"), tr("suggest a move")},
    {U"p", trIn("key in 2048", "p"), tr("autoplay"), tr("let the computer play, until any key")},
    {U"n", trIn("key in 2048", "n"), tr("new"), tr("start a new game")},
    {U"b", trIn("key in 2048", "b"), tr("previous"), tr("bring back the game last replaced")},
    {U"g", trIn("key in 2048", "g"), tr("history"), tr("choose among your latest and best games")},
    {U"+=", tr("+"), tr("larger"), tr("a larger grid; each size has its game")},
    {U"-", tr("-"), tr("smaller"), tr("a smaller grid")},
    {U"?", tr("?"), tr("help"), tr("show this help")},
    {U"x", trIn("key in 2048", "x"), tr("quit"), tr("quit (Esc too); every move is saved")},
}};

constexpr std::string_view kArrows = "←↑↓→";
constexpr Phrase kSlide = tr("slide");
constexpr Phrase kSlideHelp = tr("slide the tiles; or WASD, ZQSD, hjkl");
constexpr Phrase kHelpTitle = tr("How to play");
constexpr Phrase kRules = tr(
    "Two equal tiles that meet become their sum, which is added to your score. Make 2048 to win.");
constexpr Phrase kEnter = tr("Enter");
constexpr Phrase kClose = tr("close");
constexpr Phrase kChooseGame = tr("choose");
constexpr Phrase kResumeGame = tr("resume");
constexpr Phrase kEscapeKey = tr("Esc");

// A terminal sends letters, not places. So a letter of another alphabet counts as the Latin one
// that is on the same key, and a space here stands for a key without a letter.
constexpr std::u32string_view kQwertyLetters = U"qwertyuiopasdfghjklzxcvbnm";
constexpr std::array<std::u32string_view, 6> kOtherAlphabets{
    U"йцукенгшщзфывапролдячсмить", U"ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬ",  // Russian
    U"           і              ", U"           І              ",  // Ukrainian, where it differs
    U" ςερτυθιοπασδφγηξκλζχψωβνμ", U"  ΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ",  // Greek
};

char32_t latinLetterOf(const Event& event) {
  if (event.character == U' ') return U' ';
  for (const std::u32string_view alphabet : kOtherAlphabets) {
    const std::size_t key = alphabet.find(event.character);
    if (key != std::u32string_view::npos) return kQwertyLetters[key];
  }
  return event.letter();
}

bool isOneOf(const Event& event, std::u32string_view letters) {
  return event.key == Key::Character &&
         letters.find(latinLetterOf(event)) != std::u32string_view::npos;
}

}  // namespace

std::optional<Direction> directionOf(const Event& event) {
  for (const DirectionKeys& keys : kDirectionKeys) {
    if (event.key == keys.arrow || isOneOf(event, keys.letters)) return keys.direction;
  }
  return std::nullopt;
}

std::optional<Action> actionOf(const Event& event) {
  if (event.key == Key::Backspace) return Action::Undo;
  if (event.key == Key::Escape) return Action::Quit;
  for (std::size_t index = 0; index < kBindings.size(); ++index) {
    if (isOneOf(event, kBindings[index].letters)) return static_cast<Action>(index);
  }
  return std::nullopt;
}

std::vector<KeyHint> keysFor(text::Language language, std::initializer_list<Action> actions) {
  std::vector<KeyHint> keys;
  for (const Action action : actions) {
    const Binding& binding = kBindings[static_cast<std::size_t>(action)];
    keys.push_back(
        {binding.key.in(language), binding.label.in(language), typed(binding.letters.front())});
  }
  return keys;
}

KeyHint movingKeys(text::Language language) { return {kArrows, kSlide.in(language)}; }

KeyHint closingKey(text::Language language) {
  return {kEnter.in(language), kClose.in(language), {Key::Enter}};
}

std::vector<KeyHint> historyKeys(text::Language language) {
  return {{"↑↓", kChooseGame.in(language)},
          {kEnter.in(language), kResumeGame.in(language), {Key::Enter}},
          {kEscapeKey.in(language), kClose.in(language), {Key::Escape}}};
}

Dialog helpDialog(text::Language language) {
  Dialog dialog{.title = kHelpTitle(language),
                .table = {{kArrows, kSlideHelp.in(language)}},
                .text = kRules(language),
                .answers = {closingKey(language)}};
  for (const Binding& binding : kBindings) {
    dialog.table.push_back({binding.key.in(language), binding.help.in(language)});
  }
  return dialog;
}

}  // namespace yams::cli::g2048_console
