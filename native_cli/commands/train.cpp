#include <array>

#include "core/analysis/situation_code.hpp"
#include "core/analysis/winning.hpp"
#include "core/text/reason_text.hpp"
#include "core/text/review_text.hpp"
#include "core/text/training_text.hpp"
#include "native_cli/cli/options.hpp"
#include "native_cli/commands/commands.hpp"
#include "native_cli/console/plain/drill.hpp"
#include "native_cli/print/advice.hpp"
#include "native_cli/print/table.hpp"
#include "native_cli/solving/engine.hpp"
#include "native_cli/solving/own_games.hpp"
#include "native_cli/solving/training_store.hpp"

namespace yams::cli {
namespace {

constexpr Option kDrillTheme{
    .name = "--theme",
    .value = "THEME",
    .help = text::tr("New puzzles on this theme only (default: your mistakes, then each theme)"),
    .choices = [] {
      Choices ids;
      for (const solver::Theme theme : solver::kThemes) ids.push_back(idOf(theme));
      return ids;
    }};
constexpr std::array kTrainOptions{kOwnRecords, kTrainee, kDrillTheme, kRules, kSeed};

constexpr std::size_t kShownAfterADrill = 3;

constexpr text::Counted kOwnMistake =
    text::plural("One of your mistakes. It is the last one for today.",
                 "One of your mistakes. About {0} are left for today.");
constexpr text::Phrase kNewPuzzle = text::tr("A new puzzle. Its theme: {0}.");
constexpr text::Phrase kNextPuzzle = text::tr("Press Enter for the next puzzle, or type quit.");
constexpr text::Phrase kTrainingTally = text::tr("Solved: {0} of {1} now, and {2} of {3} in all.");

class Trainer {
 public:
  explicit Trainer(const Call& call)
      : language_(call.language()),
        rules_(rulesOf(call)),
        seed_(seedOf(call)),
        theme_(solver::themeWithId(call.text(kDrillTheme).value_or(""))),
        games_(ownGames(call)),
        person_(personAsked(call, games_)),
        training_(readTraining(language_)),
        engine_(programEngine(language_)) {}

  void run(StandardDialogue& dialogue) {
    const int solvedBefore = training_.solved;
    int tried = 0;
    while (askOne(dialogue)) {
      ++tried;
      if (!isTerminal(Stream::Input)) continue;
      const std::optional<std::string> answer = dialogue.read('\n' + kNextPuzzle(language_) + ' ');
      if (!answer || !answer->empty()) break;
    }
    printLine('\n' + kTrainingTally(language_, training_.solved - solvedBefore, tried,
                                    training_.solved, training_.tried));
  }

 private:
  // Without a theme, each in turn that the rules give a puzzle for.
  solver::Drill newPuzzle() {
    for (std::size_t attempt = 0; attempt < (theme_ ? 1 : solver::kThemes.size()); ++attempt) {
      const solver::Theme theme = theme_.value_or(solver::kThemes[made_ % solver::kThemes.size()]);
      if (auto drill = newDrill(engine_.bots(rules_), theme, derive(seed_, made_++)))
        return *std::move(drill);
    }
    throw Failure(Exit::Failed, text::kNoSuchDrill(language_));
  }

  // False where the player quits.
  bool askOne(Dialogue& dialogue) {
    const solver::DueDrills due =
        theme_ ? solver::DueDrills{} : dueDrills(engine_, training_, person_.games, dayOfToday());
    const solver::Drill drill = due.next ? *due.next : newPuzzle();
    const std::string title = due.next
                                  ? kOwnMistake(language_, due.count)
                                  : kNewPuzzle(language_, text::labelOf(language_, drill.theme));
    printLine('\n' + styled(Style::Bold, title));
    const solver::Situation situation = solver::situationFrom(drill.rules, drill.situation).value();
    const solver::WinModel& model = engine_.bots(drill.rules).winModel();
    const auto move = askForMove(language_, model.worth(), situation, dialogue);
    if (!move) return false;

    const solver::Decision decision = judgeToWin(model, situation.board, situation.position, *move);
    training_ = changeTraining(language_, [&](solver::Training& training) {
      training.record(drill, due.next.has_value(), decision.isSound(), dayOfToday());
    });
    const int width = outputWidth();
    print('\n' + paragraph(text::outcomeOf(language_, training_, drill, decision.isSound()), width,
                           decision.isSound() ? Style::Green : Style::Red));
    print(paragraph(text::verdictOn(language_, decision), width));
    print(adviceText(language_, model, situation.position, &situation.board,
                     {.width = width, .most = kShownAfterADrill, .played = *move}));
    return true;
  }

  text::Language language_;
  Rules rules_;
  Seed seed_;
  std::optional<solver::Theme> theme_;
  solver::PlayedGames games_;
  solver::PlayedGames::Person person_;
  solver::Training training_;
  solver::Engine engine_;
  std::size_t made_ = 0;
};

Exit runTrain(const Call& call) {
  Trainer trainer(call);
  const Interrupts interrupts;
  StandardDialogue dialogue(interrupts);
  trainer.run(dialogue);
  return Exit::Success;
}

}  // namespace

constexpr Command kTrainCommand{
    .name = "train",
    .summary = text::tr("Practise on your own mistakes, and on new puzzles"),
    .details = text::tr(
        "The costliest mistakes of your last games come back as puzzles: the next day if you miss "
        "them again, and else after 3, 7, 21 and 60 days. Then come new puzzles, by theme. The "
        "answer shows once you have typed a move."),
    .options = kTrainOptions,
    .example = "yams train --theme straights",
    .run = runTrain};

}  // namespace yams::cli
