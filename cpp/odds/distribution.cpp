// Compiled for top speed, as every outcome that is found is tallied here.
#include "odds/distribution.hpp"

#include <algorithm>

#include "core/sort.hpp"

namespace radice::exact {

Distribution Distribution::certain(Outcome outcome) {
  Distribution out;
  out.append(outcome, 1);
  return out;
}

bool Distribution::is_whole() const { return std::ranges::all_of(outcomes, &Outcome::is_whole); }

BigInt Distribution::resolved() const {
  BigInt sum;
  for (const BigInt& weight : weights) sum += weight;
  return sum;
}

BigInt Distribution::weight_of(Outcome outcome) const {
  const auto found = std::ranges::lower_bound(outcomes, outcome);
  if (found == outcomes.end() || *found != outcome) return 0;
  return weights[static_cast<std::size_t>(found - outcomes.begin())];
}

void Distribution::append(Outcome outcome, BigInt weight) {
  assert(empty() || outcomes.back() < outcome);
  if (weight.is_zero()) return;
  outcomes.push_back(outcome);
  weights.push_back(std::move(weight));
}

Shared share(Distribution distribution) { return std::make_shared<Distribution>(std::move(distribution)); }

BigInt& Tally::at(Outcome outcome) {
  budget_.spend(cost::lookup(entries_.length()));
  const std::uint32_t place =
      index_.find_or_add(outcome.hash(), [&](std::uint32_t other) { return entries_.outcomes[other] == outcome; });
  if (place == entries_.size()) {
    // A list that grows holds its old and its new entries for a moment.
    budget_.require_room(cost::table_bytes(2 * entries_.length(), limbs_));
    budget_.spend(cost::kNewOutcome);
    entries_.outcomes.push_back(outcome);
    entries_.weights.emplace_back();
  }
  return entries_.weights[place];
}

void Tally::multiply_all(const BigInt& factor) {
  budget_.spend(cost::products(entries_.length(), limbs_, factor.limbs()));
  limbs_ += factor.log2() / 32;
  pay_for_table(entries_.length(), limbs_, budget_);
  for (BigInt& weight : entries_.weights) weight *= factor;
}

Distribution Tally::finish(BigInt denominator) {
  Distribution out{.denominator = std::move(denominator)};
  const auto& outcomes = entries_.outcomes;
  out.outcomes.reserve(outcomes.size());
  out.weights.reserve(outcomes.size());
  for (const std::size_t i :
       sorted_order(outcomes.size(), [&](std::size_t a, std::size_t b) { return outcomes[a] < outcomes[b]; })) {
    out.append(outcomes[i], std::move(entries_.weights[i]));
  }
  return out;
}

BigInt Mixture::rescaled(const BigInt& weight, const BigInt& denominator) {
  if (denominator == common_) return weight;
  if (denominator == last_denominator_) return last_factor_ * weight;
  const BigInt shared = common_divisor(common_, denominator, budget_);
  last_denominator_ = denominator;
  last_factor_ = common_;
  last_factor_.divide_exactly(shared);
  if (shared != denominator) {
    BigInt growth = denominator;
    growth.divide_exactly(shared);
    common_ *= growth;
    tally_.multiply_all(growth);
  }
  return last_factor_ * weight;
}

void Mixture::add(const Distribution& part, const BigInt& weight, const BigInt& denominator) {
  const BigInt factor = rescaled(weight, part.denominator * denominator);
  budget_.spend(cost::products(part.length() + 2, part.limbs(), factor.limbs()));
  for (std::size_t i = 0; i < part.size(); ++i) tally_.at(part.outcomes[i]).add_product(part.weights[i], factor);
}

void Mixture::add(Outcome outcome, const BigInt& weight, const BigInt& denominator) {
  const BigInt scaled = rescaled(weight, denominator);
  budget_.spend(cost::products(2, scaled.limbs()) + cost::products(1, weight.limbs(), last_factor_.limbs()));
  tally_.at(outcome) += scaled;
}

Distribution mapped(const Distribution& from, FunctionRef<Outcome(Outcome)> change, Budget& budget) {
  budget.spend(cost::products(from.length(), from.limbs()));
  Tally tally(from.limbs(), budget);
  for (std::size_t i = 0; i < from.size(); ++i) tally.at(change(from.outcomes[i])) += from.weights[i];
  return tally.finish(from.denominator);
}

Distribution filtered(const Distribution& from, FunctionRef<bool(Outcome)> wanted, Budget& budget) {
  pay_for_table(from.length(), from.limbs(), budget);
  Distribution out{.denominator = from.denominator};
  for (std::size_t i = 0; i < from.size(); ++i) {
    if (wanted(from.outcomes[i])) out.append(from.outcomes[i], from.weights[i]);
  }
  return out;
}

Distribution negated(Distribution from) {
  std::ranges::reverse(from.outcomes);
  std::ranges::reverse(from.weights);
  for (Outcome& outcome : from.outcomes) outcome = -outcome.number();
  return from;
}

Distribution repeated_while(Outcome outcome, Distribution from) {
  const auto found = std::ranges::lower_bound(from.outcomes, outcome);
  if (found == from.outcomes.end() || *found != outcome) return from;
  const auto weight = from.weights.begin() + (found - from.outcomes.begin());
  assert(*weight < from.denominator);
  from.denominator -= *weight;
  from.weights.erase(weight);
  from.outcomes.erase(found);
  return from;
}

Distribution reduced(Distribution from, Budget& budget) {
  BigInt shared = from.denominator;
  for (std::size_t i = from.size(); i-- > 0 && shared != 1;) shared = common_divisor(shared, from.weights[i], budget);
  if (shared == 1) return from;
  for (BigInt& weight : from.weights) weight.divide_exactly(shared);
  from.denominator.divide_exactly(shared);
  return from;
}

BigInt common_divisor(const BigInt& a, const BigInt& b, Budget& budget) {
  budget.spend(cost::kAllocation + cost::kGcdLimbPair * a.limbs() * b.limbs());
  return gcd(a, b);
}

BigInt power(const BigInt& base, std::int64_t exponent, Budget& budget) {
  assert(exponent >= 0);
  // The last squaring is of two halves, and all the earlier ones together cost a third as much.
  const double limbs = cost::real(base.bits()) / 32 * cost::real(exponent);
  budget.spend(cost::kAllocation + cost::products(1, limbs, limbs / 3));
  return power(base, static_cast<std::uint64_t>(exponent));
}

std::vector<BigInt> binomials(std::int64_t n, std::int64_t last, Budget& budget) {
  assert(last >= 0 && last <= n);
  const double limbs = std::min(cost::real(n) / 32, cost::real(last));
  pay_for_table(cost::real(last + 1), limbs, budget);
  budget.spend(cost::products(3 * cost::real(last), limbs));
  std::vector<BigInt> row{1};
  row.reserve(static_cast<std::size_t>(last + 1));
  for (std::int64_t m = 0; m < last; ++m) row.push_back(row.back() * (n - m) / (m + 1));
  return row;
}

}  // namespace radice::exact
