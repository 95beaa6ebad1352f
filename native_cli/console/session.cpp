#include "native_cli/console/session.hpp"

#include <cstddef>
#include <utility>
#include <variant>

#include "core/play/table.hpp"
#include "core/record/writer.hpp"
#include "core/text/game_text.hpp"
#include "core/text/move_text.hpp"
#include "core/text/reason_text.hpp"
#include "core/text/sheet_text.hpp"

namespace yams::cli {
namespace {

constexpr std::size_t kHintLength = 4;

}  // namespace

Session::Session(text::Language language, Match match, Store& store, solver::Engine& engine,
                 TableLink* table)
    : language_(language),
      live_(std::move(match)),
      names_(text::displayNames(language, live_.match().setup().players)),
      store_(store),
      engine_(engine),
      table_(table) {}

play::Move Session::moveOfBot() {
  return play::moveOf(engine_.botMove(*match().player(game().seat()).bot, game()));
}

Result<Hint, play::Refused> Session::hint() {
  if (const auto refused = live_.whyNoHint()) return *refused;
  if (const auto marked = apply(play::TakeHint{}); !marked) return marked.error();
  const solver::WinModel& model = engine_.bots(game().rules()).winModel();
  const solver::Position position = *solver::positionOf(game());
  const solver::Coaching coaching = coachingOf(model, position, &game().board());
  Hint given{{}, text::mainReasonOf(language_, model.worth(), position, coaching)};
  for (const solver::CoachedOption& coached : coaching.options) {
    if (given.options.size() < kHintLength) given.options.push_back(coached.option);
  }
  return given;
}

std::vector<play::Change> Session::follow() {
  std::vector<play::Change> changes = table_->follow();
  if (!changes.empty()) live_ = play::LiveGame(table_->match());
  return changes;
}

// What the move did comes with the next `follow`, among the others' moves.
Result<play::Change, play::Refused> Session::sendToTable(const play::Move& move) {
  std::optional<std::string> line = lineOf(game().rules(), move);
  if (const auto* leave = std::get_if<play::Leave>(&move)) {
    line = leave->seat == table_->seat() ? "leave" : "remove " + std::to_string(leave->seat + 1);
  }
  if (!line) return play::Refused{play::MoveError::NotAtATable};
  if (auto reason = table_->send(*line))
    return play::Refused{play::MoveError::ByServer, std::move(*reason)};
  return play::Change{play::Entered{}};
}

Result<play::Change, play::Refused> Session::apply(const play::Move& move) {
  if (table_ != nullptr) return sendToTable(move);
  auto change = live_.apply(move);
  if (!change) return change;
  names_ = text::displayNames(language_, match().setup().players);
  // A finished game's file is not written for a correction that is only begun, or given up.
  if (!live_.reopened() && !std::holds_alternative<play::Reopened>(*change))
    store_.save(record::write(match()));
  return change;
}

std::string Session::narrate(const play::Change& change) const {
  return text::narrate(language_, match().setup(), change);
}

std::string Session::describe(const play::Refused& refused) const {
  return text::describe(language_, game(), refused);
}

std::optional<std::string> Session::undoQuestion() const {
  return text::undoQuestion(language_, live_);
}

std::string Session::explainColumn(int column) const {
  const ColumnDefinition& definition = game().rules().columns()[column];
  return text::kLabelled(language_, text::headingOf(language_, definition),
                         text::explanationOf(language_, definition));
}

}  // namespace yams::cli
