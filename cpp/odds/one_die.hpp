#pragma once

#include "odds/pool_plan.hpp"

// Steps that act on each die by itself: rerolls, explosions and clamps.
namespace radice {

[[nodiscard]] Distribution fresh_die(const Faces& faces, Work& work);

/// The total score of one die whose value is spread as `die`, and of the extra dice that it makes, after the steps.
/// Its denominator does not depend on `score`.
[[nodiscard]] Distribution worth(Distribution die, const Faces& faces, Steps steps, Score score, Span place,
                                 Work& work);

}  // namespace radice
