#include "core/bots/novice.hpp"

#include <array>

namespace yams::solver {
namespace {

// The score that it settles for, by rerolls left.
constexpr std::array kEnough{0, 6, 18};

// The dice that `wanted(face, howManyAlreadyKept)` accepts.
Dice keepIf(const Dice& dice, auto wanted) {
  Dice kept;
  for (const Face face : dice.sorted()) {
    if (wanted(face, kept.count(face))) kept.add(face);
  }
  return kept;
}

}  // namespace

Action Novice::best(const Dice& dice, int rerolls) const {
  const Offer offer = bestOffer(dice);
  if (offer.score >= kEnough[rerolls]) return Score{offer.box};
  const Dice kept = worthKeeping(dice);
  if (kept.isWholeRoll()) return Score{offer.box};
  return Keep{kept};
}

Novice::Offer Novice::bestOffer(const Dice& dice) const {
  Offer best{Box{}, -1};
  for (const Box box : rules_->allowedBoxes(card_, dice)) {
    const int score = rules_->worth(card_, dice, box).score;
    if (score > best.score) best = {box, score};
  }
  return best;
}

Dice Novice::worthKeeping(const Dice& dice) const {
  Face most = 0;
  for (Face face = 1; face <= kFaceCount; ++face) {
    const Dice alike{face, face, face, face, face};
    bool pays = false;
    for (const Box box : card_.open) pays = pays || rules_->score(box, alike) > 0;
    if (pays && (most == 0 || dice.count(face) >= dice.count(most))) most = face;
  }
  if (most != 0) return keepIf(dice, [&](Face face, int) { return face == most; });

  // Only boxes of several faces are left.
  if (bestOffer(dice).score > 0) return dice;
  const auto isOpen = [&](std::string_view id) {
    return card_.open.contains(rules_->boxWithId(id).value_or(kAbsentBox));
  };
  if (isOpen("full") || isOpen("double_paire")) {
    return keepIf(dice, [&](Face face, int kept) { return dice.count(face) > 1 && kept < 3; });
  }
  return keepIf(dice,
                [](Face face, int kept) { return face > 1 && face < kFaceCount && kept == 0; });
}

}  // namespace yams::solver
