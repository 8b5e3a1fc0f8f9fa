#pragma once

#include <cstddef>
#include <vector>

#include "core/function_ref.hpp"

namespace radice {

/// Sorts a list of `count` items without moving them, and gives their indexes in sorted order. `before(a, b)` says
/// whether item a belongs before item b, and equal items keep their order. For the items 30, 10, 20 it gives 1, 2, 0.
///
/// Sort through here where you can, as each type that std::sort is used with adds kilobytes to the engine. A plain
/// list of `std::uint32_t` is one that it already has.
[[nodiscard]] std::vector<std::size_t> sorted_order(std::size_t count,
                                                    FunctionRef<bool(std::size_t, std::size_t)> before);

}  // namespace radice
