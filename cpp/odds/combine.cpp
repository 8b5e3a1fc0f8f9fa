#include "odds/combine.hpp"

#include <array>

#include "notation/arithmetic.hpp"

namespace radice {
namespace {

/// For each outcome of either, ascending: its weight in a and in b, and the weight of all below it in each.
struct Rung {
  Fraction outcome;
  const BigInt& a;
  const BigInt& b;
  const BigInt& a_below;
  const BigInt& b_below;
};

void climb(const Distribution& a, const Distribution& b, Work& work, FunctionRef<void(const Rung&)> visit) {
  work.spend(Work::products(2.0 * static_cast<double>(a.size() + b.size()), a.limbs() + 8, b.limbs()));
  const BigInt zero;
  BigInt a_below;
  BigInt b_below;
  for (std::size_t i = 0, j = 0; i < a.size() || j < b.size();) {
    const bool in_a = j == b.size() || (i < a.size() && a.outcomes[i] <= b.outcomes[j]);
    const bool in_b = i == a.size() || (j < b.size() && b.outcomes[j] <= a.outcomes[i]);
    const Fraction outcome = in_a ? a.outcomes[i] : b.outcomes[j];
    const Rung rung{outcome, in_a ? a.weights[i++] : zero, in_b ? b.weights[j++] : zero, a_below, b_below};
    visit(rung);
    a_below += rung.a;
    b_below += rung.b;
  }
}

}  // namespace

Distribution combine(const Distribution& a, Operator op, const Distribution& b, Span place, Work& work) {
  const double pairs = static_cast<double>(a.size()) * static_cast<double>(b.size());
  const bool whole = op != Operator::divide && op != Operator::power && a.is_whole() && b.is_whole();
  work.spend(300 + pairs * ((whole ? 30 : 250) + (pairs > 1e7 ? 200 : 0)) +
             Work::products(pairs, a.limbs(), b.limbs()));
  Tally tally(work);
  const double limbs = a.limbs() + b.limbs();
  for (std::size_t i = 0; i < a.size(); ++i) {
    for (std::size_t j = 0; j < b.size(); ++j) {
      tally.at(apply(op, a.outcomes[i], b.outcomes[j], place), limbs).add_product(a.weights[i], b.weights[j]);
    }
  }
  return tally.finish(a.denominator * b.denominator);
}

Distribution order(const Distribution& a, const Distribution& b, Work& work) {
  std::array<BigInt, 3> weights;
  climb(a, b, work, [&](const Rung& rung) {
    weights[0].add_product(rung.a_below, rung.b);
    weights[1].add_product(rung.a, rung.b);
    weights[2].add_product(rung.a, rung.b_below);
  });
  Distribution out{.denominator = a.denominator * b.denominator};
  for (std::size_t i = 0; i < weights.size(); ++i) out.append({static_cast<std::int64_t>(i) - 1}, weights[i]);
  return out;
}

Distribution greater_of(const Distribution& a, const Distribution& b, Work& work) {
  work.table(static_cast<double>(a.size() + b.size()), a.limbs() + b.limbs());
  Distribution out{.denominator = a.denominator * b.denominator};
  climb(a, b, work, [&](const Rung& rung) {
    BigInt weight = rung.a * (rung.b_below + rung.b);
    weight.add_product(rung.a_below, rung.b);
    out.append(rung.outcome, std::move(weight));
  });
  return out;
}

Distribution lesser_of(Distribution a, Distribution b, Work& work) {
  return negated(greater_of(negated(std::move(a)), negated(std::move(b)), work));
}

}  // namespace radice
