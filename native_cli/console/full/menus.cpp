#include "native_cli/console/full/menus.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "core/game/daily.hpp"
#include "core/play/mending.hpp"
#include "core/text/game_text.hpp"
#include "native_cli/print/names.hpp"

namespace yams::cli {
namespace {

using text::Phrase;
using text::tr;
using Page = MenuPage::Kind;

constexpr Phrase kMainTitle = tr("Menu");
constexpr Phrase kSkipItem = tr("Skip {0} for now");
constexpr Phrase kBackItem = tr("Bring a player back");
constexpr Phrase kJoinItem = tr("Add a late player");
constexpr Phrase kLeaveItem = tr("A player leaves");
constexpr Phrase kRenameItem = tr("Rename a player");
constexpr Phrase kCorrectItem = tr("Correct a turn");
constexpr Phrase kFinishItem = tr("End the game now");
constexpr Phrase kRematchItem = tr("Rematch: the next player begins");
constexpr Phrase kUndoItem = tr("Undo the last move");
constexpr Phrase kRedoItem = tr("Redo what was undone");
constexpr Phrase kHintItem = tr("Show the best moves");
constexpr Phrase kQuitItem = tr("Quit; the game is saved");

constexpr Phrase kWriteItem = tr("Write a score, without dice");
constexpr Phrase kGiveItem = tr("It was another player’s turn");
constexpr Phrase kSwapItem = tr("Swap it with another turn");
constexpr Phrase kEraseItem = tr("Erase this turn");
constexpr Phrase kSwapBoxesItem = tr("Swap {0} and {1}");
constexpr Phrase kCorrectOtherItem = tr("Correct {0} instead");

constexpr Phrase kJoinText = tr("They play at once, until they have caught up.");
constexpr Phrase kLeaveText = tr("They keep their points, and are ranked after the others.");
constexpr Phrase kGiveText = tr("One who has filled that box gives theirs in exchange.");
constexpr Phrase kScoresText = tr("Choose the score of {0}, or type it.");

class MenuWriter {
 public:
  MenuWriter(const Session& session, const PlayState& state)
      : session_(session), state_(state), game_(session.game()), language_(session.language()) {}

  Menu page(const MenuPage& wanted) const {
    switch (wanted.kind) {
      case Page::Main: break;
      case Page::Join:
        return nameField(kJoinItem(language_), kJoinText(language_), play::Join{}, "");
      case Page::WhoLeaves: return playersFor<play::Leave>(kLeaveItem, kLeaveText(language_));
      case Page::WhoIsBack: return playersFor<play::Back>(kBackItem, "");
      case Page::WhoIsRenamed: return playersBefore(Page::NewName, kRenameItem);
      case Page::NewName:
        return nameField(kRenameItem(language_), "", play::Rename{wanted.seat, ""},
                         session_.match().player(wanted.seat).name);
      case Page::WhoseTurn:
        return playersBefore(Page::WhichTurn, state_.correcting ? kSwapItem : kCorrectItem);
      case Page::WhichTurn: return turnsOf(wanted.seat);
      case Page::WhoGetsTurn: return receivers();
      case Page::Scores: return scores();
    }
    return state_.correcting ? ofCorrection() : ofGame();
  }

  Menu filledCell(int other) const {
    const int turn = state_.correcting.value();
    const Cell cell = game_.turns()[other].cell;
    // New dice go with the turn.
    const play::Move swap =
        state_.dice.isWholeRoll()
            ? play::Move{play::Correct{.turn = turn,
                                       .dice = state_.dice,
                                       .cell = cell,
                                       .mark = state_.striking ? Mark::Struck : Mark::Scored,
                                       .swap = true}}
            : play::Move{play::Swap{turn, other}};
    return {.title = kCorrectItem(language_),
            .items = {
                {kSwapBoxesItem(language_, labelOf(game_.turns()[turn].cell), labelOf(cell)), swap},
                {kCorrectOtherItem(language_, labelOf(cell)), TurnToCorrect{other}}}};
  }

 private:
  // At a table, the server has the last word on who may remove whom.
  bool allows(const play::Move& move) const {
    if (const auto* leave = std::get_if<play::Leave>(&move);
        leave != nullptr && session_.table() != nullptr) {
      return !game_.finished() && !game_.card(leave->seat).hasLeft();
    }
    return static_cast<bool>(play::LiveGame(session_.match()).apply(move));
  }
  std::string labelOf(Cell cell) const { return text::labelOf(language_, game_.rules(), cell); }
  std::string nameOf(Seat seat) const {
    return withStatus(language_, session_.names()[seat], game_.card(seat));
  }

  std::string heldBy(Seat seat, Cell cell) const {
    const auto score = game_.card(seat).scoreIn(cell);
    return score ? std::to_string(*score) : "";
  }

  Menu::Item leadingTo(Page kind, Phrase label) const {
    return {label(language_) + "…", MenuPage{kind}};
  }

