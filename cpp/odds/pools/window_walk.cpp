// The total of any window of ranks, such as the middle 10 of 20 dice, from a pool of a known size.
//
// It walks through the values from one end, and at each chooses how many dice of each family show it: n of the r dice
// still unplaced can do so in C(r, n)·w^n ways, where w is the value's weight. A state is how many of each family have
// been placed. That gives the ranks of the next dice, and so how many of them are in the window. Each state holds a
// polynomial in the total kept so far. A move that fills the window ends the walk for those rolls, as the other dice
// may then show any later value.
#include <algorithm>
#include <cmath>

#include "core/sort.hpp"
#include "odds/pools/families.hpp"
#include "odds/pools/method.hpp"
#include "odds/sums/word_polynomial.hpp"

namespace radice::exact {
namespace {

class WindowWalk {
 public:
  /// No weight passes the `denominator`, and the weights of what one kept die adds come to `most_worth` or less.
  WindowWalk(const Direction& direction, const BigInt& denominator, const BigInt& most_worth, Budget& budget)
      : finished(static_cast<std::size_t>(denominator.limbs())), window_(direction.window), budget_(budget) {
    pay_for_table(direction.states(), 1, budget);
    std::size_t states = 1;
    double dice = 0;
    for (const Family& family : direction.families) {
      const auto counts = static_cast<std::size_t>(direction.counts_of(family));
      families_.push_back({.stride = states, .counts = counts, .weight_ahead = family.largest().resolved()});
      states *= counts;
      dice += cost::real(family.dice);
      for (const Copies* kind : family.kinds) ways_of_waiting_ *= power(kind->each.resolved(), kind->count, budget);
    }
    other_bits_ =
        std::min(dice, cost::real(window_.last) * std::log2(dice)) + cost::real(window_.size()) * most_worth.log2();
    states_.resize(states, WordPolynomial(1));
    states_[0] = WordPolynomial::of(Polynomial::constant(1), 1, budget);
  }

  /// Brings in the dice of a kind whose first value is its family's next.
  void bring_in(std::size_t family, std::int64_t dice) {
    families_[family].dice += dice;
    ways_of_waiting_.divide_exactly(power(families_[family].weight_ahead, dice, budget_));
  }

  /// Places dice of one family at a value with this weight, where each that is kept adds `worth` to the total. The
  /// family has `values_left`, this one included.
  void place(std::size_t family, const BigInt& weight, const Polynomial& worth, std::size_t values_left) {
    Progress& progress = families_[family];
    make_room(progress.weight_passed += weight);
    // No later value costs less than this one.
    budget_.require(least_cost(progress) * cost::real(values_left));
    worths_.assign(1, Polynomial::constant(1));
    plain_worth_ = worth.size() == 1 && worth.weights[0] == 1 ? std::optional(worth.low) : std::nullopt;
    for (std::int64_t kept = std::min(window_.size(), progress.dice); kept > 0 && !plain_worth_; --kept) {
      worths_.push_back(multiply(worths_.back(), worth, budget_));
    }
    budget_.spend(cost::kItem * cost::real(states_.size()));
    double bytes = 0;
    // A move leads to a later state, so going backward never moves the same rolls twice.
    for (std::size_t state = states_.size(); state-- > 0;) {
      if (states_[state].empty()) continue;
      budget_.require_room(bytes += cost::kLimbBytes * states_[state].length_in_words());
      move_from(state, progress, weight);
    }
    progress.weight_ahead -= weight;
  }

  /// The rolls whose window is full.
  WordPolynomial finished;

 private:
  /// How far the walk has come for one family. Its number of placed dice is one digit of a state.
  struct Progress {
    [[nodiscard]] std::int64_t placed(std::size_t state) const {
      return static_cast<std::int64_t>(state / stride % counts);
    }

    std::size_t stride = 1;
    std::size_t counts = 1;
    /// The dice that have been brought in.
    std::int64_t dice = 0;
    /// The weight of the values not yet passed, and that of the others.
    BigInt weight_ahead;
    BigInt weight_passed;
  };

