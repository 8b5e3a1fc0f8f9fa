#pragma once

#include <cstdint>
#include <vector>

#include "odds/distribution.hpp"

namespace radice {

/// Weights of the whole numbers from `low` up, zeros included: the sum of weights[i]·x^(low + i). Adding independent
/// rolls multiplies their polynomials.
struct Polynomial {
  struct Term {
    std::size_t place = 0;
    BigInt weight;
  };

  [[nodiscard]] static Polynomial constant(BigInt weight);
  /// Needs whole outcomes that are `stride` apart, or a multiple of it. Outcome v goes to the power (v −
  /// origin)/stride.
  [[nodiscard]] static Polynomial of(const Distribution& from, Work& work, std::int64_t origin = 0,
                                     std::int64_t stride = 1);
  /// The reverse of `of`, with each outcome then divided by `unit`.
  [[nodiscard]] Distribution distribution(BigInt denominator, Span place, std::int64_t origin = 0,
                                          std::int64_t stride = 1, std::int64_t unit = 1) &&;

  [[nodiscard]] std::size_t size() const { return weights.size(); }
  [[nodiscard]] double length() const { return static_cast<double>(weights.size()); }
  [[nodiscard]] bool empty() const { return weights.empty(); }
  /// The size of the largest of a few weights.
  [[nodiscard]] double limbs() const;
  /// Those that are not 0.
  [[nodiscard]] std::vector<Term> terms() const;
  /// The terms of this times (1 − x): one wherever the weight changes, so a fair die has two.
  [[nodiscard]] std::vector<Term> edges() const;

  /// Adds other·factor·x^shift.
  void add(const Polynomial& other, const BigInt& factor, std::int64_t shift, Work& work);
  /// Adds a·b.
  void add_product(const Polynomial& a, const Polynomial& b, Work& work);
  /// Divides by 1 − x, as far as its length goes.
  void accumulate();
  /// Needs a divisor that leaves no remainder and starts with a weight other than 0.
  void divide_exactly(const Polynomial& divisor, Work& work);
  /// Puts 1/x for x.
  void mirror();
  /// Drops the zeros at both ends.
  void trim();

  std::int64_t low = 0;
  std::vector<BigInt> weights;
};

[[nodiscard]] Polynomial multiply(const Polynomial& a, const Polynomial& b, Work& work);

}  // namespace radice
