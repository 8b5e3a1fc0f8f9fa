#pragma once

#include <limits>
#include <vector>

#include "notation/tree.hpp"
#include "notation/value_set.hpp"

// What the parts of a formula can come to, found without rolling. It may be too wide, and is never too narrow.
namespace radice {

struct Bounds {
  static constexpr double kEndless = std::numeric_limits<double>::infinity();

  double low = -kEndless;
  double high = kEndless;
};

/// The dice that a term or a group holds at some step.
struct PoolReach {
  /// The step to after a modifier. `amount` bounds that of a keep or drop.
  void apply(const Modifier& modifier, Bounds amount);
  [[nodiscard]] Bounds each() const;
  [[nodiscard]] Bounds total() const;

  Bounds dice;
  /// A term's faces (of its largest size, if that is computed), and the values that its dice can have.
  Faces faces;
  bool sized = true;
  ValueSet values;
  /// A group's entries, which need not be whole.
  Bounds entries{Bounds::kEndless, -Bounds::kEndless};
};

[[nodiscard]] Bounds bounds_of(Operator op, Bounds a, Bounds b);
[[nodiscard]] Bounds bounds_of(Function function, Bounds a);
[[nodiscard]] Bounds hull(Bounds a, Bounds b);

/// Whether some pair of values within the bounds gives this answer.
[[nodiscard]] bool can_answer(Relation relation, Bounds a, Bounds b, bool answer);

}  // namespace radice
