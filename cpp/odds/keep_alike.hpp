#pragma once

#include "odds/polynomial.hpp"

namespace radice {

/// The sum of the highest `kept` of `dice` like dice. Needs 0 < kept ≤ dice, and a die with no zeros at its ends.
[[nodiscard]] Polynomial keep_highest(const Polynomial& die, std::int64_t dice, std::int64_t kept, Work& work);

}  // namespace radice