  /// Widens the states for the time when a placed die can have values with this much weight in all.
  void make_room(const BigInt& weight_passed) {
    const double bits = other_bits_ + cost::real(window_.last - 1) * weight_passed.log2();
    const auto width = static_cast<std::size_t>(std::min(bits / words::kBits + 1.01, cost::real(finished.width())));
    if (width <= states_[0].width()) return;
    for (WordPolynomial& state : states_) state.widen(width, budget_);
  }

  [[nodiscard]] std::int64_t rank_at(std::size_t state) const {
    std::int64_t rank = 0;
    for (const Progress& family : families_) rank += family.placed(state);
    return rank;
  }

  /// What placing this family's dice is sure to cost. The ways for up to m dice to show a value have, on average, over
  /// m/2 bits.
  [[nodiscard]] double least_cost(const Progress& family) const {
    double sum = 0;
    for (std::size_t state = 0; state < states_.size(); ++state) {
      if (states_[state].empty()) continue;
      const double moves = cost::real(std::min(family.dice - family.placed(state), window_.last - rank_at(state) - 1));
      sum += cost::products(moves, states_[state].length_in_words(), std::max(moves / 64, 1.0));
    }
    return sum;
  }

  void move_from(std::size_t state, const Progress& family, const BigInt& weight) {
    const std::int64_t rank = rank_at(state);
    const std::int64_t left = family.dice - family.placed(state);
    const std::int64_t to_fill = window_.last - rank;
    const BigInt later = family.weight_ahead - weight;
    // The ways for too few dice to fill the window are summed by Horner's rule in `later`.
    BigInt too_few = 1;
    BigInt ways = 1;
    const bool is_fair = weight == 1;
    for (std::int64_t shown = 1; shown <= left && shown < to_fill; ++shown) {
      budget_.spend(cost::products(6, too_few.limbs(), family.weight_ahead.limbs()));
      (ways *= left - shown + 1).divide_exactly(shown);
      if (!is_fair) ways *= weight;
      (too_few *= later) += ways;
      // At the family's last value, no die can be left over.
      if (later.is_zero() && shown < left) continue;
      move(states_[state], states_[state + static_cast<std::size_t>(shown) * family.stride], rank, shown, ways);
    }
    if (left < to_fill) return;
    ways = power(family.weight_ahead, left, budget_) - too_few * power(later, left - to_fill + 1, budget_);
    for (const Progress& other : families_) {
      if (&other != &family) ways *= power(other.weight_ahead, other.dice - other.placed(state), budget_);
    }
    move(states_[state], finished, rank, to_fill, ways * ways_of_waiting_);
  }

  void move(const WordPolynomial& from, WordPolynomial& to, std::int64_t rank, std::int64_t shown, const BigInt& ways) {
    const std::int64_t kept = std::max<std::int64_t>(rank + shown - std::max(rank, window_.first), 0);
    if (plain_worth_) return to.add(from, ways, *plain_worth_ * kept, budget_);
    const Polynomial both = multiply(from.polynomial(budget_), worths_[static_cast<std::size_t>(kept)], budget_);
    to.add(WordPolynomial::of(both, to.width(), budget_), ways, 0, budget_);
  }

