// J.C.P. Miller's recurrence, for a product of powers.
//
// If f = Π p^n, then x·f'/f = Σ n·x·p'/p, which is one fraction top/bottom. Comparing the weights of x^k on both sides
// of bottom·x·f' = top·f gives each weight of f from those before it:
//
//   k·bottom[0]·f[k] = Σ over j ≥ 1 of (top[j] − (k − j)·bottom[j])·f[k − j]
//
// A die is written as its edges over 1 − x where that is shorter, so fair dice need only three terms.
#include "odds/powers.hpp"

#include <algorithm>

#include "core/sort.hpp"

namespace radice {
namespace {

using SparseTerms = std::vector<Polynomial::Term>;

/// x·f'/f for the powers joined so far.
struct Slope {
  [[nodiscard]] Slope with(const SparseTerms& base, std::int64_t exponent, Work& work) const {
    Slope out{.top = {}, .bottom = {}};
    for (const auto& [place, weight] : base) {
      const auto shift = static_cast<std::int64_t>(place);
      out.bottom.add(bottom, weight, shift, work);
      out.top.add(top, weight, shift, work);
      out.top.add(bottom, weight * shift * exponent, shift, work);
    }
    return out;
  }

  [[nodiscard]] double terms() const { return static_cast<double>(bottom.terms().size()); }

  Polynomial top;
  Polynomial bottom = Polynomial::constant(1);
};

/// The first `count` weights of f, from f[0].
void recur(const Slope& slope, std::vector<BigInt>& f, std::size_t count) {
  struct Step {
    std::size_t back = 0;
    BigInt factor;
    BigInt change;
  };
  std::vector<Step> steps;
  for (std::size_t j = 1; j < slope.bottom.size(); ++j) {
    const auto place = static_cast<std::size_t>(static_cast<std::int64_t>(j) - slope.top.low);
    Step step{j, place < slope.top.size() ? slope.top.weights[place] : 0, slope.bottom.weights[j]};
    if (!step.factor.is_zero() || !step.change.is_zero()) steps.push_back(std::move(step));
  }
  BigInt sum;
  BigInt divisor;
  for (std::size_t k = 1; k < count; ++k) {
    sum.clear();
    for (auto& [back, factor, change] : steps) {
      if (back > k) break;
      sum.add_product(f[k - back], factor);
      factor -= change;
    }
    divisor += slope.bottom.weights[0];
    sum.divide_exactly(divisor);
    f[k] = sum;
  }
}

bool is_symmetric(const Polynomial& base) {
  return std::equal(base.weights.begin(), base.weights.end(), base.weights.rbegin());
}

/// The size of a power's weights, in limbs.
double growth(const Power& power) {
  BigInt sum;
  for (const BigInt& weight : power.base.weights) sum += weight;
  return sum.log2() / 32 * static_cast<double>(power.exponent);
}

/// Runs the recurrence on those powers that it is quicker for, and sets their exponents to 0.
Polynomial join_by_recurrence(std::vector<Power>& powers, const BigInt& scale, double limbs, Work& work) {
  Slope slope;
  BigInt first = scale;
  std::int64_t edged = 0;
  Polynomial out;
  double length = 1;
  bool symmetric = true;
  for (const std::size_t i : sorted_order(
           powers.size(), [&](std::size_t a, std::size_t b) { return powers[a].exponent > powers[b].exponent; })) {
    auto& [base, exponent] = powers[i];
    if (exponent < 3) break;
    const SparseTerms edges = base.edges();
    const SparseTerms terms = base.terms();
    const SparseTerms& shorter = edges.size() + 1 < terms.size() ? edges : terms;
    Slope joined = slope.with(shorter, exponent, work);
    const double added = joined.terms() * joined.bottom.limbs() - slope.terms() * slope.bottom.limbs();
    if (length > 1 && added > static_cast<double>(exponent) * static_cast<double>(shorter.size()) * base.limbs() / 2)
      break;
    slope = std::move(joined);
    edged += &shorter == &edges ? exponent : 0;
    first *= power(base.weights[0], exponent, work);
    out.low += base.low * exponent;
    length += (base.length() - 1) * static_cast<double>(exponent);
    symmetric = symmetric && is_symmetric(base);
    exponent = 0;
  }
  if (edged > 0) slope = slope.with({{0, 1}, {1, -1}}, -edged, work);
  work.table(length, limbs);
  out.weights.resize(static_cast<std::size_t>(length));
  const std::size_t computed = symmetric ? (out.size() + 1) / 2 : out.size();
  work.spend(Work::products(static_cast<double>(computed) * (slope.terms() + 3), 0.7 * limbs + 8, slope.top.limbs()));
  out.weights[0] = std::move(first);
  recur(slope, out.weights, computed);
  for (std::size_t k = computed; k < out.size(); ++k) out.weights[k] = out.weights[out.size() - 1 - k];
  return out;
}

}  // namespace

BigInt power(const BigInt& base, std::int64_t exponent, Work& work) {
  const double limbs = static_cast<double>(base.bits()) / 32 * static_cast<double>(exponent);
  work.spend(100 + Work::products(1, limbs, limbs / 3));
  return power(base, static_cast<std::uint64_t>(exponent));
}

Polynomial product_of_powers(std::vector<Power> powers, const BigInt& scale, Work& work) {
  double limbs = scale.limbs();
  double length = 1;
  double lean = 0;
  for (const Power& power : powers) {
    limbs += growth(power);
    length += (power.base.length() - 1) * static_cast<double>(power.exponent);
    lean += power.base.weights.front().log2() - power.base.weights.back().log2();
  }
  work.require_room(length * (72 + 4 * limbs));
  // Each step divides by the first weights, so the recurrence starts from the end where they are smaller.
  for (Power& power : powers) {
    if (lean > 0) power.base.mirror();
  }
  Polynomial out = join_by_recurrence(powers, scale, limbs, work);
  double left = 0;
  for (const Power& power : powers) left += static_cast<double>(power.exponent);
  if (left > 2) work.require(Work::products(left * length / 2, limbs / 2));
  for (const auto& [base, exponent] : powers) {
    for (std::int64_t i = 0; i < exponent; ++i) out = multiply(out, base, work);
  }
  if (lean > 0) out.mirror();
  return out;
}

Polynomial power(Polynomial base, std::int64_t exponent, const BigInt& scale, Work& work) {
  base.trim();
  if (scale.is_zero() || (base.empty() && exponent > 0)) return {};
  if (exponent == 0) return Polynomial::constant(scale);
  if (base.size() == 1) return {base.low * exponent, {power(base.weights[0], exponent, work) * scale}};
  std::vector<Power> powers;
  powers.push_back({std::move(base), exponent});
  return product_of_powers(std::move(powers), scale, work);
}

}  // namespace radice
