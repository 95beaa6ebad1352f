#include "core/view/g2048_session_view.hpp"

#include <nlohmann/json.hpp>

#include "core/g2048/notation.hpp"
#include "core/text/g2048_file_text.hpp"
#include "core/text/g2048_session_text.hpp"
#include "core/view/g2048_view.hpp"

namespace yams::view {
namespace {

// A notice cannot be asked for again when the page changes its language.
template <class Say>
Json inEveryLanguage(Say say) {
  Json words;
  for (const text::Language language : text::kLanguages) {
    words[std::string(text::idOf(language))] = say(language);
  }
  return words;
}

template <class Items, class View>
Json listOf(const Items& items, View view) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(view(item));
  return list;
}

Json cellView(g2048::Cell cell) {
  Json view;
  view["row"] = cell.row;
  view["column"] = cell.column;
  return view;
}

Json tileView(const g2048::Tile& tile) {
  Json view = cellView(tile.cell);
  view["value"] = g2048::pointsOf(tile.rank);
  return view;
}

Json motionView(const g2048::Motion& motion) {
  Json view = tileView({motion.to, motion.rank});
  view["from"] = cellView(motion.from);
  return view;
}

Json noticeView(const g2048::Notice& notice) {
  Json view;
  view["words"] = inEveryLanguage([&](auto language) { return text::describe(language, notice); });
  view["damaged"] = notice.isDamage() ? Json(notice.name) : Json();
  return view;
}

Json pastGameView(const g2048::PastGame& game, bool holdsBestScore) {
  Json view;
  view["size"] = game.size.side();
  view["score"] = game.score;
  view["moves"] = game.moves.size();
  view["tile"] = game.largestTile;
  view["over"] = game.over;
  view["best"] = holdsBestScore;
  return view;
}

Json changeView(const g2048::SaveStore::Item& item) {
  Json view;
  view["name"] = item.name;
  view["text"] = item.text ? Json(*item.text) : Json();
  return view;
}

Json sideIfAllowed(int side) { return g2048::Size::of(side) ? Json(side) : Json(); }

}  // namespace

Json sessionView(g2048::Session& session) {
  const g2048::Game& game = session.game();
  Json view;
  view["board"] = boardView(game.board());
  view["notation"] = g2048::notationOf(game.board());
  view["score"] = game.score();
  view["best"] = session.best();
  view["moves"] = game.moves().size();
  view["won"] = game.won();
  view["over"] = game.over();
  view["outcome"] = inEveryLanguage([&](auto language) { return text::outcomeOf(language, game); });
  view["smaller"] = sideIfAllowed(game.size().side() - 1);
  view["larger"] = sideIfAllowed(game.size().side() + 1);
  view["hasPrevious"] = session.hasPrevious();
  view["history"] = listOf(session.history(), [&](const g2048::PastGame* past) {
    return pastGameView(*past, session.holdsBestScore(*past));
  });
  view["readOnly"] = session.store().isReadOnly();
  view["notices"] = listOf(session.takeNotices(), noticeView);
  view["changes"] = listOf(session.changes(), changeView);
  return view;
}

Json turnView(const g2048::Turn& turn) {
  Json view;
  view["motions"] = listOf(turn.slide.motions, motionView);
  view["merges"] = listOf(turn.slide.merges, tileView);
  view["spawned"] = tileView(turn.spawned);
  view["gained"] = turn.slide.gained;
  view["wins"] = turn.wins;
  return view;
}

Json refusedFileView(std::string_view bytes, const g2048::SaveError& error) {
  return inEveryLanguage(
      [&](auto language) { return text::describeRefusedFile(language, bytes, error); });
}

}  // namespace yams::view
