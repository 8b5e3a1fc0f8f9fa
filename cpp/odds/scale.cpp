#include "odds/scale.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace radice {

std::optional<Scale> Scale::of(std::span<const Fraction> values, Score score, double dice) {
  constexpr std::int64_t kFarthest = 4'000'000;
  Scale scale;
  double reach = 0;
  for (const Fraction value : values) {
    const Fraction scored = score(value);
    if (scored.denominator > kFarthest || scale.unit > kFarthest) return std::nullopt;
    scale.unit = std::lcm(scale.unit, scored.denominator);
    reach = std::max(reach, std::abs(scored.to_double()));
  }
  reach *= static_cast<double>(scale.unit);
  // A few values far apart would leave the polynomials nearly all zeros.
  const bool sparse = reach > 200 + 50.0 * static_cast<double>(values.size());
  return sparse || reach * dice > kFarthest ? std::nullopt : std::optional(scale);
}

}  // namespace radice
