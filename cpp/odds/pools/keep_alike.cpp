// Keeping the highest k of n like dice, by conditioning on the threshold: the lowest face kept.
//
// Cut the faces in two. Let A be the polynomial of those above the cut, and L the weight of those below. The rolls with
// m < k dice above are C(n,m)·L^(n−m)·A^m. The threshold is t in the rolls that have under k dice above t, less those
// that have under k above t − 1; in both, the k − m other dice kept count as t.
#include <algorithm>

#include "odds/pools/method.hpp"
#include "odds/sums/powers.hpp"
#include "odds/sums/word_polynomial.hpp"

namespace radice::exact {
namespace {

/// For each face there are about k² terms, each a product with a binomial coefficient of up to k bits, and as many
/// steps of the running sums. Thresholds near the top have no room for half of their terms.
double cost_of_fair(double faces, double k, double limbs) {
  return cost::products(faces * k * k / 2, limbs, 1 + k / 64) + cost::products(faces * k * (k + 8) / 2, limbs);
}

using words::Word;

std::vector<Word> words_of(const BigInt& number) {
  std::vector<Word> out(static_cast<std::size_t>(number.limbs()));
  number.copy_words(out);
  return out;
}

/// For a fair die, A^m is m + 1 terms over (1 − x)^m. Dividing by 1 − x is a running sum, which Horner's rule shares
/// among all thresholds.
Polynomial keep_fair(std::int64_t sides, std::int64_t n, std::int64_t k, Budget& budget) {
  const auto faces = cost::real(sides);
  const auto kept = cost::real(k);
  const double limbs = BigInt(sides).log2() / 32 * cost::real(n) + kept / 32 + 1;
  pay_for_table(faces * (kept + 1), limbs, budget);
  budget.spend(cost_of_fair(faces, kept, limbs));
  const auto length = static_cast<std::size_t>((sides - 1) * k + 1);
  WordPolynomial sum(static_cast<std::size_t>(power(sides, n, budget).limbs()), length);
  std::vector<BigInt> below;
  below.reserve(static_cast<std::size_t>(sides));
  for (std::int64_t t = 0; t < sides; ++t) below.push_back(power(t + 1, n - k, budget));
  const std::vector<BigInt> ways = binomials(n, k - 1, budget);
  for (std::int64_t m = k - 1; m >= 0; --m) {
    std::vector<std::vector<Word>> expansion;
    for (const BigInt& binomial : binomials(m, m, budget)) expansion.push_back(words_of(binomial));
    for (std::int64_t t = 0; t < sides; ++t) {
      BigInt& weight_below = below[static_cast<std::size_t>(t)];
      weight_below *= t + 1;
      const std::vector<Word> scale = words_of(weight_below * ways[static_cast<std::size_t>(m)]);
      for (std::int64_t i = 0; i <= m; ++i) {
        const auto place = static_cast<std::size_t>(t * (k - m) + (t + 1) * (m - i) + sides * i);
        const std::size_t next = place + static_cast<std::size_t>(k - m);
        if (place >= length) break;
        const auto [gains, loses] = i % 2 == 0 ? std::pair(place, next) : std::pair(next, place);
        sum.add_difference(scale, expansion[static_cast<std::size_t>(i)], gains, loses);
      }
    }
    if (m > 0) sum.accumulate();
  }
  return sum.polynomial(budget);
}

/// For any die, straight from the sum above. Every term has the factor L^(n−k+1), and the rest is small if k is. Powers
/// of x count down from the top face here, so that the polynomials grow at their ends as the threshold falls.
Polynomial keep_few(Polynomial die, std::int64_t n, std::int64_t k, Budget& budget) {
  const std::vector<BigInt> ways = binomials(n, k - 1, budget);
  die.mirror();
  const std::vector<Monomial> faces = die.terms();
  BigInt below;
  for (const auto& face : faces) below += face.weight;
  std::vector<Polynomial> powers(ways.size());
  powers[0] = Polynomial::constant(1);
  Polynomial sum;
  budget.repeat(faces.size(), [&](std::size_t i) {
    const auto t = static_cast<std::int64_t>(faces[i].place);
    Polynomial small;
    for (std::size_t m = powers.size(); m-- > 0;) {
      const std::int64_t others = k - static_cast<std::int64_t>(m);
      BigInt scale = ways[m] * power(below, others - 1, budget);
      scale.negate();
      if (i > 0) small.add(powers[m], scale, static_cast<std::int64_t>(faces[i - 1].place) * others, budget);
      scale.negate();
      small.add(powers[m], scale, t * others, budget);
    }
    sum.add(small, power(below, n - k + 1, budget), 0, budget);
    // The face joins A, and Pascal's triangle makes the powers of the new A from those of the old.
    below -= faces[i].weight;
    for (std::size_t pass = 1; pass < powers.size(); ++pass) {
      for (std::size_t m = powers.size() - 1; m >= pass; --m) powers[m].add(powers[m - 1], faces[i].weight, t, budget);
    }
  });
  sum.mirror();
  sum.low += static_cast<std::int64_t>(die.size() - 1) * k;
  return sum;
}

/// For any die. With B = A/x^t and S = B + the weight up to t, the rolls with threshold t are x^(tk)·g, where
///
///   S·g' = B'·(n·g + rest),  rest = k·C(n,k)·(L^r·(B + w)^(k−1) − (L + w)^r·B^(k−1)),  r = n − k + 1,
///
/// w is the weight of t and L that below it. So g has a recurrence like Miller's, and no power of A but one is needed.
class WeightedKeep {
 public:
  WeightedKeep(const Polynomial& die, std::int64_t n, std::int64_t k, Budget& budget)
      : die_(die), n_(n), k_(k), budget_(budget), ways_(binomials(n, k, budget)) {}

