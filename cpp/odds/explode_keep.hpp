#pragma once

#include <optional>

#include "odds/pool_plan.hpp"

namespace radice {

/// The sum of the highest `kept` dice, if the source's one step is `!` on its highest face alone. Otherwise nothing.
[[nodiscard]] std::optional<Distribution> explode_then_keep(const Source& source, std::int64_t kept, Span place,
                                                            Work& work);

}  // namespace radice
