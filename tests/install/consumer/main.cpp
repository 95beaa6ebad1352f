#include <iostream>

#include "core/record/report.hpp"
#include "core/record/write.hpp"

int main() {
  yams::Match match({.players = {{"Léa"}}});
  if (match.enter({3, 3, 5, 5, 5}) || match.score(yams::Box::FullHouse)) return 1;
  std::cout << yams::record::check(yams::record::write(match)).judgement.cards[0].total() << '\n';
}