  Polynomial run() {
    Polynomial sum;
    Polynomial from_here;
    budget_.repeat(die_.size(), [&](std::size_t t) {
      const BigInt& weight = die_.weights[t];
      if (weight.is_zero()) return;
      const BigInt through = below_ + weight;
      Polynomial g = Polynomial::constant(all_at_threshold(weight, through));
      if (k_ > 1 && t + 1 < die_.size()) {
        Polynomial above{.low = 1,
                         .weights = {die_.weights.begin() + static_cast<std::ptrdiff_t>(t) + 1, die_.weights.end()}};
        Polynomial from_next = power(above, k_ - 1, ways_.back() * k_ * power(through, n_ - k_ + 1, budget_), budget_);
        Polynomial rest = Polynomial::constant(0);
        rest.add(from_here, 1, -from_here.low, budget_);
        rest.add(from_next, -1, 0, budget_);
        solve(g, above, through, rest);
        from_here = std::move(from_next);
      }
      sum.add(g, 1, static_cast<std::int64_t>(t) * k_, budget_);
      below_ = through;
    });
    return sum;
  }

 private:
  /// The rolls with no die above the threshold, and k or more at it.
  BigInt all_at_threshold(const BigInt& weight, const BigInt& through) {
    BigInt too_few;
    BigInt at = 1;
    for (std::size_t m = 0; m + 1 < ways_.size(); ++m) {
      budget_.spend(cost::products(3, too_few.limbs(), through.limbs() + ways_[m].limbs()));
      too_few *= below_;
      too_few.add_product(ways_[m], at);
      at *= weight;
    }
    return power(through, n_, budget_) - too_few * power(below_, n_ - k_ + 1, budget_);
  }

  /// S[0]·j·g[j] = j·(B·h)[j] − (B·v)[j], for h = n·g + rest and v[i] = i·(h[i] + g[i]). A product with B is one with
  /// its differences, if taken of running sums.
  void solve(Polynomial& g, const Polynomial& above, const BigInt& through, const Polynomial& rest) {
    const auto differences = above.differences();
    const double limbs = rest.limbs();
    pay_for_table(3 * rest.length(), limbs, budget_);
    budget_.spend(cost::products(rest.length() * (2.0 * cost::real(differences.size()) + 8), limbs, above.limbs()));
    g.weights.resize(rest.size());
    std::vector<BigInt> h_sums(rest.size());
    std::vector<BigInt> v_sums(rest.size());
    BigInt h_sum;
    BigInt v_sum;
    BigInt h;
    BigInt by_v;
    const BigInt dice = n_;
    for (std::size_t j = 0; j + 1 < rest.size(); ++j) {
      h = rest.weights[j];
      h.add_product(g.weights[j], dice);
      h_sums[j] = h_sum += h;
      v_sum.add_product(h += g.weights[j], static_cast<std::int64_t>(j));
      v_sums[j] = v_sum;
      h.clear();
      by_v.clear();
      for (const auto& [place, weight] : differences) {
        if (place > j) break;
        h.add_product(h_sums[j - place], weight);
        by_v.add_product(v_sums[j - place], weight);
      }
      by_v.divide_exactly(j + 1);
      (h -= by_v).divide_exactly(through);
      g.weights[j + 1] = h;
    }
  }

