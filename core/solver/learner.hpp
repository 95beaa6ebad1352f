// Learns the worth of a rule set's sheets by playing alone. The same rules and the same course
// always give the same weights, on every platform.
#pragma once

#include <vector>

#include "core/solver/learned_worth.hpp"
#include "core/solver/solitaire.hpp"

namespace yams::solver {

// How much to learn, and how.
struct Course {
  int units;
  int games;
  int batch = 16;       // Sheets for one step of descent.
  int reuse = 8;        // How often a sheet is drawn, on average.
  int memory = 2048;    // The latest sheets, from which they are drawn.
  float rate = 0.003F;  // At first. It falls to 0. Three times as much makes for weaker play.
};

// For the weights that ship with presets.
inline constexpr Course kShippedCourse{
    .units = 128, .games = 60'000, .batch = 32, .reuse = 4, .memory = 32'768, .rate = 0.0015F};

// What a user's device takes: a second or two for the largest presets.
Course usualCourse(const Rules& rules);

// To give up, drop it.
class Learner {
 public:
  explicit Learner(const Rules& rules, Isa isa = bestIsa())
      : Learner(rules, usualCourse(rules), isa) {}
  Learner(const Rules& rules, const Course& course, Isa isa = bestIsa());

  // Plays about a thousand turns and learns from them, in some tens of milliseconds.
  void step();

  bool done() const { return games_ == course_.games; }
  double progress() const { return static_cast<double>(games_) / course_.games; }

  // The average score, as far as it is learned.
  double estimate() const { return worth_.expected(); }

  // Once it is done.
  LearnedWorth result() const;

 private:
  // A sheet's inputs, and the output that it should have.
  struct Lesson {
    std::vector<Term> inputs;
    float target = 0;
  };

  void initialise();
  void playGame();
  void remember(const Sheet& sheet, double worth);
  void descend();
  std::uint64_t draw() { return derive(1, draws_++); }

  Course course_;
  LearnedWorth worth_;
  Weights gradient_;
  Weights mean_;
  Weights meanSquare_;
  float unfilled_ = 1;  // The share of meanSquare_ that no gradient has filled yet.

  std::vector<Lesson> lessons_;  // A ring.
  int lessonCount_ = 0;          // Since the start.
  int owed_ = 0;                 // Draws of lessons that the games so far call for.
  int games_ = 0;
  std::uint64_t draws_ = 0;

  // Of the last games: by how much a turn's mean differed from its sheet's worth.
  double squaredResiduals_ = 0;
  int residualCount_ = 0;
};

// All the steps.
LearnedWorth learn(const Rules& rules, const Course& course, Isa isa = bestIsa());
inline LearnedWorth learn(const Rules& rules, Isa isa = bestIsa()) {
  return learn(rules, usualCourse(rules), isa);
}

}  // namespace yams::solver
