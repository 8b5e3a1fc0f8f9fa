#pragma once

#include "odds/pool_plan.hpp"

namespace radice {

/// The odds of any pool, by following every set of values that it can hold through every step. It is slow, and every
/// fast path is tested against it.
///
/// With `shortcuts`, it forgets early the dice that a keep is sure to drop, and does not list the dice that steps after
/// the last keep or drop make.
[[nodiscard]] Distribution general_odds(const PoolPlan& plan, bool shortcuts, Work& work);

}  // namespace radice