  const Polynomial& die_;
  std::int64_t n_;
  std::int64_t k_;
  Budget& budget_;
  std::vector<BigInt> ways_;
  BigInt below_;
};

bool keeps_alike(const Problem& problem) {
  const KeepPlan* plan = problem.keep;
  return plan != nullptr && plan->keeps_one_end() && plan->kinds.size() == 1 && plan->later.empty() &&
         !*plan->total->score && plan->scale.unit == 1 && plan->scale.suits(cost::real(plan->window.size()));
}

bool keeps_fair(const Problem& problem) {
  if (!keeps_alike(problem)) return false;
  const Distribution& die = problem.keep->kinds[0].each;
  return die.outcomes.back().whole() - die.outcomes.front().whole() + 1 == std::ssize(die.outcomes) &&
         std::ranges::all_of(die.weights, [](const BigInt& weight) { return weight == 1; });
}

/// Each threshold has a weight for every total that the dice above it can add, and half of the faces are above it on
/// average.
double weights_at_threshold(const KeepPlan& plan) {
  return 1 + plan.scale.spread() * cost::real(plan.window.size() - 1) / 2;
}

/// A weight takes about k²/3 small products for Pascal's triangle, k for the sum, and one with the large factor.
double cost_of_few(const Problem& problem) {
  const KeepPlan& plan = *problem.keep;
  const double k = cost::real(plan.window.size());
  const double die_limbs = plan.limbs / cost::real(plan.dice);
  const double small = k * die_limbs / 2;
  const double each = cost::products(k * k / 3, small, std::max(die_limbs, 1.0)) + cost::products(k, small, small) +
                      cost::products(1, plan.limbs, 2 * small + 1);
  return cost::real(plan.values.size()) *
         (each * weights_at_threshold(plan) + cost::kEvaluation * k + cost::kVisit * k * k);
}

/// A weight takes three products for each difference of the die, and about ten other steps.
double cost_of_weighted(const Problem& problem) {
  const KeepPlan& plan = *problem.keep;
  const Distribution& die = plan.kinds[0].each;
  const double weights = weights_at_threshold(plan);
  return die.length() *
         (cost::products(weights * (3 * count_differences(die) + 10), plan.limbs, die.limbs()) + 2 * cost::kInquiry);
}

/// `highest` gives the total of the highest k of n dice, for a die whose lowest face is 0.
Distribution keep_alike(const KeepPlan& plan,
                        FunctionRef<Polynomial(const Polynomial&, std::int64_t, std::int64_t)> highest,
                        Budget& budget) {
  const Distribution& each = plan.kinds[0].each;
  const bool from_top = plan.window.first == 0;
  const Polynomial die = Polynomial::of(from_top ? each : negated(each), budget);
  Polynomial sum = highest(die, plan.dice, plan.window.size());
  sum.low += die.low * plan.window.size();
  Distribution out = std::move(sum).distribution(power(each.denominator, plan.dice, budget), plan.total->place);
  return from_top ? std::move(out) : negated(std::move(out));
}

double cost_of_fair_keep(const Problem& problem) {
  return cost_of_fair(cost::real(problem.keep->values.size()), cost::real(problem.keep->window.size()),
                      problem.keep->limbs);
}

Distribution keep_fair_dice(const Problem& problem, Budget& budget) {
  const auto highest = [&](const Polynomial& die, std::int64_t n, std::int64_t k) {
    return keep_fair(std::ssize(die.weights), n, k, budget);
  };
  return keep_alike(*problem.keep, highest, budget);
}

Distribution keep_few_dice(const Problem& problem, Budget& budget) {
  const auto highest = [&](const Polynomial& die, std::int64_t n, std::int64_t k) {
    return keep_few(die, n, k, budget);
  };
  return keep_alike(*problem.keep, highest, budget);
}

Distribution keep_weighted_dice(const Problem& problem, Budget& budget) {
  const auto highest = [&](const Polynomial& die, std::int64_t n, std::int64_t k) {
    return WeightedKeep(die, n, k, budget).run();
  };
  return keep_alike(*problem.keep, highest, budget);
}

}  // namespace

const Method kKeepFair{"keep fair", keeps_fair, cost_of_fair_keep, keep_fair_dice};
const Method kKeepFew{"keep few", keeps_alike, cost_of_few, keep_few_dice};
const Method kKeepWeighted{"keep weighted", keeps_alike, cost_of_weighted, keep_weighted_dice};

}  // namespace radice::exact
