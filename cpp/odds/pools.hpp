#pragma once

#include "odds/pool_plan.hpp"
#include "odds/sums.hpp"

namespace radice {

/// The dice of a plan with no keep or drop, each as what it adds to the total.
[[nodiscard]] std::vector<Copies> scored_dice(const PoolPlan& plan, Work& work);

/// The odds of a pool, by the quickest method that fits it.
[[nodiscard]] Distribution pool_odds(PoolPlan plan, Work& work);

}  // namespace radice
