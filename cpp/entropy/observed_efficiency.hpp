#pragma once

#include "entropy/efficiency.hpp"
#include "entropy/sampler.hpp"

namespace radice {

/// Runs the real pool on random rolls, `trials` times (two or more). With a count, a trial draws that many results
/// from an empty pool. For the long run, one pool goes on: after a warm-up, each trial is its next 1,000 results, and
/// what the pool gains or loses in a trial counts as drawn or not.
[[nodiscard]] Efficiency observe_efficiency(const Plan& plan, std::uint32_t trials, Sampler& sampler);

}  // namespace radice
