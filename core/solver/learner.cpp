#include "core/solver/learner.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "core/solver/weights_file.hpp"

namespace yams::solver {
namespace {

constexpr int kTurnsInAStep = 1000;

// Of TD(lambda).
constexpr double kLambda = 0.7;

// The most that a weight starts at, into a unit and out of it.
constexpr float kFirstRowWeight = 0.15F;
constexpr float kFirstOutWeight = 0.05F;

// The share of the games, at the end, on which the error is measured.
constexpr double kMeasuredShare = 0.05;

// From -1 to 1.
float signedFraction(std::uint64_t bits) { return static_cast<float>(bits >> 48) / (1 << 15) - 1; }

}  // namespace

Course usualCourse(const Rules& rules) {
  return {.units = 64, .games = std::min(6000, 80'000 / rules.roundCount())};
}

Learner::Learner(const Rules& rules, const Course& course, Isa isa)
    : course_(course),
      worth_(rules, course.units, isa),
      gradient_(worth_.weights().shape()),
      mean_(gradient_),
      meanSquare_(gradient_),
      lessons_(course.memory) {
  initialise();
}

void Learner::initialise() {
  const NetworkShape shape = worth_.weights().shape();
  const std::span<float> weights = worth_.weights().all();
  for (int i = 0; i < shape.firstDirect(); ++i) {
    weights[i] =
        signedFraction(draw()) * (i < shape.firstOut() ? kFirstRowWeight : kFirstOutWeight);
  }
  const SheetInputs& inputs = worth_.inputs();
  for (const Cell cell : worth_.rules().cells()) {
    weights[shape.firstDirect() + inputs.inputOf(cell)] = inputs.guessFor(cell) / inputs.scale();
  }
}

void Learner::step() {
  const int turns = worth_.rules().roundCount();
  for (int played = 0; played < kTurnsInAStep && !done(); played += turns) {
    playGame();
    for (owed_ += turns * course_.reuse; owed_ >= course_.batch; owed_ -= course_.batch) descend();
    ++games_;
  }
}

// A sheet's target is its turn's exact mean, which no roll disturbs, and a fading share of what the
// later turns found their own sheets to be off by: TD(lambda) with the luck taken out.
void Learner::playGame() {
  const Seed dice = draw();
  std::vector<SolitaireTurn> turns;
  turns.reserve(worth_.rules().roundCount());
  for (Sheet sheet = emptySheet(worth_.rules()); !sheet.isFull();) {
    turns.push_back(playTurnAlone(worth_, sheet, dice, static_cast<int>(turns.size())));
    sheet = sheet.after(turns.back().ending);
  }

  const bool measured = games_ >= (1 - kMeasuredShare) * course_.games - 1;
  double correction = 0;
  std::reverse(turns.begin(), turns.end());
  for (const auto& turn : turns) {
    const double residual = turn.mean - turn.worth;
    correction = residual + kLambda * correction;
    remember(turn.sheet, turn.worth + correction);
    if (!measured) continue;
    squaredResiduals_ += residual * residual;
    ++residualCount_;
  }
}

void Learner::remember(const Sheet& sheet, double worth) {
  SheetInputs::Terms terms;
  const double outside = worth_.inputs().read(sheet, terms);
  Lesson& lesson = lessons_[lessonCount_++ % course_.memory];
  lesson.inputs.assign(terms.all().begin(), terms.all().end());
  lesson.target = static_cast<float>((worth - outside) / worth_.inputs().scale());
}

void Learner::descend() {
  const NetworkShape shape = worth_.weights().shape();
  float* const weights = worth_.weights().data();
  const int known = std::min(lessonCount_, course_.memory);
  for (int i = 0; i < course_.batch; ++i) {
    const Lesson& lesson = lessons_[uniformBelow(known, draw())];
    worth_.kernels().addGradient(shape, weights, lesson.inputs, lesson.target, gradient_.data());
  }
  unfilled_ = unfilled_ > 1e-6F ? unfilled_ * Descent::kSquareDecay : 0;
  const float left = static_cast<float>(1 - progress());
  const float rate = course_.rate * left * (1 - Descent::kMeanDecay) *
                     std::sqrt((1 - unfilled_) / (1 - Descent::kSquareDecay));
  worth_.kernels().descend(shape, weights, {gradient_.data(), mean_.data(), meanSquare_.data()},
                           rate);
}

LearnedWorth Learner::result() const {
  assert(done());
  LearnedWorth learned = worth_;
  roundAsStored(learned.weights());
  learned.setError(static_cast<float>(2 * std::sqrt(squaredResiduals_ / residualCount_)));
  return learned;
}

LearnedWorth learn(const Rules& rules, const Course& course, Isa isa) {
  Learner learner(rules, course, isa);
  while (!learner.done()) learner.step();
  return learner.result();
}

}  // namespace yams::solver
