#pragma once

#include <optional>

#include "odds/sums.hpp"

namespace radice {

/// The dice kept, by their ranks from the top: `first` to `last` − 1.
struct Window {
  std::int64_t first = 0;
  std::int64_t last = 0;
};

/// The total worth of the dice in a window, for a pool of a known size. `worth` gives what a kept die of a value adds,
/// which may take further rolls. Needs first < last. Gives nothing if the worths are too far apart for polynomials.
[[nodiscard]] std::optional<Distribution> face_walk(const std::vector<Copies>& pool, Window window,
                                                    FunctionRef<Distribution(Fraction)> worth, Span place, Work& work);

}  // namespace radice
