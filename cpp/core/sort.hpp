#pragma once

#include <cstddef>
#include <vector>

#include "core/function_ref.hpp"

namespace radice {

/// The places 0 to count − 1 in the order that `before` gives, equal ones as they came. Every sort in the engine goes
/// through here, as each use of std::sort would add kilobytes to it.
[[nodiscard]] std::vector<std::size_t> sorted_order(std::size_t count,
                                                    FunctionRef<bool(std::size_t, std::size_t)> before);

}  // namespace radice
