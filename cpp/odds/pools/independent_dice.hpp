#pragma once

#include "odds/list_table.hpp"
#include "odds/pools/inquiry.hpp"
#include "odds/sums/sums.hpp"

namespace radice::exact {

/// Whether every die adds to the answers by itself.
[[nodiscard]] bool has_independent_dice(const Inquiry& inquiry);

/// The joint odds of several answers. Nothing unless the dice are independent, and the answers are small whole numbers.
/// `outcome_of` gives the outcome for a list of them.
[[nodiscard]] std::optional<Distribution> several_sums(const Inquiry& inquiry, FunctionRef<Outcome(List)> outcome_of,
                                                       Budget& budget);

/// For each source with dice, what one die adds to the answer of the one question. Needs independent dice.
[[nodiscard]] std::vector<Copies> scored_dice(const Inquiry& inquiry, Budget& budget);

}  // namespace radice::exact
