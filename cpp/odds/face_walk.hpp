#pragma once

#include <optional>

#include "odds/route.hpp"

namespace radice {

/// The total worth of the dice in a route's window, for a pool of a known size. `worth` gives what a kept die of a
/// value adds, which may take further rolls. Needs first < last. Gives nothing if the worths are too far apart for
/// polynomials.
[[nodiscard]] std::optional<Distribution> face_walk(const Route& route, FunctionRef<Distribution(Fraction)> worth,
                                                    Span place, Work& work);

}  // namespace radice
