#include <string>
#include <utility>
#include <vector>

#include "core/base/unicode.hpp"
#include "core/play/mending_words.hpp"
#include "core/play/read_move.hpp"
#include "core/play/words.hpp"

namespace yams::play {
namespace {

class WordReader {
 public:
  using Test = std::function<bool(const Move&)>;

  // `isAllowed`, where there is one, stands in for the game's own refusals.
  WordReader(const Match& match, std::optional<Cell> reopened, std::string_view line,
             Test isAllowed = {})
      : match_(match),
        game_(match.game()),
        reopened_(reopened),
        isAllowed_(std::move(isAllowed)),
        text_(trimmed(line)),
        word_(takeWord(text_)) {}

  Result<Move, Refused> read() && {
    const std::optional<Verb> verb = verbNamed(word_);
    if (!verb) return Refused{MoveError::NotAMove, std::string(word_)};
    switch (*verb) {
      // `yams advise` writes "keep -" for keeping nothing.
      case Verb::Keep: return keepMove(Dice::parse(text_ == "-" ? "" : text_));
      case Verb::Roll: return alone(Keep{});
      case Verb::Score: return inCell(Score{}, [&](Cell cell) { return game_.whyNot(cell); });
      case Verb::Strike:
        return inCell(Strike{}, [&](Cell cell) { return game_.whyNot(cell, Mark::Struck); });
      case Verb::Call: return inCell(CallBox{}, [&](Cell cell) { return game_.whyNotCall(cell); });
      case Verb::Enter: return enterMove(Dice::parse(text_));
      case Verb::Write: return written();
      case Verb::Correct: return correctionInWords(match_, text_);
      case Verb::Give: return giftInWords(match_, text_);
      case Verb::Swap: return swapInWords(match_, text_);
      case Verb::Erase: return erasureInWords(match_, text_);
      case Verb::Rename: return renaming();
      case Verb::Join: return Move{Join{std::string(text_)}};
      case Verb::Leave: return ofPlayer<Leave>();
      case Verb::Skip: return text_.empty() ? Move{Skip{}} : ofPlayer<Skip>();
      case Verb::Back: return ofPlayer<Back>();
      case Verb::Finish: return alone(Finish{});
      case Verb::Undo: return alone(Undo{});
      case Verb::Redo: break;
    }
    return alone(Redo{});
  }

 private:
  Result<Move, Refused> alone(const Move& move) const {
    if (text_.empty()) return move;
    return Refused{MoveError::TakesNoArgument, std::string(word_)};
  }

  Result<Move, Refused> inCell(auto move, auto whyNot) const {
    const auto cell = cellFor([&](Cell tried) -> std::optional<Refusal> {
      if (!isAllowed_) return whyNot(tried);
      move.cell = tried;
      return isAllowed_(move) ? std::nullopt : std::optional(Refusal::BoxFilled);
    });
    if (!cell) return cell.error();
    move.cell = *cell;
    return Move{move};
  }

  // Without a column, the only one that allows the move. Where none does, the one whose refusal
  // says most, for the game to give it.
  Result<Cell, Refused> cellFor(auto whyNot) const {
    if (reopened_ && text_.empty()) return *reopened_;
    const auto named = cellNamed(game_.rules(), text_);
    if (!named) return named.error();
    if (named->column) return Cell{named->box, *named->column};
    if (reopened_) return Cell{named->box, reopened_->column};

    std::vector<Cell> allowed;
    std::optional<Cell> refused;
    for (int column = 0; column < game_.rules().columnCount(); ++column) {
      const Cell cell{named->box, column};
      const std::optional<Refusal> refusal = whyNot(cell);
      if (!refusal) allowed.push_back(cell);
      if (refusal == Refusal::NotACalledColumn) continue;
      if (!refused || whyNot(*refused) == Refusal::BoxFilled) refused = cell;
    }
    if (allowed.size() > 1)
      return Refused{MoveError::NoColumnNamed, idOf(game_.rules(), named->box)};
    return allowed.empty() ? refused.value_or(named->box) : allowed.front();
  }

  Result<Move, Refused> written() {
    if (!match_.hasRealDice()) return Refused{MoveError::NeedsRealDice};
    const std::optional<int> score = takeScore(text_);
    if (!score || (text_.empty() && !reopened_)) return Refused{MoveError::NoScoreGiven};
    return inCell(Write{{}, *score}, [&](Cell cell) { return game_.whyNotWrite(cell, *score); });
  }

  Result<Move, Refused> renaming() {
    const auto seat = takeSeat(match_.setup().players, text_);
    if (!seat) return seat.error();
    return Move{Rename{*seat, std::string(text_)}};
  }

  template <class Kind>
  Result<Move, Refused> ofPlayer() const {
    std::string_view rest = text_;
    const auto seat = takeSeat(match_.setup().players, rest);
    if (!rest.empty()) return Refused{MoveError::UnknownPlayer, std::string(text_)};
    if (!seat) return seat.error();
    return Move{Kind{*seat}};
  }

  const Match& match_;
  const Game& game_;
  std::optional<Cell> reopened_;
  Test isAllowed_;
  std::string_view text_;  // What follows the verb.
  std::string_view word_;
};

}  // namespace

Result<Move, Refused> moveFromWords(const Match& match, std::string_view line) {
  return WordReader(match, std::nullopt, line).read();
}

Result<Move, Refused> moveFromWords(const LiveGame& live, std::string_view line) {
  const std::optional<Correct>& reopened = live.reopened();
  return WordReader(live.match(), reopened ? std::optional(reopened->cell) : std::nullopt, line)
      .read();
}

Result<Move, Refused> choiceFromWords(const Rules& rules, std::string_view line,
                                      const std::function<bool(const Move&)>& isAllowed) {
  const Match blank({.rules = rules, .players = {Player{}}});
  return WordReader(blank, std::nullopt, line, isAllowed).read();
}

bool isMoveWord(std::string_view word) { return verbNamed(word).has_value(); }

}  // namespace yams::play
