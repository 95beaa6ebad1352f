#include "native_cli/console/full/full_console.hpp"

#include "core/rules/first_presets.hpp"
#include "core/text/game_text.hpp"
#include "native_cli/console/full/controller.hpp"
#include "native_cli/console/full/keys.hpp"
#include "native_cli/console/full/play_view.hpp"
#include "native_cli/console/full/setup_form.hpp"
#include "native_cli/console/screen/widgets.hpp"
#include "native_cli/system/entropy.hpp"

namespace yams::cli {
namespace {

using text::Phrase;
using text::tr;

Dialog resumeDialog(text::Language language, std::string_view found) {
  const auto say = [&](Phrase phrase) { return phrase.in(language); };
  return {.title = std::string(say(tr("Go on with this game?"))),
          .text = std::string(found),
          .answers = {{say(tr("Enter")), say(tr("go on")), {Key::Enter}},
                      {"n", say(tr("new game")), typed('n')},
                      {"q", say(tr("quit")), typed('q')}}};
}

}  // namespace

std::optional<bool> FullConsole::askToResume(std::string_view found) {
  for (;;) {
    Canvas canvas = screen_.canvas();
    drawTitleBar(canvas, text::nameOf(yamsRules()), "");
    drawDialog(canvas, resumeDialog(language_, found));
    screen_.show(std::move(canvas));
    const Event event = screen_.next();
    const Shortcut shortcut = shortcutOf(event);
    if (event.key == Key::Enter || shortcut == Shortcut::Yes) return true;
    if (shortcut == Shortcut::No) return false;
    if (event.key == Key::End || event.key == Key::Escape || shortcut == Shortcut::Quit) {
      return std::nullopt;
    }
  }
}

std::optional<Setup> FullConsole::askForPlayers(Setup setup) {
  const Seed seed = setup.seed ? *setup.seed : secureRandom();
  SetupForm form(language_, std::move(setup), seed);
  while (!form.complete()) {
    Canvas canvas = screen_.canvas();
    const bool visible = drawSetup(canvas, form);
    screen_.show(std::move(canvas));
    const Event event = screen_.next();
    const bool typing = visible && form.focus() >= SetupForm::kFirstNameField;
    if (event.key == Key::End || event.key == Key::Escape ||
        (shortcutOf(event) == Shortcut::Quit && !typing)) {
      return std::nullopt;
    }
    if (visible) form.handle(event);
  }
  return form.setup();
}

AfterGame FullConsole::play(Session& session) {
  Controller controller(session);
  while (!controller.done()) {
    Canvas canvas = screen_.canvas();
    const Layout layout = layoutOf(canvas.display(), session, controller.state());
    drawPlay(canvas, {session, controller.state(), layout});
    screen_.show(std::move(canvas));
    controller.handle(screen_.next(controller.timeLimit()), layout);
  }
  return *controller.done();
}

}  // namespace yams::cli
