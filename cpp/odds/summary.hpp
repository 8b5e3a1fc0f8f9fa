#pragma once

#include <vector>

#include "odds/distribution.hpp"

namespace radice {

/// In lowest terms.
struct BigFraction {
  [[nodiscard]] static BigFraction of(BigInt numerator, BigInt denominator, Work& work);

  BigInt numerator;
  BigInt denominator;
};

/// A distribution as JavaScript's numbers show it. Chances are of all rolls; the mean and variance, of resolved ones.
struct Summary {
  /// The least outcome whose chance at most reaches `chance`, else the greatest.
  [[nodiscard]] double quantile(double chance) const;

  /// Fractions so close that they are the same double are one outcome.
  std::vector<double> outcomes;
  std::vector<BigInt> weights;
  BigInt denominator;
  BigInt unresolved;
  std::vector<double> exactly;
  std::vector<double> at_least;
  std::vector<double> at_most;
  std::vector<double> modes;
  BigFraction mean;
  BigFraction variance;
};

/// Needs a distribution that is not empty.
[[nodiscard]] Summary summarize(Distribution distribution, Work& work);

}  // namespace radice
