#pragma once

#include <optional>

#include "odds/pool_plan.hpp"
#include "odds/route.hpp"

namespace radice {

/// Whether the source's one step is `!` on its highest face alone, and its sums are far from the limit on values.
[[nodiscard]] bool explodes_on_top(const Source& source);

/// The total score of the dice kept from such a source. `kept_of` gives the ranks kept from a pool of so many dice.
/// `score_of` gives the total score of those ranks for dice that do not explode; where it gives nothing, so does this.
[[nodiscard]] std::optional<Distribution> explode_then_keep(
    const Source& source, FunctionRef<Window(std::int64_t)> kept_of,
    FunctionRef<std::optional<Distribution>(const Copies&, Window)> score_of, Score score, Span place, Work& work);

}  // namespace radice
