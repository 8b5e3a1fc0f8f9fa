#pragma once

#include <optional>

#include "odds/pool_plan.hpp"

namespace radice {

/// The first `amount` dice from one end of a pool, which are either all that is kept or all that is dropped.
struct Cut {
  bool from_top = true;
  bool keeps = true;
  std::int64_t amount = 1;
};

/// The total score of the dice that one cut leaves. The sources may differ, and may explode, but may not keep or drop.
/// Needs an amount over 0. Gives nothing if the scores are too far apart for polynomials.
[[nodiscard]] std::optional<Distribution> ranked_cut(const std::vector<Source>& sources, Cut cut, Score score,
                                                     Span place, Work& work);

}  // namespace radice
