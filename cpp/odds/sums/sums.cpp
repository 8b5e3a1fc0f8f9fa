// A sum of dice is a product of polynomials, unless its outcomes are so far apart that those would be mostly zeros.
// Then it is made from pairs of outcomes, one die at a time.
//
// With a random number of dice, the sum is Σ c[n]·p^n, where c[n] is the weight of rolling n dice of the polynomial p.
// Horner's rule writes that as c[0] + p·(c[1] + p·(c[2] + …)), which takes one multiplication for each n.
#include "odds/sums/sums.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <utility>

#include "odds/sums/combine.hpp"
#include "odds/sums/powers.hpp"

namespace radice::exact {
namespace {

/// A polynomial is used if at least one in this many of its powers could have a weight.
constexpr double kSparsest = 8;

double farthest_from_zero(const Distribution& each) {
  if (each.empty()) return 0;
  return std::max(-each.outcomes.front().number().to_double(), each.outcomes.back().number().to_double());
}

/// The step between the sums, if they are dense enough for a polynomial. Otherwise 0.
std::int64_t dense_stride(const std::vector<Copies>& parts) {
  // This many factors of a binomial coefficient take it past the length of any polynomial.
  constexpr double kEnoughFactors = 40;
  std::int64_t stride = 0;
  double width = 0;
  // n dice with f faces can fall in C(n + f − 1, n) ways, and have no more sums than that.
  double log_ways = 0;
  for (const auto& [each, count] : parts) {
    const std::int64_t least = each.outcomes.front().whole();
    for (std::size_t i = 1; i < each.size() && stride != 1; ++i) {
      stride = std::gcd(stride, each.outcomes[i].whole() - least);
    }
    width += cost::real(each.outcomes.back().whole() - least) * cost::real(count);
    const double others = each.length() - 1;
    for (double i = 1; i <= std::min({others, cost::real(count), kEnoughFactors}); ++i) {
      log_ways += std::log2((others + cost::real(count) + 1 - i) / i);
    }
  }
  stride = std::max<std::int64_t>(stride, 1);
  return std::log2((width / cost::real(stride) + 1) / kSparsest) <= log_ways ? stride : 0;
}

/// The sum, if it is of one roll and of constants, which only shift that roll's outcomes. It then takes from `parts`.
std::optional<Distribution> shifted_part(std::vector<Copies>& parts, Budget& budget) {
  Distribution* roll = nullptr;
  std::int64_t shift = 0;
  for (auto& [each, count] : parts) {
    if (each.size() == 1 && each.weights[0] == 1 && each.denominator == 1) {
      shift += each.outcomes[0].whole() * count;
    } else if (std::exchange(roll, &each) != nullptr || count != 1) {
      return std::nullopt;
    }
  }
  if (roll == nullptr) return Distribution::certain(shift);
  budget.spend(cost::kItem * roll->length());
  for (Outcome& outcome : roll->outcomes) outcome = outcome.whole() + shift;
  return std::move(*roll);
}

Distribution sum_by_pairs(const std::vector<Copies>& parts, Span place, Budget& budget) {
  const auto sum = [&](Outcome a, Outcome b) { return Outcome(add(a.number(), b.number(), place)); };
  Distribution out = Distribution::certain(0);
  for (const Copies& part : parts) {
    budget.repeat(static_cast<std::size_t>(part.count),
                  [&](std::size_t) { out = combine(out, part.each, sum, budget); });
  }
  return out;
}

Distribution sum_by_horner(const Distribution& counts, const Distribution& each, Span place, Budget& budget) {
  const std::int64_t most = counts.outcomes.back().whole();
  const Polynomial die = Polynomial::of(each, budget);
  const double length = die.length() * cost::real(most);
  const double limbs = each.denominator.log2() / 32 * cost::real(most) + counts.limbs();
  const double terms = cost::real(std::min(die.differences().size() + 1, each.size()));
  budget.require_room(cost::table_bytes(length, limbs));
  budget.require(cost::products(length / 2 * cost::real(most) * terms, limbs / 2, die.limbs()));
  Polynomial sum;
  // The ways for the dice that a smaller count leaves unrolled.
  BigInt unrolled = 1;
  std::size_t next = counts.size();
  for (std::int64_t count = most; count >= 0; --count) {
    if (count < most) {
      sum = multiply(sum, die, budget);
      unrolled *= each.denominator;
    }
    if (next > 0 && counts.outcomes[next - 1].whole() == count) {
      sum.add(Polynomial::constant(unrolled), counts.weights[--next], 0, budget);
    }
  }
  return std::move(sum).distribution(unrolled * counts.denominator, place);
}

}  // namespace

std::vector<Copies> gathered(std::vector<Copies> parts, Budget& budget) {
  std::vector<Copies> out;
  for (Copies& part : parts) {
    if (part.count == 0) continue;
    budget.spend(cost::kEntry * (cost::real(out.size()) + part.each.length()));
    const auto same = std::ranges::find(out, part.each, &Copies::each);
    if (same == out.end()) {
      out.push_back(std::move(part));
    } else {
      same->count += part.count;
    }
  }
  return out;
}

bool sums_safely(const std::vector<Copies>& parts) {
  double most = 0;
  for (const auto& [each, count] : parts) {
    if (!each.is_whole()) return false;
    most += farthest_from_zero(each) * cost::real(count);
  }
  return most < cost::real(kMaxWhole) / 2;
}

Distribution sum_of(std::vector<Copies> parts, Span place, Budget& budget) {
  if (!sums_safely(parts)) return sum_by_pairs(parts, place, budget);
  parts = gathered(std::move(parts), budget);
  if (std::optional<Distribution> one = shifted_part(parts, budget)) return std::move(*one);
  const bool possible = std::ranges::none_of(parts, [](const Copies& part) { return part.each.empty(); });
  const std::int64_t stride = possible ? dense_stride(parts) : 0;
  if (stride == 0) return sum_by_pairs(parts, place, budget);
  std::vector<Power> powers;
  std::int64_t origin = 0;
  for (const auto& [each, count] : parts) {
    powers.push_back({Polynomial::of(each, budget, each.outcomes.front().whole(), stride), count});
    origin += each.outcomes.front().whole() * count;
  }
  Polynomial product = product_of_powers(std::move(powers), 1, budget);
  BigInt denominator = 1;
  for (const auto& [each, count] : parts) denominator *= power(each.denominator, count, budget);
  return std::move(product).distribution(std::move(denominator), place, origin, stride);
}

Distribution sum_of(Distribution a, Distribution b, Span place, Budget& budget) {
  std::vector<Copies> parts(2);
  parts[0].each = std::move(a);
  parts[1].each = std::move(b);
  return sum_of(std::move(parts), place, budget);
}

Distribution random_sum(const Distribution& counts, const Distribution& each, Span place, Budget& budget) {
  // A power by the recurrence costs about as much as this many multiplications by one die.
  constexpr std::int64_t kStepsForOnePower = 4;
  assert(counts.is_whole() && (counts.empty() || counts.outcomes.front().whole() >= 0));
  const std::int64_t most = counts.empty() ? 0 : counts.outcomes.back().whole();
  const bool dense =
      !each.empty() && sums_safely({{each, most}}) && farthest_from_zero(each) <= kSparsest * each.length();
  if (dense && most > 0 && most <= kStepsForOnePower * std::ssize(counts.outcomes)) {
    return sum_by_horner(counts, each, place, budget);
  }
  Mixture mixture(budget);
  // The largest count goes first, as it is the likeliest to be refused.
  budget.repeat(counts.size(), [&](std::size_t step) {
    const std::size_t i = counts.size() - 1 - step;
    mixture.add(sum_of({{each, counts.outcomes[i].whole()}}, place, budget), counts.weights[i]);
  });
  return mixture.finish(counts.denominator);
}

}  // namespace radice::exact
