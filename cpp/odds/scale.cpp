#include "odds/scale.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace radice {

std::optional<Scale> Scale::of(std::span<const Fraction> values, Score score, double dice) {
  constexpr std::int64_t kFarthest = 4'000'000;
  Scale scale;
  double least = std::numeric_limits<double>::infinity();
  double most = -least;
  for (const Fraction& value : values) {
    const Fraction scored = score(value);
    if (scored.denominator > kFarthest || scale.unit > kFarthest) return std::nullopt;
    scale.unit = std::lcm(scale.unit, scored.denominator);
    least = std::min(least, scored.to_double());
    most = std::max(most, scored.to_double());
  }
  const auto unit = static_cast<double>(scale.unit);
  // A few values far apart would leave the polynomials nearly all zeros.
  const bool sparse = (most - least) * unit > 200 + 50.0 * static_cast<double>(values.size());
  return sparse || std::max(most, -least) * unit * dice > kFarthest ? std::nullopt : std::optional(scale);
}

}  // namespace radice
