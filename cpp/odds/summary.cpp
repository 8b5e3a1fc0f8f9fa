#include "odds/summary.hpp"

#include <algorithm>

namespace radice {
namespace {

void add_moments(Summary& summary, const Distribution& distribution, const BigInt& resolved, Work& work) {
  const auto count = static_cast<double>(distribution.size());
  BigInt unit = 1;
  for (const Fraction outcome : distribution.outcomes) {
    if (outcome.is_whole()) continue;
    work.spend(200 + 20 * unit.limbs());
    work.require(Work::products(count, unit.limbs(), unit.limbs() + distribution.limbs()));
    unit *= outcome.denominator / gcd(unit % outcome.denominator, outcome.denominator);
  }
  work.spend(Work::products(3 * count, unit.limbs() + distribution.limbs(), unit.limbs()));
  BigInt first;
  BigInt second;
  BigInt share;
  const bool whole = unit == 1;
  for (std::size_t i = 0; i < distribution.size(); ++i) {
    const Fraction outcome = distribution.outcomes[i];
    const BigInt value = whole ? BigInt(outcome.numerator) : unit / outcome.denominator * outcome.numerator;
    share.clear();
    share.add_product(distribution.weights[i], value);
    first += share;
    second.add_product(share, value);
  }
  const BigInt scale = resolved * unit;
  summary.mean = BigFraction::of(first, scale, work);
  summary.variance = BigFraction::of(second * resolved - first * first, scale * scale, work);
}

}  // namespace

BigFraction BigFraction::of(BigInt numerator, BigInt denominator, Work& work) {
  const BigInt shared = common_divisor(numerator, denominator, work);
  numerator.divide_exactly(shared);
  denominator.divide_exactly(shared);
  return {std::move(numerator), std::move(denominator)};
}

double Summary::quantile(double chance) const {
  const auto place = static_cast<std::size_t>(std::ranges::lower_bound(at_most, chance) - at_most.begin());
  return outcomes[std::min(place, outcomes.size() - 1)];
}

Summary summarize(Distribution distribution, Work& work) {
  // This pays for sending the weights too.
  work.spend(static_cast<double>(distribution.size()) * (400 + 25 * distribution.limbs()));
  const BigInt resolved = distribution.resolved();
  Summary out{
      .weights = {}, .denominator = distribution.denominator, .unresolved = distribution.denominator - resolved};
  add_moments(out, distribution, resolved, work);
  out.weights = std::move(distribution.weights);
  for (std::size_t i = 0; i < distribution.size(); ++i) {
    const double outcome = distribution.outcomes[i].to_double();
    if (i > 0 && outcome == out.outcomes.back()) {
      out.weights[out.outcomes.size() - 1] += out.weights[i];
      continue;
    }
    if (i != out.outcomes.size()) out.weights[out.outcomes.size()] = std::move(out.weights[i]);
    out.outcomes.push_back(outcome);
  }
  out.weights.resize(out.outcomes.size());
  const BigInt& greatest = *std::ranges::max_element(out.weights);
  BigInt through;
  BigInt from = resolved;
  for (std::size_t i = 0; i < out.outcomes.size(); ++i) {
    const BigInt& weight = out.weights[i];
    out.exactly.push_back(ratio(weight, out.denominator));
    out.at_least.push_back(ratio(from, out.denominator));
    out.at_most.push_back(ratio(through += weight, out.denominator));
    from -= weight;
    if (weight == greatest) out.modes.push_back(out.outcomes[i]);
  }
  return out;
}

}  // namespace radice
