#pragma once

#include <cstdint>
#include <optional>

#include "core/big_int.hpp"
#include "entropy/pool.hpp"

namespace radice {

/// A way to convert, whose thrift is to be measured.
struct Plan {
  BigInt from;
  BigInt to;
  /// Nothing stands for `naive`: throw the fewest dice that cover `to`, reject what is over, and keep nothing.
  std::optional<Method> method;
  /// Rolls added at a time. It makes no difference to `naive`.
  std::uint32_t batch = 1;
  /// Results wanted from an empty pool; 0 for the long run.
  std::uint32_t count = 0;
};

struct Efficiency {
  /// Results per roll, and the most that any method could give.
  double per_roll = 0;
  double limit = 0;
  /// `per_roll / limit`, and its standard error where it was observed.
  double efficiency = 0;
  double standard_error = 0;
  /// For a plan with a count.
  double mean_rolls = 0;
};

/// The figures that follow from a plan's results per roll.
[[nodiscard]] Efficiency efficiency_at(const Plan& plan, double per_roll);

/// Computed from the Markov chain on the pool's range. Only paths less likely than 10^-17 are left out.
[[nodiscard]] Efficiency compute_efficiency(const Plan& plan);

}  // namespace radice
