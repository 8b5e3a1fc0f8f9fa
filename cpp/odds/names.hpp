#pragma once

#include <cstdint>
#include <vector>

#include "core/function_ref.hpp"
#include "notation/tree.hpp"

namespace radice {

/// A name is one roll, so the odds go through its values one at a time. This finds the smallest part of the formula
/// that must be worked out for each: the lowest node above all of the name's uses.
///
/// Gives, for each node's id, the names to fix there, outermost first. `stands_alone(name)` tells that a definition
/// uses no name and always resolves. Any other must count in every roll, so it is fixed outside of any `if`.
[[nodiscard]] std::vector<std::vector<std::uint32_t>> place_names(const Formula& formula,
                                                                  FunctionRef<bool(std::uint32_t)> stands_alone);

[[nodiscard]] bool uses_names(const Node& node);

}  // namespace radice
