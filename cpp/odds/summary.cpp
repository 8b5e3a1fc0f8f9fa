#include "odds/summary.hpp"

#include <algorithm>

namespace radice::exact {
namespace {

/// With every outcome made whole by one `unit`, the mean and the variance come from the sums of w·x and of w·x².
void add_moments(Summary& summary, const Distribution& distribution, const BigInt& resolved, Budget& budget) {
  const double count = distribution.length();
  BigInt unit = 1;
  for (const Outcome outcome : distribution.outcomes) {
    if (outcome.is_whole()) continue;
    const std::int64_t denominator = outcome.number().denominator;
    budget.spend(cost::kFraction + 2 * cost::kGcdLimbPair * unit.limbs());
    budget.require(cost::products(count, unit.limbs(), unit.limbs() + distribution.limbs()));
    unit *= denominator / gcd(unit % denominator, denominator);
  }
  budget.spend(cost::products(3 * count, unit.limbs() + distribution.limbs(), unit.limbs() + 1));
  BigInt first;
  BigInt second;
  const bool whole = unit == 1;
  for (std::size_t i = 0; i < distribution.size(); ++i) {
    const Fraction outcome = distribution.outcomes[i].number();
    const BigInt value = whole ? BigInt(outcome.numerator) : unit / outcome.denominator * outcome.numerator;
    first.add_product(distribution.weights[i], value);
    second.add_product(distribution.weights[i], value * value);
  }
  const BigInt scale = resolved * unit;
  summary.mean = BigFraction::of(first, scale, budget);
  summary.variance = BigFraction::of(second * resolved - first * first, scale * scale, budget);
}

/// A sum of weights, none of which is negative, is as precise as they are. So the leading bits of each are enough.
void add_chances(Summary& summary) {
  const std::vector<BigInt>& weights = summary.weights;
  const Leading denominator = summary.denominator.leading();
  for (auto* chances : {&summary.exactly, &summary.at_least, &summary.at_most}) chances->resize(weights.size());
  Leading through;
  Leading from;
  double greatest = 0;
  for (std::size_t i = 0, back = weights.size(); back-- > 0; ++i) {
    const Leading weight = weights[i].leading();
    greatest = std::max(greatest, summary.exactly[i] = ratio(weight, denominator));
    summary.at_most[i] = ratio(through += weight, denominator);
    summary.at_least[back] = ratio(from += weights[back].leading(), denominator);
  }
  std::vector<std::size_t>& likeliest = summary.likeliest;
  for (std::size_t i = 0; i < weights.size(); ++i) {
    // The exact weights decide between chances that are as good as equal.
    constexpr double kNear = 1 - 0x1p-40;
    if (summary.exactly[i] < kNear * greatest) continue;
    if (!likeliest.empty() && weights[i] > weights[likeliest[0]]) likeliest.clear();
    if (likeliest.empty() || weights[i] == weights[likeliest[0]]) likeliest.push_back(i);
  }
}

}  // namespace

BigFraction BigFraction::of(BigInt numerator, BigInt denominator, Budget& budget) {
  const BigInt shared = common_divisor(numerator, denominator, budget);
  numerator.divide_exactly(shared);
  denominator.divide_exactly(shared);
  return {std::move(numerator), std::move(denominator)};
}

Summary summarize(Distribution distribution, Budget& budget) {
  if (distribution.empty()) return {.denominator = 1};
  budget.spend(distribution.length() * (cost::kReportedOutcome + cost::kReportedLimb * distribution.limbs()));
  const BigInt resolved = distribution.resolved();
  Summary out{.numeric = distribution.is_numeric(),
              .denominator = distribution.denominator,
              .unresolved = distribution.denominator - resolved};
  if (out.numeric) add_moments(out, distribution, resolved, budget);
  out.outcomes = std::move(distribution.outcomes);
  out.weights = std::move(distribution.weights);
  std::size_t size = 0;
  for (std::size_t i = 0; i < out.outcomes.size(); ++i) {
    const Outcome outcome = out.outcomes[i];
    if (size > 0 && outcome.is_number() && !(outcome.is_whole() && out.outcomes[size - 1].is_whole()) &&
        outcome.number().to_double() == out.outcomes[size - 1].number().to_double()) {
      out.weights[size - 1] += out.weights[i];
      continue;
    }
    if (i != size) out.weights[size] = std::move(out.weights[i]);
    out.outcomes[size++] = outcome;
  }
  out.outcomes.resize(size);
  out.weights.resize(size);
  add_chances(out);
  return out;
}

}  // namespace radice::exact
