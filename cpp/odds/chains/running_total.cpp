// A move adds the same to a counter, whatever that has come to. So the weights of all the counter's values in one
// situation are a polynomial, and a move multiplies it by a weight and a power of x. In
// `f(hp, t) = if(hp<=0, t, f(hp - 2d6, t+1))`, each of the 11 moves from 50 hit points takes every t along at once.
//
// The situations are taken level by level, as in chain.cpp. Each level multiplies the denominator by the least common
// multiple of those of its moves.
#include "odds/chains/running_total.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "odds/sums/word_polynomial.hpp"

namespace radice::exact {
namespace {

class RunningTotal {
 public:
  RunningTotal(Situations& situations, Budget& budget) : situations_(situations), budget_(budget), results_(budget) {}

  /// Gives each situation its level, and finds the stride. It gives whether the rule has a running total.
  bool plan(const Distribution& start) {
    budget_.spend(cost::kNewOutcome * cost::real(situations_.size()));
    reached_.resize(situations_.size());
    const auto first = std::ranges::find_if(start.outcomes, Situations::is_state);
    const std::optional<std::int64_t> origin =
        first == start.outcomes.end() ? std::nullopt : situations_.only_counter(*first);
    if (!origin || !note_steps(start.outcomes, *origin)) return false;
    origin_ = *origin;
    for (const std::uint32_t situation : situations_.in_order()) {
      const Outcome state = situations_.first_state(situation);
      const std::optional<std::int64_t> total = situations_.only_counter(state);
      const Moves moves = situations_.moves_from(state);
      if (!total || !note_steps(moves.targets, *total)) return false;
      const std::size_t level = reached_[situation].level;
      reached_[situation].is_planned = true;
      for (const Outcome target : moves.targets) {
        if (!Situations::is_state(target)) continue;
        Reached& next = reached_[target.index()];
        if (next.is_planned) return false;
        next.level = std::max(next.level, level + 1);
      }
      if (levels_.size() <= level) levels_.resize(level + 1);
      levels_[level].situations.push_back(situation);
      BigInt& common = levels_[level].common;
      common *= moves.odds->denominator / common_divisor(common, moves.odds->denominator, budget_);
    }
    stride_ = std::max<std::int64_t>(stride_, 1);
    return least_stride_ <= cost::real(stride_);
  }

  Distribution solve(const Distribution& start) {
    BigInt denominator = start.denominator;
    // No weight passes the denominator of its level, so that gives its width.
    double bits = cost::real(denominator.bits()) + 1;
    for (const Level& level : levels_) {
      for (const std::uint32_t situation : level.situations)
        reached_[situation].totals = WordPolynomial(static_cast<std::size_t>(bits / words::kBits) + 1);
      bits += level.common.log2();
    }
    spread(WordPolynomial::of(Polynomial::constant(1), 1, budget_), origin_, start, start.outcomes, 1, 0);
    add_results(start, start.outcomes, 1, 1);
    budget_.repeat(levels_.size(), [&](std::size_t level) {
      for (const std::uint32_t situation : levels_[level].situations) move_on(situation, denominator);
      denominator *= levels_[level].common;
    });
    return results_.finish();
  }

 private:
  struct Reached {
    /// The power k stands for the total `origin_` + k·`stride_`. The weights are over the denominator of its level.
    WordPolynomial totals{1};
    std::size_t level = 0;
    bool is_planned = false;
  };
  struct Level {
    std::vector<std::uint32_t> situations;
    BigInt common = 1;
  };

  /// Notes how far some moves take the counter from `total`. It gives whether they all leave it whole.
  bool note_steps(const std::vector<Outcome>& targets, std::int64_t total) {
    budget_.spend(cost::kVisit * cost::real(targets.size()));
    return std::ranges::all_of(targets, [&](Outcome target) {
      const std::optional<std::int64_t> next = Situations::is_state(target) ? situations_.only_counter(target) : total;
      const std::int64_t step = std::abs(next.value_or(total) - total);
      stride_ = std::gcd(stride_, step);
      least_stride_ = std::max(least_stride_, cost::real(step) / (kSparsest * cost::real(targets.size())));
      return next.has_value();
    });
  }

  void move_on(std::uint32_t situation, const BigInt& denominator) {
    const WordPolynomial totals = std::move(reached_[situation].totals);
    words_ -= totals.length_in_words();
    const std::size_t level = reached_[situation].level;
    const Outcome state = situations_.first_state(situation);
    const Moves moves = situations_.moves_from(state);
    spread(totals, situations_.only_counter(state).value_or(0), *moves.odds, moves.targets,
           levels_[level].common / moves.odds->denominator, level + 1);
    if (std::ranges::all_of(moves.targets, Situations::is_state)) return;
    // A result depends on the total in its own way.
    const Polynomial each = totals.polynomial(budget_);
    for (const auto& [place, weight] : each.terms()) {
      const std::int64_t total = origin_ + (each.low + static_cast<std::int64_t>(place)) * stride_;
      const Moves own = situations_.moves_from(situations_.with_counter(situation, total));
      add_results(*own.odds, own.targets, weight, denominator);
    }
  }

  /// Makes the moves that lead to states. They are those from `total`, and with `factor` they reach `level`.
  void spread(const WordPolynomial& totals, std::int64_t total, const Distribution& odds,
              const std::vector<Outcome>& targets, const BigInt& factor, std::size_t level) {
    for (std::size_t i = 0; i < targets.size(); ++i) {
      if (!Situations::is_state(targets[i])) continue;
      Reached& next = reached_[targets[i].index()];
      BigInt weight = odds.weights[i] * factor;
      for (std::size_t passed = level; passed < next.level; ++passed) {
        budget_.spend(cost::products(2, weight.limbs(), levels_[passed].common.limbs()));
        weight *= levels_[passed].common;
      }
      words_ -= next.totals.length_in_words();
      next.totals.add(totals, weight, (situations_.only_counter(targets[i]).value_or(0) - total) / stride_, budget_);
      budget_.require_room(2 * cost::kLimbBytes * (words_ += next.totals.length_in_words()));
    }
  }

  void add_results(const Distribution& odds, const std::vector<Outcome>& targets, const BigInt& weight,
                   const BigInt& denominator) {
    budget_.spend(cost::products(2 * odds.length(), denominator.limbs(), odds.limbs()));
    const BigInt both = denominator * odds.denominator;
    for (std::size_t i = 0; i < targets.size(); ++i) {
      if (!Situations::is_state(targets[i])) results_.add(targets[i], weight * odds.weights[i], both);
    }
  }

  /// A polynomial is worth its zeros while a step is at most this many strides for each move of its situation.
  static constexpr double kSparsest = 2;

  Situations& situations_;
  Budget& budget_;
  std::vector<Reached> reached_;
  std::vector<Level> levels_;
  Mixture results_;
  std::int64_t origin_ = 0;
  std::int64_t stride_ = 0;
  /// The least stride at which no step is too long.
  double least_stride_ = 0;
  /// How many words all the polynomials have together.
  double words_ = 0;
};

}  // namespace

std::optional<Distribution> solved_with_running_total(Situations& situations, const Distribution& start,
                                                      Budget& budget) {
  RunningTotal running(situations, budget);
  return running.plan(start) ? std::optional(running.solve(start)) : std::nullopt;
}

}  // namespace radice::exact
