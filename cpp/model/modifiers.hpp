#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "model/arithmetic.hpp"
#include "model/tree.hpp"
#include "model/value_set.hpp"

// What each modifier does to a die, and when it is refused. Rolls, odds and notes all ask here.
namespace radice {

/// How many of `present` dice a keep or drop of `amount` leaves.
[[nodiscard]] constexpr std::int64_t dice_left(const Selection& selection, std::int64_t amount, std::int64_t present) {
  const std::int64_t chosen = std::min(amount, present);
  return selection.keeps ? chosen : present - chosen;
}

/// Whether the dice that a keep or drop leaves are the highest. Of equal dice, it leaves the earlier.
[[nodiscard]] constexpr bool leaves_highest(const Selection& selection) {
  return selection.keeps == (selection.end == End::highest);
}

[[nodiscard]] constexpr std::int64_t clamped(const Clamp& clamp, std::int64_t value) {
  return clamp.end == End::lowest ? std::max(value, clamp.number) : std::min(value, clamp.number);
}

[[nodiscard]] constexpr bool explodes(const Rethrow& rethrow) {
  return rethrow.style.effect != Rethrow::Effect::replace;
}

/// Whether it only gives some dice other values, as a reroll and a clamp do.
[[nodiscard]] inline bool replaces_values(const Modifier& modifier) {
  const auto* rethrow = std::get_if<Rethrow>(&modifier.kind);
  return std::holds_alternative<Clamp>(modifier.kind) || (rethrow != nullptr && !explodes(*rethrow));
}

/// What a die that a reroll or an explosion has thrown is worth. Its face, not this, decides whether another follows.
[[nodiscard]] constexpr std::int64_t worth_of_new_die(const Rethrow& rethrow, std::int64_t face) {
  return face - rethrow.style.penalty;
}

/// A condition whose target is known.
struct Test {
  Relation relation = Relation::equal;
  Fraction target;
};

[[nodiscard]] ValueSet values_passing(Test test);

/// The values for which a reroll or an explosion throws another die.
class Trigger {
 public:
  /// `targets` has what each condition's target came to, in order, and nothing for a target that is left out.
  Trigger(const Rethrow& rethrow, const Faces& faces, std::span<const Fraction> targets);
  /// The trigger of a modifier whose targets are all written out or left out. Nothing if any is computed.
  [[nodiscard]] static std::optional<Trigger> as_written(const Rethrow& rethrow, const Faces& faces);

  [[nodiscard]] bool operator()(std::int64_t value) const {
    return std::ranges::any_of(tests_, [&](Test test) { return holds(test.relation, Fraction{value}, test.target); });
  }
  [[nodiscard]] ValueSet values() const;

 private:
  std::vector<Test> tests_;
};

/// Fails with `endless` if the modifier repeats, has no cap, and every face triggers it.
void refuse_endless(const Modifier& rethrow, const Trigger& trigger, const Faces& faces);
/// The same for each modifier of a term that has no computed target. It is asked before the dice are thrown. One with
/// a computed target is asked at its own turn.
void refuse_endless(const Dice& dice, const Faces& faces);

/// Fails with `endless` if `u` meets more kept dice than there are different faces.
void refuse_endless_unique(std::int64_t dice, const Faces& faces, Span place);

}  // namespace radice
