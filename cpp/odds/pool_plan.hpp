#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "notation/rules.hpp"
#include "notation/tree.hpp"
#include "odds/distribution.hpp"

namespace radice {

/// A modifier whose numbers are known.
struct Step {
  const Modifier* modifier = nullptr;
  /// For a keep or drop, how many. For an explosion, the most that are followed.
  std::int64_t number = 0;
};

using Steps = std::span<const Step>;

/// Dice of one kind: a term, or one entry of a group.
struct Source {
  /// One die, before any step.
  Distribution die;
  std::int64_t count = 1;
  Faces faces;
  std::vector<Step> steps;
};

/// A term or a group whose computed numbers are all known. Each source takes its own steps; then their dice are pooled
/// and take `steps`, which start with a keep or drop if there are any.
struct PoolPlan {
  /// What a kept die adds to the total.
  [[nodiscard]] Fraction score(Fraction value) const {
    return count == nullptr ? value : Fraction{count_score(*count, target, value)};
  }

  std::vector<Source> sources;
  std::vector<Step> steps;
  const Count* count = nullptr;
  Fraction target;
  Span span;
};

/// What a die's value adds to a total.
using Score = FunctionRef<Fraction(Fraction)>;

[[nodiscard]] inline bool any_step(Steps steps, bool (Modifier::*is)() const) {
  for (const Step& step : steps) {
    if ((step.modifier->*is)()) return true;
  }
  return false;
}

}  // namespace radice
