#pragma once

#include <optional>
#include <span>

#include "odds/pool_plan.hpp"

namespace radice {

/// Turns the scores of a pool's values into small whole numbers, so that they can be powers in a polynomial.
struct Scale {
  /// Nothing if a sum of `dice` scores could be too far from 0, once they are whole.
  [[nodiscard]] static std::optional<Scale> of(std::span<const Fraction> values, Score score, double dice);

  [[nodiscard]] std::int64_t whole(Fraction score) const { return score.numerator * (unit / score.denominator); }

  std::int64_t unit = 1;
};

}  // namespace radice
