#pragma once

#include <span>

#include "entropy/sampler.hpp"
#include "notation/tree.hpp"

namespace radice {

/// Fills `totals` with the totals of successive rolls.
void sample(const Formula& formula, Sampler& sampler, std::span<double> totals);

/// The same by the roller alone, which the fast path for sums of plain and kept dice is tested against.
void sample_plainly(const Formula& formula, Sampler& sampler, std::span<double> totals);

}  // namespace radice
