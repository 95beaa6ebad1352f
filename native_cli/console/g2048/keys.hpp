// The keys of the full-screen game. Ten letters slide tiles, `q` and `h` among them, so quitting
// and the hint cannot have the keys that they have in Yam's.
#pragma once

#include <optional>
#include <vector>

#include "core/g2048/direction.hpp"
#include "native_cli/console/screen/widgets.hpp"

namespace yams::cli::g2048_console {

enum class Action { Undo, Hint, Autoplay, New, Previous, History, Larger, Smaller, Help, Quit };

// The arrows, WASD, ZQSD and hjkl.
std::optional<g2048::Direction> directionOf(const Event& event);
std::optional<Action> actionOf(const Event& event);

// For the foot of the screen.
std::vector<KeyHint> keysFor(text::Language language, std::initializer_list<Action> actions);
KeyHint movingKeys(text::Language language);
KeyHint closingKey(text::Language language);
std::vector<KeyHint> historyKeys(text::Language language);

// Every key, and the rules.
Dialog helpDialog(text::Language language);

}  // namespace yams::cli::g2048_console
