#pragma once

#include <algorithm>
#include <span>

#include "notation/arithmetic.hpp"
#include "notation/tree.hpp"
#include "notation/value_set.hpp"

// What the parts of a dice term mean, and when they are refused. Rolls and odds share these.
namespace radice {

/// The most dice in one roll, rerolls and explosions included.
inline constexpr std::int64_t kMaxDice = 100'000;

[[noreturn]] void too_many_dice(Span place);

/// The number of dice to roll, or to keep or drop. Fails unless it is whole and not negative.
[[nodiscard]] std::int64_t dice_count(Fraction value, Span place);

/// The faces of a term with this size. Fails if there is no such die, or if a modifier would never end on it.
[[nodiscard]] Faces sized_faces(const Node& term, Fraction size);
void refuse_endless(const Node& term, const Faces& faces);

/// The target of a modifier's conditions that have none.
[[nodiscard]] inline std::int64_t default_target(const Modifier& modifier, const Faces& faces) {
  return modifier.rerolls() ? faces.lowest() : faces.highest();
}

/// Whether a die of this value is rerolled, or explodes.
[[nodiscard]] inline bool triggers(const Modifier& modifier, const Faces& faces, std::int64_t value) {
  for (const Condition& condition : modifier.conditions) {
    if (holds(condition.relation, value, condition.target.value_or(default_target(modifier, faces)))) return true;
  }
  return false;
}

/// All the values that `triggers` accepts.
[[nodiscard]] ValueSet trigger_set(const Modifier& modifier, const Faces& faces);

/// A die's value after `min` or `max`.
template <class Number>
[[nodiscard]] Number clamped(const Modifier& modifier, Number value) {
  const Number bound{modifier.bound};
  return modifier.kind == Modifier::Kind::minimum ? std::max(value, bound) : std::min(value, bound);
}

/// What a die adds to a count: 1 if it passes, less 1 if it fails.
[[nodiscard]] int count_score(const Count& count, Fraction target, Fraction value);

/// How many of `present` dice a keep or drop leaves.
[[nodiscard]] constexpr std::int64_t dice_left(Modifier::Kind kind, std::int64_t amount, std::int64_t present) {
  const std::int64_t chosen = amount < present ? amount : present;
  return kind <= Modifier::Kind::keep_lowest ? chosen : present - chosen;
}

/// Whether the dice that a keep or drop leaves are the highest.
[[nodiscard]] constexpr bool leaves_highest(Modifier::Kind kind) {
  return kind == Modifier::Kind::keep_highest || kind == Modifier::Kind::drop_lowest;
}

}  // namespace radice
