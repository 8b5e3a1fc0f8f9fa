// Compiled for top speed, as sums and keeps spend most of their time here.
#include "odds/sums/polynomial.hpp"

#include <algorithm>

namespace radice::exact {

Polynomial Polynomial::constant(BigInt weight) {
  Polynomial out;
  out.weights.push_back(std::move(weight));
  return out;
}

Polynomial Polynomial::of(const Distribution& from, Budget& budget, std::int64_t origin, std::int64_t stride) {
  if (from.empty()) return {};
  const auto power = [&](Outcome outcome) { return (outcome.whole() - origin) / stride; };
  Polynomial out{.low = power(from.outcomes.front())};
  const std::int64_t length = power(from.outcomes.back()) - out.low + 1;
  pay_for_table(cost::real(length), 1, budget);
  pay_for_table(from.length(), from.limbs(), budget);
  out.weights.resize(static_cast<std::size_t>(length));
  for (std::size_t i = 0; i < from.size(); ++i)
    out.weights[static_cast<std::size_t>(power(from.outcomes[i]) - out.low)] = from.weights[i];
  return out;
}

Distribution Polynomial::distribution(BigInt denominator, Span place, std::int64_t origin, std::int64_t stride,
                                      std::int64_t unit) && {
  Distribution out{.weights = std::move(weights), .denominator = std::move(denominator)};
  out.outcomes.reserve(out.weights.size());
  for (std::size_t i = 0; i < out.weights.size(); ++i) {
    if (out.weights[i].is_zero()) continue;
    if (i != out.size()) out.weights[out.size()] = std::move(out.weights[i]);
    const std::int64_t value = origin + (low + static_cast<std::int64_t>(i)) * stride;
    out.outcomes.emplace_back(unit == 1 ? Fraction::whole(value, place) : Fraction::of(value, unit, place));
  }
  out.weights.resize(out.size());
  return out;
}

double Polynomial::limbs() const {
  constexpr std::size_t kSample = 7;
  return most_limbs(weights, size() / kSample + 3);
}

std::vector<Monomial> Polynomial::terms() const {
  std::vector<Monomial> out;
  for (std::size_t i = 0; i < size(); ++i) {
    if (!weights[i].is_zero()) out.push_back({i, weights[i]});
  }
  return out;
}

std::vector<Monomial> Polynomial::differences() const {
  const BigInt zero;
  std::vector<Monomial> out;
  for (std::size_t i = 0; i <= size(); ++i) {
    const BigInt& before = i == 0 ? zero : weights[i - 1];
    const BigInt& here = i == size() ? zero : weights[i];
    if (here != before) out.push_back({i, here - before});
  }
  return out;
}

void Polynomial::cover(std::int64_t first, std::int64_t past, double limbs, Budget& budget) {
  if (empty()) low = first;
  if (first >= low && past <= end()) return;
  const std::int64_t before = std::max<std::int64_t>(low - first, 0);
  const std::int64_t needed = before + std::max(end(), past) - low;
  budget.require_room(cost::table_bytes(cost::real(needed), 1));
  pay_for_table(std::min(cost::real(needed) - length(), cost::real(past - first)), limbs, budget);
  budget.spend(cost::kEntry * (cost::real(needed) - (before > 0 ? 0 : length())));
  const std::int64_t old_end = end();
  weights.resize(static_cast<std::size_t>(needed));
  // A move swaps two weights, so the new zeros end up in front.
  for (std::int64_t power = old_end - 1; before > 0 && power >= low; --power) at(power + before) = std::move(at(power));
  low -= before;
}

void Polynomial::add(const Polynomial& other, const BigInt& factor, std::int64_t shift, Budget& budget) {
  if (other.empty() || factor.is_zero()) return;
  const double other_limbs = other.limbs();
  cover(other.low + shift, other.end() + shift, other_limbs + factor.limbs(), budget);
  budget.spend(cost::kVisit + cost::products(other.length(), other_limbs, factor.limbs()));
  add_multiples(&at(other.low + shift), other.weights, factor);
}

void Polynomial::add_product(const Polynomial& a, const Polynomial& b, Budget& budget) {
  if (a.size() < b.size()) return add_product(b, a, budget);
  // A short polynomial has too few differences to be worth finding them.
  constexpr std::size_t kShort = 4;
  if (b.size() > kShort) return add(multiply(a, b, budget), 1, 0, budget);
  for (std::size_t i = 0; i < b.size(); ++i) add(a, b.weights[i], b.low + static_cast<std::int64_t>(i), budget);
}

void Polynomial::accumulate() {
  for (std::size_t i = 1; i < size(); ++i) weights[i] += weights[i - 1];
}

void Polynomial::divide_exactly(const Polynomial& divisor, Budget& budget) {
  assert(!divisor.empty() && !divisor.weights[0].is_zero());
  trim();
  if (empty()) return;
  std::vector<Monomial> rest = divisor.terms();
  budget.spend(cost::products(length() * cost::real(rest.size() + 2), limbs(), divisor.limbs()));
  rest.erase(rest.begin());
  for (Monomial& term : rest) term.weight.negate();
  weights.resize(size() - divisor.size() + 1);
  low -= divisor.low;
  for (std::size_t i = 0; i < size(); ++i) {
    for (const auto& [place, weight] : rest) {
      if (place > i) break;
      weights[i].add_product(weights[i - place], weight);
    }
    weights[i].divide_exactly(divisor.weights[0]);
  }
}

void Polynomial::mirror() {
  std::ranges::reverse(weights);
  low = 1 - low - static_cast<std::int64_t>(size());
}

void Polynomial::trim() {
  while (!empty() && weights.back().is_zero()) weights.pop_back();
  const auto first = std::ranges::find_if_not(weights, &BigInt::is_zero);
  low += first - weights.begin();
  weights.erase(weights.begin(), first);
}

Polynomial multiply(const Polynomial& a, const Polynomial& b, Budget& budget) {
  if (a.empty() || b.empty()) return {};
  if (a.size() < b.size()) return multiply(b, a, budget);
  if (b.size() == 1) {
    Polynomial out;
    out.add(a, b.weights[0], b.low, budget);
    return out;
  }
  const double length = a.length() + b.length() - 1;
  const double limbs = a.limbs();
  pay_for_table(length, limbs + b.limbs(), budget);
  pay_for_table(2 * b.length(), b.limbs(), budget);
  std::vector<Monomial> terms = b.terms();
  std::vector<Monomial> differences = b.differences();
  const bool by_differences = differences.size() + 1 < terms.size();
  if (by_differences) terms.swap(differences);
  const auto filled = cost::real(a.size()) - cost::real(std::ranges::count_if(a.weights, &BigInt::is_zero));
  budget.spend(cost::products(filled * cost::real(terms.size()), limbs, b.limbs()) + cost::products(length, limbs));
  Polynomial out{.low = a.low + b.low, .weights = std::vector<BigInt>(a.size() + b.size())};
  if (2 * filled > a.length()) {
    for (const auto& [place, weight] : terms) add_multiples(&out.weights[place], a.weights, weight);
  } else {
    for (const Monomial& own : a.terms()) {
      for (const auto& [place, weight] : terms) out.weights[own.place + place].add_product(own.weight, weight);
    }
  }
  out.weights.pop_back();
  if (by_differences) out.accumulate();
  return out;
}

double count_differences(const Distribution& die) {
  double changes = 2;
  for (std::size_t i = 1; i < die.size(); ++i) {
    const bool follows = die.outcomes[i].number().to_double() - die.outcomes[i - 1].number().to_double() <= 1;
    changes += !follows ? 2 : die.weights[i] != die.weights[i - 1] ? 1 : 0;
  }
  return std::min(changes, die.length());
}

}  // namespace radice::exact