  Window window_;
  Budget& budget_;
  std::vector<Progress> families_;
  /// The ways for the dice that have not been brought in.
  BigInt ways_of_waiting_ = 1;
  /// The most bits that a weight owes to the choice of the dice that are placed, and to what they add.
  double other_bits_ = 0;
  std::vector<WordPolynomial> states_;
  /// What one kept die adds at the present value, if that is one number. If not, what 0, 1, 2, … of them add.
  std::optional<std::int64_t> plain_worth_;
  std::vector<Polynomial> worths_;
};

/// One value of one family, by its place among the outcomes of the largest die, and what a kept die of it adds.
struct FamilyValue {
  std::size_t family = 0;
  std::size_t place = 0;
  Distribution worth;
};

bool walks_window(const Problem& problem) {
  const KeepPlan* plan = problem.keep;
  return plan != nullptr && plan->keeps_some() && plan->scale.suits(cost::real(plan->window.size()));
}

/// At each value, each state moves its polynomial once for each number of dice that can show it, and once to fill the
/// window. A state in the window has on average a third of its dice, from the first half of the values.
double cost_of_window_walk(const Problem& problem) {
  const KeepPlan& plan = *problem.keep;
  const Direction direction = Direction::best_for(plan);
  const double kept = cost::real(direction.window.size());
  const double share_in_window = kept / cost::real(direction.window.last);
  const double length = 1 + plan.scale.spread() / 2 * kept / 3 * share_in_window * share_in_window;
  const double limbs = 1 + plan.limbs / cost::real(plan.dice) * cost::real(direction.window.last) / 2;
  // If kept dice are thrown again, a move is a product of polynomials, with a few differences for each die.
  const double move = cost::kEvaluation + (plan.throws_later ? cost::products(length * (kept + 4), limbs)
                                                             : cost::products(1, length * limbs, 1 + kept / 64));
  const double fill = 2 * cost::kEvaluation + 1.5 * length * (4 + cost::kLimbPair * limbs) * (plan.limbs + 1 - limbs) +
                      cost::products(1, plan.limbs, plan.limbs / 2);
  double sum = 0;
  for (const Family& family : direction.families) {
    sum += family.largest().length() * direction.states() * (move * cost::real(direction.counts_of(family)) / 2 + fill);
  }
  return sum;
}

Distribution walk_window(const Problem& problem, Budget& budget) {
  const KeepPlan& plan = *problem.keep;
  const Direction direction = Direction::best_for(plan);
  const std::vector<Family>& families = direction.families;
  std::vector<FamilyValue> stops;
  BigInt common = 1;
  double bytes = 0;
  for (std::size_t family = 0; family < families.size(); ++family) {
    const Distribution& largest = families[family].largest();
    for (std::size_t i = 0; i < largest.size(); ++i) {
      stops.push_back({family, i, plan.worth_of_kept(Distribution::certain(largest.outcomes[i]), budget)});
      const Distribution& worth = stops.back().worth;
      budget.require_room(bytes += cost::table_bytes(worth.length() + 3, worth.limbs()));
      common *= worth.denominator / common_divisor(common, worth.denominator, budget);
    }
  }

  BigInt denominator = power(common, plan.window.size(), budget);
  for (const auto& [each, count] : plan.kinds) denominator *= power(each.denominator, count, budget);
  WindowWalk walk(direction, denominator, common, budget);
  const auto value = [&](std::size_t stop) {
    return families[stops[stop].family].largest().outcomes[stops[stop].place];
  };
  const auto order = sorted_order(stops.size(), [&](std::size_t a, std::size_t b) {
    return direction.from_top ? value(a) > value(b) : value(a) < value(b);
  });
  // Where each value scores itself, each step makes every polynomial longer.
  const bool grows = !*plan.total->score && plan.later.empty();
  std::vector<double> spent_after{budget.spent()};
  budget.repeat(order.size(), [&](std::size_t step) {
    FamilyValue& stop = stops[order[step]];
    const Family& family = families[stop.family];
    const std::size_t values_left = direction.from_top ? stop.place + 1 : family.largest().size() - stop.place;
    for (const Copies* kind : family.kinds) {
      if (kind->each.size() == values_left) walk.bring_in(stop.family, kind->count);
    }
    for (Outcome& score : stop.worth.outcomes) score = plan.scale.whole(score);
    Polynomial worth_of_one;
    worth_of_one.add(Polynomial::of(stop.worth, budget), common / stop.worth.denominator, 0, budget);
    walk.place(stop.family, family.largest().weights[stop.place], worth_of_one, values_left);
    spent_after.push_back(budget.spent());
    if (grows) budget.require_growing(spent_after, cost::real(order.size()));
  });
  return walk.finished.polynomial(budget).distribution(std::move(denominator), plan.total->place, 0, 1,
                                                       plan.scale.unit);
}

}  // namespace

const Method kWindowWalk{"window walk", walks_window, cost_of_window_walk, walk_window};

}  // namespace radice::exact
