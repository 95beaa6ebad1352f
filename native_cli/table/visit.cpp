#include "native_cli/table/visit.hpp"

#include <memory>
#include <utility>

#include "core/text/report_text.hpp"
#include "native_cli/console/game_end.hpp"
#include "native_cli/console/open_console.hpp"
#include "native_cli/console/plain/recap.hpp"
#include "native_cli/server/game_id.hpp"
#include "native_cli/solving/engine.hpp"
#include "native_cli/system/program_name.hpp"
#include "native_cli/system/terminal.hpp"
#include "native_cli/table/lobby.hpp"

namespace yams::cli {
namespace {

constexpr text::Phrase kSeatKept =
    text::tr("Your seat is kept. To go on:  {0}\nOn another device, open this private link:  {1}");
constexpr text::Phrase kRematchAt = text::tr("The rematch is at {0}");

// The server keeps the game while it is played.
class OnTheServer final : public Store {
 public:
  void save(const std::string&) override {}
  const Outcome& outcome() const override { return outcome_; }

 private:
  Outcome outcome_;
};

void tellHowToGoOn(text::Language language, const Visit& visit, const RemoteTable& table) {
  if (!table.seat() || table.match().game().card(*table.seat()).hasLeft()) return;
  const std::string way = visit.hosts
                              ? "host --resume " + visit.id
                              : "join " + shellWord(server::linkToTable(visit.address, visit.id));
  printLine(kSeatKept(language, fmt::format("{} {}", programName(), way),
                      privateLinkTo(visit.address, table.ownSeat())));
}

Exit saveFinishedGame(const Call& call, const Session& session, bool isRematch) {
  printLine(text::kDrawChecked(call.language()));
  const std::optional<Path> out = call.text(kTableOut);
  SaveFile file = out && isRematch ? SaveFile::createBeside(call.language(), session.match(), *out)
                                   : SaveFile::create(call.language(), session.match(), out);
  return printGameEnd(session, file);
}

}  // namespace

Exit visitTable(const Call& call, const TableApi& api, Visit visit) {
  const text::Language language = call.language();
  const Interrupts interrupts;
  StandardDialogue dialogue(interrupts);
  solver::Engine engine = programEngine(language);
  OnTheServer store;
  std::optional<std::string> name = call.text(kOwnName);
  for (bool isRematch = false;; isRematch = true) {
    if (!visit.seat) visit.seat = findSeat(visit.id, name);
    if (visit.seat && !name) name = visit.seat->name;
    RemoteTable table(language, api, visit.seat.value_or(TableSeat{visit.id}), interrupts);
    if (!takeSeat(language, table, name, dialogue) || !awaitStart(language, table, dialogue)) {
      tellHowToGoOn(language, visit, table);
      return Exit::Success;
    }

    Session session(language, table.match(), store, engine, &table);
    std::unique_ptr<Console> console =
        openConsole(language, call.has(kPlain), interrupts, dialogue);
    const AfterGame next = console->play(session);
    const bool resultShown = console->leavesItsLines();
    console.reset();
    if (!session.game().finished()) {
      tellHowToGoOn(language, visit, table);
      return Exit::Success;
    }
    if (!resultShown) printLine(resultText(session));
    const Exit exit = saveFinishedGame(call, session, isRematch);
    if (table.seat()) forgetSeat(table.ownSeat());
    if (next != AfterGame::Rematch || !table.seat()) return exit;

    if (const auto refusal = table.send("rematch")) throw Failure(Exit::Failed, *refusal);
    name = table.match().player(*table.seat()).name;
    visit.id = table.rematchId();
    visit.seat.reset();
    printLine(kRematchAt(language, server::linkToTable(visit.address, visit.id)));
  }
}

}  // namespace yams::cli
