// Walks through the values from one end, and at each chooses how many dice of each kind show it. The state is how
// many of each kind have been placed, and holds a polynomial in the total kept.
#include "odds/face_walk.hpp"

#include <algorithm>

#include "core/sort.hpp"
#include "odds/powers.hpp"
#include "odds/scale.hpp"

namespace radice {
namespace {

class Walk {
 public:
  Walk(const std::vector<Copies>& pool, Window window, Work& work) : pool_(pool), window_(window), work_(work) {
    double states = 1;
    for (const auto& [each, count] : pool) {
      strides_.push_back(static_cast<std::size_t>(states));
      // A state that fills the window is finished at once, and never held.
      radixes_.push_back(static_cast<std::size_t>(std::min(count + 1, window.last)));
      work.table(states *= static_cast<double>(radixes_.back()), 1);
      unplaced_.push_back(each.resolved());
    }
    states_.resize(static_cast<std::size_t>(states));
    states_[0] = Polynomial::constant(1);
  }

  /// Places dice of one kind at a value with this weight, where each that is kept is worth `worth`.
  void place(std::size_t kind, const BigInt& weight, const Polynomial& worth) {
    worths_.assign(1, Polynomial::constant(1));
    for (std::int64_t kept = std::min(window_.last - window_.first, pool_[kind].count); kept > 0; --kept) {
      worths_.push_back(multiply(worths_.back(), worth, work_));
    }
    work_.spend(5.0 * static_cast<double>(states_.size()));
    double held = 0;
    for (std::size_t state = states_.size(); state-- > 0;) {
      if (states_[state].empty()) continue;
      work_.require_room(held += states_[state].length() * (72 + 4 * states_[state].limbs()));
      advance(state, kind, weight);
    }
    unplaced_[kind] -= weight;
  }

  Polynomial finished;

 private:
  [[nodiscard]] std::int64_t placed(std::size_t state, std::size_t kind) const {
    return static_cast<std::int64_t>(state / strides_[kind] % radixes_[kind]);
  }

  void advance(std::size_t state, std::size_t kind, const BigInt& weight) {
    std::int64_t rank = 0;
    for (std::size_t other = 0; other < pool_.size(); ++other) rank += placed(state, other);
    const std::int64_t left = pool_[kind].count - placed(state, kind);
    const std::int64_t to_fill = window_.last - rank;
    const BigInt later = unplaced_[kind] - weight;
    // By Horner's rule in `later`: the ways for too few dice to fill the window.
    BigInt too_few = 1;
    BigInt ways = 1;
    for (std::int64_t shown = 1; shown <= left && shown < to_fill; ++shown) {
      work_.spend(Work::products(6, too_few.limbs(), unplaced_[kind].limbs()));
      ways *= weight * (left - shown + 1);
      ways.divide_exactly(shown);
      (too_few *= later) += ways;
      move(states_[state], states_[state + static_cast<std::size_t>(shown) * strides_[kind]], rank, shown, ways);
    }
    if (left < to_fill) return;
    ways = power(unplaced_[kind], left, work_) - too_few * power(later, left - to_fill + 1, work_);
    for (std::size_t other = 0; other < pool_.size(); ++other) {
      if (other != kind) ways *= power(unplaced_[other], pool_[other].count - placed(state, other), work_);
    }
    move(states_[state], finished, rank, to_fill, ways);
  }

  void move(const Polynomial& from, Polynomial& to, std::int64_t rank, std::int64_t shown, const BigInt& ways) {
    const Polynomial& worth =
        worths_[static_cast<std::size_t>(std::max<std::int64_t>(rank + shown - std::max(rank, window_.first), 0))];
    if (worth.size() == 1) {
      to.add(from, ways * worth.weights[0], worth.low, work_);
    } else {
      to.add(multiply(from, worth, work_), ways, 0, work_);
    }
  }

  const std::vector<Copies>& pool_;
  Window window_;
  Work& work_;
  std::vector<std::size_t> strides_;
  std::vector<std::size_t> radixes_;
  /// For each kind, the weight of the values not yet passed.
  std::vector<BigInt> unplaced_;
  std::vector<Polynomial> states_;
  /// Of 0, 1, 2, … dice kept at this value.
  std::vector<Polynomial> worths_;
};

/// One value of one kind of die.
struct Stop {
  std::size_t kind = 0;
  std::size_t outcome = 0;
  Distribution worth;
};

}  // namespace

std::optional<Distribution> face_walk(const std::vector<Copies>& pool, Window window,
                                      FunctionRef<Distribution(Fraction)> worth, Span place, Work& work) {
  std::vector<Stop> stops;
  std::vector<Fraction> worths;
  std::int64_t dice = 0;
  BigInt common = 1;
  for (std::size_t kind = 0; kind < pool.size(); ++kind) {
    dice += pool[kind].count;
    for (std::size_t i = 0; i < pool[kind].each.size(); ++i) {
      const Distribution& found = stops.emplace_back(kind, i, worth(pool[kind].each.outcomes[i])).worth;
      worths.insert(worths.end(), found.outcomes.begin(), found.outcomes.end());
      work.require_room(static_cast<double>(worths.size()) * (300 + 4 * found.limbs()));
      common *= found.denominator / common_divisor(common, found.denominator, work);
    }
  }
  const std::int64_t kept = window.last - window.first;
  const auto scale = Scale::of(worths, [](Fraction value) { return value; }, static_cast<double>(kept));
  if (!scale) return std::nullopt;

  if (pool.size() == 1 && !worths.empty()) {
    // Less than the walk will cost: at each value, a move between any two ranks kept, of a polynomial of mean length.
    const auto ranks = static_cast<double>(kept);
    const auto spread =
        static_cast<double>(scale->whole(std::ranges::max(worths)) - scale->whole(std::ranges::min(worths)));
    const double moves = static_cast<double>(stops.size()) * ranks * ranks / 2;
    work.require(Work::products(moves * (1 + ranks * std::min(spread, static_cast<double>(stops.size())) / 6),
                                ranks * pool[0].each.denominator.log2() / 64, 1 + ranks / 50));
  }

  // The walk ends where the window does, so it starts from the nearer end.
  const bool from_top = window.last <= dice - window.first;
  Walk walk(pool, from_top ? window : Window{dice - window.last, dice - window.first}, work);
  const auto value = [&](std::size_t stop) { return pool[stops[stop].kind].each.outcomes[stops[stop].outcome]; };
  const auto order = sorted_order(
      stops.size(), [&](std::size_t a, std::size_t b) { return from_top ? value(a) > value(b) : value(a) < value(b); });
  work.repeat(order.size(), [&](std::size_t step) {
    Stop& stop = stops[order[step]];
    for (Fraction& outcome : stop.worth.outcomes) outcome = {scale->whole(outcome)};
    Polynomial worth_of_one;
    worth_of_one.add(Polynomial::of(stop.worth, work), common / stop.worth.denominator, 0, work);
    walk.place(stop.kind, pool[stop.kind].each.weights[stop.outcome], worth_of_one);
  });
  BigInt denominator = power(common, kept, work);
  for (const auto& [each, count] : pool) denominator *= power(each.denominator, count, work);
  return std::move(walk.finished).distribution(std::move(denominator), place, 0, 1, scale->unit);
}

}  // namespace radice
