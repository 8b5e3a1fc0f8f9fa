// Totals and counts of a pool from which nothing is dropped. Each die adds its own score, so the answer is a sum of
// independent rolls.
//
// Several answers are carried as the digits of one number. In `p = 40d10; count(p>=6) + count(p=10)`, neither count
// can pass 40, so a 6 scores 1, a 10 scores 1 + 41, and the sum s gives the counts s mod 41 and s div 41.
#include "odds/pools/independent_dice.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "odds/pools/method.hpp"
#include "odds/pools/one_die.hpp"

namespace radice::exact {
namespace {

/// What a die of this source and value adds to each answer.
std::vector<Fraction> scores_of(const Inquiry& inquiry, std::size_t source, Outcome value) {
  const std::vector<std::int64_t> copies = inquiry.copies_in_views(source, value);
  std::vector<Fraction> scores;
  scores.reserve(inquiry.asked.size());
  for (const auto& [view, score] : inquiry.asked) {
    scores.push_back(copies[view] == 0
                         ? Fraction{}
                         : multiply((score ? score(value) : value).number(), {copies[view]}, inquiry.place));
  }
  return scores;
}

std::vector<Copies> dice_scored_by(const Inquiry& inquiry, FunctionRef<Outcome(const std::vector<Fraction>&)> score,
                                   Budget& budget) {
  std::vector<Copies> dice;
  for (std::size_t i = 0; i < inquiry.sources.size(); ++i) {
    const auto score_of = [&](Outcome value) {
      budget.spend(2 * cost::kAllocation + cost::kEntry * cost::real(inquiry.views.size() + inquiry.asked.size()));
      return score(scores_of(inquiry, i, value));
    };
    const PoolSource& source = inquiry.sources[i];
    if (source.count > 0) dice.push_back({worth(source, score_of, inquiry.place, budget), source.count});
  }
  return dice;
}

/// One answer, as a digit: it is `least` and less than `base` more.
struct Digit {
  std::int64_t least = 0;
  std::int64_t base = 1;
};

/// Nothing if some score is not whole, or all the digits don't fit in one number.
std::optional<std::vector<Digit>> digits_of(const Inquiry& inquiry, Budget& budget) {
  std::vector<Digit> digits;
  double place_value = 1;
  double farthest = 0;
  for (std::size_t i = 0; i < inquiry.asked.size(); ++i) {
    const auto dice =
        dice_scored_by(inquiry, [&](const std::vector<Fraction>& scores) { return Outcome(scores[i]); }, budget);
    if (!sums_safely(dice)) return std::nullopt;
    Digit& digit = digits.emplace_back();
    for (const auto& [each, count] : dice) {
      if (each.empty()) continue;
      digit.least += each.outcomes.front().whole() * count;
      digit.base += (each.outcomes.back().whole() - each.outcomes.front().whole()) * count;
    }
    farthest += place_value * cost::real(std::abs(digit.least) + digit.base);
    place_value *= cost::real(digit.base);
  }
  return farthest < cost::real(kMaxWhole) / 4 ? std::optional(digits) : std::nullopt;
}

Distribution sums_as_digits(const Inquiry& inquiry, const std::vector<Digit>& digits,
                            FunctionRef<Outcome(List)> outcome_of, Budget& budget) {
  const auto joined = [&](FunctionRef<std::int64_t(std::size_t)> digit) {
    std::int64_t number = 0;
    for (std::size_t i = digits.size(); i-- > 0;) number = number * digits[i].base + digit(i);
    return number;
  };
  const auto score = [&](const std::vector<Fraction>& scores) {
    return Outcome(joined([&](std::size_t i) { return scores[i].numerator; }));
  };
  const std::int64_t least = joined([&](std::size_t i) { return digits[i].least; });
  std::vector<Outcome> answers(digits.size());
  const auto split = [&](Outcome sum) {
    std::int64_t rest = sum.whole() - least;
    for (std::size_t i = 0; i < digits.size(); rest /= digits[i++].base)
      answers[i] = digits[i].least + rest % digits[i].base;
    return outcome_of(answers);
  };
  return mapped(sum_of(dice_scored_by(inquiry, score, budget), inquiry.place, budget), split, budget);
}

Distribution add_up_dice(const Problem& problem, Budget& budget) {
  return sum_of(scored_dice(*problem.inquiry, budget), problem.inquiry->place, budget);
}

bool adds_up_dice(const Problem& problem) {
  return problem.inquiry != nullptr && has_independent_dice(*problem.inquiry);
}

}  // namespace

bool has_independent_dice(const Inquiry& inquiry) {
  return !inquiry.has_cuts() && std::ranges::all_of(inquiry.sources, &PoolSource::has_independent_dice);
}

std::optional<Distribution> several_sums(const Inquiry& inquiry, FunctionRef<Outcome(List)> outcome_of,
                                         Budget& budget) {
  budget.spend(cost::kInquiry);
  const auto digits = has_independent_dice(inquiry) ? digits_of(inquiry, budget) : std::nullopt;
  return digits ? std::optional(sums_as_digits(inquiry, *digits, outcome_of, budget)) : std::nullopt;
}

std::vector<Copies> scored_dice(const Inquiry& inquiry, Budget& budget) {
  assert(has_independent_dice(inquiry) && inquiry.asked.size() == 1);
  const std::optional<PooledTotal> total = PooledTotal::of(inquiry);
  if (!total)
    return dice_scored_by(inquiry, [](const std::vector<Fraction>& scores) { return Outcome(scores[0]); }, budget);
  std::vector<Copies> dice;
  for (const PoolSource& source : total->sources) {
    dice.push_back(
        {worth(source, [&](Outcome value) { return total->score_of(value); }, total->place, budget), source.count});
  }
  return dice;
}

// No other special method takes these problems, and sums foresee their own cost.
const Method kIndependentDice{"independent dice", adds_up_dice, [](const Problem&) { return 0.0; }, add_up_dice};

}  // namespace radice::exact
