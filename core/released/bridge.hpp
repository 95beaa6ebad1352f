// Between the released types and the live ones. For the adapters' own sources only.
#pragma once

#include <any>
#include <optional>
#include <span>
#include <vector>

#include "core/game/match.hpp"
#include "core/released/game.hpp"
#include "core/rules/first_presets.hpp"

namespace yams::released {

// A box with this pay, and no id or pattern yet.
BoxDefinition toLive(const Pay& pay);
Rules toLive(const RuleSet& rules);

yams::Box toLive(const RuleSet& rules, Box box);  // kAbsentBox for one that is not on the card.
yams::BoxSet toLive(const RuleSet& rules, BoxSet boxes);
yams::CardState toLive(const RuleSet& rules, const CardState& card);
yams::Setup toLive(const Setup& setup);
std::vector<yams::ScoreCard> toLive(std::span<const ScoreCard> cards);

Box fromLive(const RuleSet& rules, yams::Box box);
BoxSet fromLive(const RuleSet& rules, yams::BoxSet boxes);
CardState fromLive(const RuleSet& rules, const yams::CardState& card);
Setup fromLive(const RuleSet& rules, const yams::Setup& setup);
std::vector<ScoreCard> fromLive(const RuleSet& rules, std::span<const yams::ScoreCard> cards);

// The way into an adapter.
struct Bridge {
  static const yams::ScoreCard& live(const ScoreCard& card) { return held<yams::ScoreCard>(card); }
  static const yams::Game& live(const Game& game) { return held<yams::Game>(game); }
  static const yams::Match& live(const Match& match) { return held<yams::Match>(match); }

  static ScoreCard adapt(const RuleSet& rules, const yams::ScoreCard& card);
  static void assign(Game& game, const yams::Game& from);

  // Makes a move on the live object, and brings the adapter up to date.
  static std::optional<Refusal> change(Game& game, auto move) {
    const std::optional<Refusal> refusal = move(*std::any_cast<yams::Game>(&game.live_));
    refresh(game);
    return refusal;
  }
  static std::optional<Refusal> change(Match& match, auto move) {
    const std::optional<Refusal> refusal = move(*std::any_cast<yams::Match>(&match.live_));
    assign(match.game_, live(match).game());
    return refusal;
  }

  static void refresh(Game& game);

 private:
  template <class Live, class Adapter>
  static const Live& held(const Adapter& adapter) {
    return *std::any_cast<Live>(&adapter.live_);
  }
};

}  // namespace yams::released
