#include "native_cli/table/lobby.hpp"

#include "core/play/table.hpp"
#include "core/text/game_text.hpp"
#include "core/text/sheet_text.hpp"
#include "core/text/typed_words.hpp"
#include "native_cli/cli/failure.hpp"
#include "native_cli/console/plain/commands.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

constexpr long kBadName = 400;
constexpr long kTooLate = 409;

constexpr text::Phrase kYourName = text::tr("Your name:");
constexpr text::Phrase kLatecomer = text::tr("The game has already begun. You can still watch it.");
constexpr text::Phrase kSeated = text::tr("{0}, at the table: {1}");
constexpr text::Phrase kHostStarts =
    text::tr("Type start once everybody is here. \"remove 2\" removes the second player.");
constexpr text::Phrase kGuestWaits =
    text::tr("The host will start the game. Type leave to give up your seat.");

bool isHost(const RemoteTable& table) {
  return table.hasPlayers() && table.seat() == play::hostOf(table.match().game());
}

std::string lobbyText(text::Language language, const RemoteTable& table) {
  if (!table.hasPlayers()) return {};
  const Match& match = table.match();
  const std::vector<std::string> names = text::displayNames(language, match.setup().players);
  std::string seated;
  for (Seat seat = 0; seat < std::ssize(names); ++seat) {
    if (!match.game().card(seat).hasLeft())
      seated += fmt::format("{}{}. {}", seated.empty() ? "" : "  ", seat + 1, names[seat]);
  }
  return kSeated(language, text::titleOf(language, match.game().rules()), seated) + '\n' +
         (isHost(table) ? kHostStarts : kGuestWaits)(language);
}

}  // namespace

bool takeSeat(text::Language language, RemoteTable& table, std::optional<std::string> name,
              StandardDialogue& dialogue) {
  if (table.seat()) return true;
  if (!table.isOpen() && table.ownSeat().witness.nonce.empty()) {
    dialogue.say(kLatecomer(language));
    return true;
  }
  for (;; name.reset()) {
    const bool isAsked = !name;
    if (isAsked) name = dialogue.ask(kYourName(language));
    if (!name) return false;
    const std::optional<TableError> refusal = table.sit(*name);
    if (!refusal) return true;
    if (refusal->status != kTooLate && (refusal->status != kBadName || !isAsked)) {
      throw Failure(refusal->status == kBadName ? Exit::BadInput : Exit::Failed, refusal->message);
    }
    dialogue.warn(refusal->message);
    if (refusal->status == kTooLate) return true;
  }
}

bool awaitStart(text::Language language, RemoteTable& table, StandardDialogue& dialogue) {
  for (std::string shown; table.follow(), table.isOpen();) {
    if (std::string now = lobbyText(language, table); now != shown)
      dialogue.say(shown = std::move(now));
    if (!dialogue.awaitLine(kTableLookInterval)) continue;
    const std::optional<std::string> line = dialogue.read("");
    if (dialogue.interrupted() || (line && commandIn(*line) == LineCommand::Quit)) return false;
    if (!line && (isHost(table) || isTerminal(Stream::Input))) return false;
    // A guest's script is for the game, and waits for it.
    if (!line || (!isTerminal(Stream::Input) && isForATurn(*line))) {
      if (line) dialogue.unread(*line);
      std::this_thread::sleep_for(kTableLookInterval);
    } else if (!line->empty()) {
      if (const auto refusal =
              table.send(play::tableLineOf(text::englishLine(table.match().game().rules(), *line))))
        dialogue.warn(*refusal);
      if (table.seat() && table.match().game().card(*table.seat()).hasLeft()) return false;
    }
  }
  return true;
}

}  // namespace yams::cli
