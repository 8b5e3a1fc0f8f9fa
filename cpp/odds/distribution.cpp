#include "odds/distribution.hpp"

#include <algorithm>

#include "core/sort.hpp"

namespace radice {

Distribution Distribution::certain(Fraction outcome) {
  Distribution out;
  out.append(outcome, 1);
  return out;
}

bool Distribution::is_whole() const { return std::ranges::all_of(outcomes, &Fraction::is_whole); }

BigInt Distribution::resolved() const {
  BigInt sum;
  for (const BigInt& weight : weights) sum += weight;
  return sum;
}

void Distribution::append(Fraction outcome, BigInt weight) {
  if (weight.is_zero()) return;
  outcomes.push_back(outcome);
  weights.push_back(std::move(weight));
}

std::uint32_t& Tally::slot(Fraction outcome) {
  constexpr std::uint64_t kOdd = 0x9E37'79B9'7F4A'7C15;
  std::uint64_t hash =
      (static_cast<std::uint64_t>(outcome.numerator) * kOdd + static_cast<std::uint64_t>(outcome.denominator)) * kOdd;
  hash = (hash ^ (hash >> 29U)) * kOdd;
  for (auto place = static_cast<std::size_t>(hash >> 32U);; ++place) {
    std::uint32_t& found = slots_[place & (slots_.size() - 1)];
    if (found == 0 || entries_.outcomes[found - 1] == outcome) return found;
  }
}

BigInt& Tally::at(Fraction outcome, double limbs) {
  const std::size_t size = entries_.size();
  if (2 * size >= slots_.size()) {
    work_.table(1.5 * static_cast<double>(size), limbs);
    work_.spend(300.0 * static_cast<double>(size));
    slots_.assign(std::max<std::size_t>(8, 2 * slots_.size()), 0);
    for (std::uint32_t i = 0; i < size; ++i) slot(entries_.outcomes[i]) = i + 1;
  }
  // A table that has outgrown the processor's cache is slower to reach into.
  if (size > 50'000) work_.spend(100);
  std::uint32_t& place = slot(outcome);
  if (place == 0) {
    entries_.outcomes.push_back(outcome);
    entries_.weights.emplace_back();
    place = static_cast<std::uint32_t>(size + 1);
  }
  return entries_.weights[place - 1];
}

void Tally::multiply_all(const BigInt& factor, double limbs) {
  work_.table(static_cast<double>(entries_.size()), limbs);
  work_.spend(Work::products(static_cast<double>(entries_.size()), limbs, factor.limbs()));
  for (BigInt& weight : entries_.weights) weight *= factor;
}

Distribution Tally::finish(BigInt denominator) {
  Distribution out{.denominator = std::move(denominator)};
  const auto& outcomes = entries_.outcomes;
  out.weights.reserve(outcomes.size());
  for (const std::size_t i :
       sorted_order(outcomes.size(), [&](std::size_t a, std::size_t b) { return outcomes[a] < outcomes[b]; })) {
    out.append(outcomes[i], std::move(entries_.weights[i]));
  }
  return out;
}

BigInt common_divisor(const BigInt& a, const BigInt& b, Work& work) {
  work.spend(100 + 12 * a.limbs() * b.limbs());
  return gcd(a, b);
}

void Mixture::add(const Distribution& part, const BigInt& weight) {
  BigInt factor = weight;
  if (part.denominator != common_) {
    const BigInt shared = common_divisor(common_, part.denominator, work_);
    factor *= common_ / shared;
    if (shared != part.denominator) {
      const BigInt growth = part.denominator / shared;
      common_ *= growth;
      tally_.multiply_all(growth, common_.limbs() + weight.limbs());
    }
  }
  work_.spend(100 + Work::products(static_cast<double>(part.size()), part.limbs() + 20, factor.limbs()));
  const double limbs = common_.limbs() + weight.limbs();
  for (std::size_t i = 0; i < part.size(); ++i) tally_.at(part.outcomes[i], limbs).add_product(part.weights[i], factor);
}

Distribution mapped(const Distribution& from, FunctionRef<Fraction(Fraction)> change, Work& work) {
  work.spend(200 + Work::products(static_cast<double>(from.size()), from.limbs() + 60));
  Tally tally(work);
  const double limbs = from.limbs();
  for (std::size_t i = 0; i < from.size(); ++i) tally.at(change(from.outcomes[i]), limbs) += from.weights[i];
  return tally.finish(from.denominator);
}

Distribution negated(Distribution from) {
  std::ranges::reverse(from.outcomes);
  std::ranges::reverse(from.weights);
  for (Fraction& outcome : from.outcomes) outcome = -outcome;
  return from;
}

Distribution filtered(const Distribution& from, FunctionRef<bool(Fraction)> wanted, Work& work) {
  work.table(static_cast<double>(from.size()), from.limbs());
  Distribution out{.denominator = from.denominator};
  for (std::size_t i = 0; i < from.size(); ++i) {
    if (wanted(from.outcomes[i])) out.append(from.outcomes[i], from.weights[i]);
  }
  return out;
}

Distribution reduced(Distribution from, Work& work) {
  BigInt shared = from.denominator;
  for (std::size_t i = from.size(); i-- > 0 && shared != 1;) shared = common_divisor(shared, from.weights[i], work);
  if (shared == 1) return from;
  for (BigInt& weight : from.weights) weight.divide_exactly(shared);
  from.denominator.divide_exactly(shared);
  return from;
}

}  // namespace radice