  Menu ofGame() const {
    Menu menu{.title = kMainTitle(language_)};
    const auto add = [&](bool offered, Menu::Item item) {
      if (offered) menu.items.push_back(std::move(item));
    };
    const auto leadsOn = [&](Page kind, Phrase label) {
      add(!page({kind}).items.empty(), leadingTo(kind, label));
    };
    const bool real = session_.match().hasRealDice();
    const bool over = game_.finished();
    const bool atTable = session_.match().isAtTable();
    add(over && !isDaily(session_.match().setup()), {kRematchItem(language_), typed('n')});
    add(allows(play::Skip{}),
        {kSkipItem(language_, over ? "" : session_.nameAtTurn()), play::Move{play::Skip{}}});
    leadsOn(Page::WhoIsBack, kBackItem);
    add(real && !over && game_.playerCount() < kMaxPlayers, leadingTo(Page::Join, kJoinItem));
    leadsOn(Page::WhoLeaves, kLeaveItem);
    add(!atTable, leadingTo(Page::WhoIsRenamed, kRenameItem));
    add(real && game_.turnCount() > 0, leadingTo(Page::WhoseTurn, kCorrectItem));
    add(allows(play::Finish{}), {kFinishItem(language_), play::Move{play::Finish{}}});
    // A narrow line of keys leaves these out, and the mouse must still reach them.
    add(state_.dice.isWholeRoll() && !session_.botToPlay() && session_.match().allowsHelp(),
        {kHintItem(language_), typed('h')});
    add(session_.live().canUndo(), {kUndoItem(language_), typed('u')});
    add(session_.live().canRedo(), {kRedoItem(language_), typed('d')});
    add(true, {kQuitItem(language_), typed('q')});
    return menu;
  }

  Menu ofCorrection() const {
    const int turn = state_.correcting.value();
    Menu menu{.title = kCorrectItem(language_),
              .text = session_.narrate(play::scoredBy(game_.turns()[turn]))};
    menu.items.push_back(leadingTo(Page::Scores, kWriteItem));
    if (game_.playerCount() > 1) menu.items.push_back(leadingTo(Page::WhoGetsTurn, kGiveItem));
    if (game_.turnCount() > 1) menu.items.push_back(leadingTo(Page::WhoseTurn, kSwapItem));
    menu.items.push_back({kEraseItem(language_), play::Move{play::Erase{turn}}});
    return menu;
  }

  static Menu nameField(std::string title, std::string said, play::Move blank, std::string name) {
    return {.shape = Menu::Shape::Name,
            .title = std::move(title),
            .text = std::move(said),
            .typed = std::move(name),
            .blank = std::move(blank)};
  }

  template <class Kind>
  Menu playersFor(Phrase title, std::string said) const {
    Menu menu{.title = title(language_), .text = std::move(said)};
    for (Seat seat = 0; seat < game_.playerCount(); ++seat) {
      if (allows(Kind{seat})) menu.items.push_back({nameOf(seat), play::Move{Kind{seat}}});
    }
    return menu;
  }

  // There is no need to ask which player where only one can be meant.
  Menu playersBefore(Page next, Phrase title) const {
    Menu menu{.title = title(language_)};
    for (Seat seat = 0; seat < game_.playerCount(); ++seat) {
      if (next == Page::WhichTurn && turnsOf(seat).items.empty()) continue;
      menu.items.push_back({nameOf(seat), MenuPage{next, seat}});
    }
    return menu.items.size() == 1 ? page(std::get<MenuPage>(menu.items.front().action)) : menu;
  }

  // In the card's order.
  Menu turnsOf(Seat seat) const {
    Menu menu{.title = (state_.correcting ? kSwapItem : kCorrectItem)(language_),
              .text = nameOf(seat)};
    for (const Cell cell : game_.rules().cells()) {
      const std::optional<int> turn = game_.turnThatFilled(seat, cell);
      if (!turn || turn == state_.correcting) continue;
      menu.items.push_back({labelOf(cell), TurnToCorrect{*turn}, heldBy(seat, cell)});
      if (state_.correcting)
        menu.items.back().action = play::Move{play::Swap{*state_.correcting, *turn}};
    }
    return menu;
  }

  Menu receivers() const {
    Menu menu{.title = kGiveItem(language_), .text = kGiveText(language_)};
    play::Correct given = play::unchanged(game_, state_.correcting.value());
    given.swap = true;
    for (Seat seat = 0; seat < game_.playerCount(); ++seat) {
      given.seat = seat;
      if (seat != state_.seat)
        menu.items.push_back({nameOf(seat), play::Move{given}, heldBy(seat, given.cell)});
    }
    return menu;
  }

  Menu scores() const {
    const Cell cell = state_.cursor.value();
    Menu menu{.shape = Menu::Shape::Scores,
              .title = labelOf(cell),
              .text = kScoresText(language_, session_.names()[state_.seat]),
              .chosen = std::nullopt,
              .blank = play::Write{cell, 0},
              .strike = play::Strike{cell}};
    if (const auto turn = state_.correcting) {
      menu.blank = play::Correct{*turn, {}, cell};
      menu.strike = play::Correct{*turn, {}, cell, Mark::Struck};
    }
    const std::vector<int>& possible = state_.choiceAt(cell)->scores;
    // The score that is being corrected; or else the only one that is worth writing.
    const bool isFixed =
        std::count_if(possible.begin(), possible.end(), [](int score) { return score != 0; }) == 1;
    int likely = isFixed ? possible.back() : -1;
    if (state_.correcting && !isFixed) likely = game_.turns()[*state_.correcting].points.score;
    for (const int score : possible) {
      if (score == likely) menu.chosen = static_cast<int>(menu.items.size());
      menu.items.push_back({std::to_string(score), withScore(*menu.blank, score)});
    }
    return menu;
  }

  const Session& session_;
  const PlayState& state_;
  const Game& game_;
  text::Language language_;
};

}  // namespace

Menu menuOf(const MenuPage& page, const Session& session, const PlayState& state) {
  return MenuWriter(session, state).page(page);
}

Menu filledCellMenu(int other, const Session& session, const PlayState& state) {
  return MenuWriter(session, state).filledCell(other);
}

}  // namespace yams::cli
