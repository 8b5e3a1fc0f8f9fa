#include "odds/polynomial.hpp"

#include <algorithm>

namespace radice {

Polynomial Polynomial::constant(BigInt weight) {
  Polynomial out;
  out.weights.push_back(std::move(weight));
  return out;
}

Polynomial Polynomial::of(const Distribution& from, Work& work, std::int64_t origin, std::int64_t stride) {
  if (from.empty()) return {};
  const auto power = [&](Fraction outcome) { return (outcome.numerator - origin) / stride; };
  Polynomial out{.low = power(from.outcomes.front())};
  const std::int64_t length = power(from.outcomes.back()) - out.low + 1;
  work.table(static_cast<double>(length), 1);
  work.table(static_cast<double>(from.size()), from.limbs());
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
    out.outcomes.push_back(unit == 1 ? Fraction::whole(value, place) : Fraction::of(value, unit, place));
  }
  out.weights.resize(out.size());
  return out;
}

double Polynomial::limbs() const {
  double most = 1;
  for (std::size_t i = 0; i < size(); i += size() / 13 + 3) most = std::max(most, weights[i].limbs());
  return most;
}

std::vector<Polynomial::Term> Polynomial::terms() const {
  std::vector<Term> out;
  for (std::size_t i = 0; i < size(); ++i) {
    if (!weights[i].is_zero()) out.push_back({i, weights[i]});
  }
  return out;
}

std::vector<Polynomial::Term> Polynomial::edges() const {
  const BigInt zero;
  std::vector<Term> out;
  for (std::size_t i = 0; i <= size(); ++i) {
    const BigInt& before = i == 0 ? zero : weights[i - 1];
    const BigInt& here = i == size() ? zero : weights[i];
    if (here != before) out.push_back({i, here - before});
  }
  return out;
}

void Polynomial::add(const Polynomial& other, const BigInt& factor, std::int64_t shift, Work& work) {
  if (other.empty() || factor.is_zero()) return;
  const std::int64_t start = other.low + shift;
  if (empty()) low = start;
  const std::int64_t before = std::max<std::int64_t>(low - start, 0);
  const std::int64_t needed =
      before + std::max(static_cast<std::int64_t>(size()), start - low + static_cast<std::int64_t>(other.size()));
  const double other_limbs = other.limbs();
  if (const double growth = static_cast<double>(needed) - length(); growth > 0) {
    work.require_room(72 * static_cast<double>(needed));
    work.table(growth, 1);
    work.table(std::min(growth, other.length()), other_limbs + factor.limbs());
    weights.resize(static_cast<std::size_t>(needed));
  }
  if (before > 0) {
    work.spend(10 * length());
    std::rotate(weights.begin(), weights.end() - static_cast<std::ptrdiff_t>(before), weights.end());
    low = start;
  }
  work.spend(60 + Work::products(other.length(), other_limbs, factor.limbs()));
  BigInt* into = &weights[static_cast<std::size_t>(start - low)];
  for (const BigInt& weight : other.weights) {
    if (!weight.is_zero()) into->add_product(weight, factor);
    ++into;
  }
}

void Polynomial::add_product(const Polynomial& a, const Polynomial& b, Work& work) {
  if (a.size() < b.size()) return add_product(b, a, work);
  if (b.size() > 4) return add(multiply(a, b, work), 1, 0, work);
  for (std::size_t i = 0; i < b.size(); ++i) add(a, b.weights[i], b.low + static_cast<std::int64_t>(i), work);
}

void Polynomial::accumulate() {
  for (std::size_t i = 1; i < size(); ++i) weights[i] += weights[i - 1];
}

void Polynomial::divide_exactly(const Polynomial& divisor, Work& work) {
  trim();
  if (empty()) return;
  std::vector<Term> rest = divisor.terms();
  work.spend(Work::products(length() * static_cast<double>(rest.size() + 2), limbs(), divisor.limbs()));
  rest.erase(rest.begin());
  for (Term& term : rest) term.weight.negate();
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

Polynomial multiply(const Polynomial& a, const Polynomial& b, Work& work) {
  if (a.empty() || b.empty()) return {};
  if (a.size() < b.size()) return multiply(b, a, work);
  const double length = a.length() + b.length() - 1;
  const double limbs = a.limbs();
  work.table(length, limbs + b.limbs());
  work.table(2 * b.length(), b.limbs());
  std::vector<Polynomial::Term> terms = b.terms();
  std::vector<Polynomial::Term> edges = b.edges();
  const bool by_edges = edges.size() + 1 < terms.size();
  if (by_edges) terms.swap(edges);
  const auto filled =
      static_cast<double>(a.size()) - static_cast<double>(std::ranges::count_if(a.weights, &BigInt::is_zero));
  work.spend(Work::products(filled * static_cast<double>(terms.size()), limbs, b.limbs()) +
             Work::products(length, limbs));
  Polynomial out{.low = a.low + b.low, .weights = std::vector<BigInt>(a.size() + b.size())};
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (a.weights[i].is_zero()) continue;
    for (const auto& [place, weight] : terms) out.weights[i + place].add_product(a.weights[i], weight);
  }
  out.weights.pop_back();
  if (by_edges) out.accumulate();
  return out;
}

}  // namespace radice
