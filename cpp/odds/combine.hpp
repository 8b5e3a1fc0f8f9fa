#pragma once

#include "notation/tree.hpp"
#include "odds/distribution.hpp"

// Two independent rolls put together.
namespace radice {

/// Goes through every pair of outcomes.
[[nodiscard]] Distribution combine(const Distribution& a, Operator op, const Distribution& b, Span place, Work& work);

/// The outcome is -1, 0 or 1 as a is less than, equal to or greater than b.
[[nodiscard]] Distribution order(const Distribution& a, const Distribution& b, Work& work);

[[nodiscard]] Distribution greater_of(const Distribution& a, const Distribution& b, Work& work);
[[nodiscard]] Distribution lesser_of(Distribution a, Distribution b, Work& work);

}  // namespace radice
