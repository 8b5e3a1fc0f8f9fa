#pragma once

#include "core/fraction.hpp"
#include "notation/tree.hpp"

// The exact arithmetic of formulas, which rolls and odds share. Errors point at `place`.
namespace radice {

[[nodiscard]] Fraction apply(Operator op, Fraction a, Fraction b, Span place);

/// Any function but `min` and `max`, which leave a single value as it is.
[[nodiscard]] Fraction apply(Function function, Fraction value);

template <class Value>
[[nodiscard]] constexpr bool holds(Relation relation, const Value& a, const Value& b) {
  switch (relation) {
    case Relation::equal:
      return a == b;
    case Relation::unequal:
      return a != b;
    case Relation::less:
      return a < b;
    case Relation::at_most:
      return a <= b;
    case Relation::greater:
      return a > b;
    default:
      return a >= b;
  }
}

/// The stretch of a chain up to its part `last`, for an error there.
[[nodiscard]] inline Span span_to(const Node& chain, const Node& last) { return {chain.span.start, last.span.end}; }

}  // namespace radice
