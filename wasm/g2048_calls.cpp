// The module keeps the session between calls, so that a move does not replay the game.
#include <array>
#include <optional>

#include <nlohmann/json.hpp>

#include "core/base/parse.hpp"
#include "core/g2048/notation.hpp"
#include "core/g2048/search.hpp"
#include "core/g2048/session.hpp"
#include "core/view/g2048_session_view.hpp"
#include "wasm/calls.hpp"
#include "wasm/javascript.hpp"

namespace yams::wasm {
namespace {

std::optional<g2048::Session>& openSession() {
  static std::optional<g2048::Session> session;
  return session;
}

template <class Value>
Value& required(std::optional<Value>& value, const char* problem) {
  if (!value) throw Rejection(problem);
  return *value;
}

g2048::Session& session() { return required(openSession(), "no session of 2048 is open"); }

const std::string& textAt(const Json& object, const char* key) {
  return object.at(key).get_ref<const std::string&>();
}

Seed seedOf(const Request& request) {
  auto seed = parseInteger<Seed>(textAt(request.arguments, "seed"));
  return required(seed, "the seed is no 64-bit number");
}

Json state() { return view::sessionView(session()); }

g2048::SaveStore storeOf(const Request& request) {
  std::vector<g2048::SaveStore::Item> stored;
  for (const Json& item : request.arguments.at("stored")) {
    stored.emplace_back() = {textAt(item, "name"), textAt(item, "text")};
  }
  return g2048::SaveStore(std::move(stored));
}

Json open(const Request& request) {
  openSession().emplace(storeOf(request), seedOf(request));
  return state();
}

Json follow(const Request& request) {
  session().follow(storeOf(request));
  return state();
}

Json playDirection(const Request& request) {
  auto direction = g2048::directionNamed(textAt(request.arguments, "direction"));
  const auto turn = session().play(required(direction, "unknown direction"));
  Json reply = state();
  if (turn) reply["turn"] = view::turnView(*turn);
  return reply;
}

Json undo(const Request& /*request*/) {
  session().undo();
  return state();
}

Json startNew(const Request& request) {
  session().replace({session().game().size(), seedOf(request)});
  return state();
}

Json resize(const Request& request) {
  auto size = g2048::Size::of(request.arguments.at("size").get<int>());
  session().resize(required(size, "no grid has that size"), seedOf(request));
  return state();
}

Json resumePrevious(const Request& /*request*/) {
  session().resumePrevious();
  return state();
}

Json resumePastGame(const Request& request) {
  session().resume(request.arguments.at("index").get<std::size_t>());
  return state();
}

Json loadGameFile(const Request& request) {
  auto bytes = fromBase64(textAt(request.arguments, "base64"));
  auto game = g2048::readGame(required(bytes, "the file is not in base64"));
  if (game) session().replace(std::move(*game));
  Json reply = state();
  if (!game) reply["refusal"] = view::refusedFileView(*bytes, game.error());
  return reply;
}

Json markStored(const Request& /*request*/) {
  session().markStored();
  return {};
}

Json readItem(const Request& request) {
  auto text = session().store().read(textAt(request.arguments, "name"));
  return std::string(required(text, "no item has that name"));
}

Json hint(const Request& request) {
  static g2048::Searcher searcher;
  const auto board = g2048::parseBoard(textAt(request.arguments, "notation"));
  if (!board) throw Rejection("the notation is no board");
  const auto direction = searcher.hint(*board).direction;
  return direction ? Json(std::string(nameOf(*direction))) : Json();
}

constexpr std::array k2048Calls{
    Call{"g2048Open", open},
    Call{"g2048Play", playDirection},
    Call{"g2048Undo", undo},
    Call{"g2048New", startNew},
    Call{"g2048Resize", resize},
    Call{"g2048Previous", resumePrevious},
    Call{"g2048Load", loadGameFile},
    Call{"g2048Stored", markStored},
    Call{"g2048Item", readItem},
    Call{"g2048Hint", hint},
    Call{"g2048Resume", resumePastGame},
    Call{"g2048Follow", follow},
};

}  // namespace

std::span<const Call> g2048Calls() { return k2048Calls; }

}  // namespace yams::wasm
