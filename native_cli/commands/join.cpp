#include <array>

#include "core/base/unicode.hpp"
#include "native_cli/commands/commands.hpp"
#include "native_cli/server/game_id.hpp"
#include "native_cli/table/visit.hpp"

namespace yams::cli {
namespace {

constexpr Option kTableLink{.name = "LINK",
                            .help = text::tr("The table’s link, or your seat’s private link"),
                            .required = true};
constexpr std::array kJoinOptions{kTableLink, kOwnName, kTableOut, kPlain};

constexpr text::Phrase kNotATableLink =
    text::tr("\"{0}\" is not a table’s link, such as http://192.168.1.20:3000/#/table/k3x9a7qm2d.");

Exit runJoin(const Call& call) {
  const std::string link(trimmed(call.texts(kTableLink).front()));
  const std::size_t end = std::min(link.find("#/table/"), link.find("/api/tables/"));
  const auto id = server::gameIdIn(link);
  if (!id || end == std::string::npos)
    throw Failure(Exit::BadInput, kNotATableLink(call.language(), printable(link)));
  std::string_view site = std::string_view(link).substr(0, end);
  if (site.ends_with("/index.html")) site.remove_suffix(site.size() - site.rfind('/'));
  const TableApi api(call.language(), site);
  return visitTable(call, api,
                    {.id = *id, .seat = seatInLink(*id, link), .address = api.address()});
}

}  // namespace

constexpr Command kJoinCommand{
    .name = "join",
    .summary = text::tr("Play at a table, by its link"),
    .details = text::tr("You sit down if the game has not begun, and else watch. Your seat is kept "
                        "when you quit, and the same command takes it up again. The dice are "
                        "checked against the table’s draw, and the finished game is saved."),
    .options = kJoinOptions,
    .example = "yams join 'http://192.168.1.20:3000/#/table/k3x9a7qm2d' --name Tom",
    .run = runJoin};

}  // namespace yams::cli
