#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/non_central_chi_squared.hpp>
#include <numeric>

#include "draws/draw.hpp"
#include "draws/picks.hpp"
#include "draws/statistics.hpp"
#include "support.hpp"

namespace radice::test {
namespace {

using DrawMethod = Draw (*)(const BigInt&, const Die&, const Indexes&);

/// Counts every sequence of a die whose faces have these weights.
void check_draw(DrawMethod method, const Sequence& weights, std::size_t length, std::uint32_t outcomes) {
  INFO(weights.size() << " sides, " << outcomes << " outcomes");
  const Die die = d(weights.size());
  std::map<std::size_t, std::map<BigInt, std::uint64_t>> by_rolls_used;
  int broken = 0;
  each_sequence(static_cast<std::uint32_t>(weights.size()), length, [&](const Sequence& rolls) {
    const Draw draw = method(outcomes, die, {.narrow = rolls});
    if (!draw.index) return;
    std::uint64_t weight = 1;
    for (const std::uint32_t index : rolls) weight *= weights[index];
    by_rolls_used[draw.rolls_used][*draw.index] += weight;
    Sequence fewer = rolls;
    fewer.resize(draw.rolls_used);
    broken += method(outcomes, die, {.narrow = fewer}).index == draw.index && *draw.index < outcomes ? 0 : 1;
    fewer.resize(draw.rolls_used / 2);
    const Draw early = method(outcomes, die, {.narrow = fewer});
    broken += !early.index && early.at_least > 0 && fewer.size() + early.at_least <= draw.rolls_used ? 0 : 1;
  });
  CHECK(broken == 0);
  REQUIRE(!by_rolls_used.empty());
  for (const auto& [used, counts] : by_rolls_used) CHECK(is_uniform(counts, outcomes));
  CHECK(method(outcomes, die, {}).at_least == by_rolls_used.begin()->first);
}

}  // namespace

TEST_CASE("a draw is exactly uniform, and more rolls never change it") {
  for (const std::uint32_t outcomes : {2U, 7U, 20U, 24U, 36U, 100U}) {
    check_draw(draw_from_fair, Sequence(6, 1), 4, outcomes);
    check_draw(draw_from_fair, Sequence(2, 1), 10, outcomes);
  }
}

TEST_CASE("a debiased draw is exactly uniform however the die is loaded") {
  for (const std::uint32_t outcomes : {2U, 3U, 6U, 10U, 24U}) {
    check_draw(draw_from_loaded, {9, 2}, 10, outcomes);
    check_draw(draw_from_loaded, {1, 7, 3}, 7, outcomes);
    check_draw(draw_from_loaded, {5, 1, 1, 2, 13}, 5, outcomes);
  }
}

TEST_CASE("the indexes of a shuffle give every order once, in dictionary order") {
  const Picks picks(6, 6, false);
  Sequence order(6);
  std::iota(order.begin(), order.end(), 0U);
  BigInt index;
  do {
    REQUIRE(picks.places(index) == order);
    index += 1;
  } while (std::ranges::next_permutation(order).found);
  CHECK(index == picks.outcomes());
}

TEST_CASE("the statistics agree with Boost.Math") {
  namespace math = boost::math;
  for (const std::uint32_t freedom : {1U, 2U, 5U, 19U, 100U, 9999U}) {
    const math::chi_squared central(freedom);
    for (const double tail : {0.999, 0.5, 0.01, 1e-9, 1e-100}) {
      CHECK(std::abs(chi_squared_tail(freedom, quantile(complement(central, tail))) / tail - 1) < 1e-8);
    }
    const math::non_central_chi_squared shifted(freedom, detectable_shift(freedom, 0.01, 0.8));
    CHECK(std::abs(cdf(shifted, quantile(central, 0.99)) - 0.2) < 1e-8);
  }
  for (const double trials : {30.0, 61.0, 1000.0, 1e6}) {
    const math::binomial counts(trials, 1.0 / 6);
    const auto [low, high] = binomial_band(trials, 1.0 / 6, 0.025);
    CHECK((cdf(counts, low - 1) <= 0.025 && cdf(counts, low) > 0.025));
    CHECK((cdf(counts, high) >= 0.975 && cdf(counts, high - 1) < 0.975));
  }
}

}  // namespace radice::test
