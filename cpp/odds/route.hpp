#pragma once

#include <cstdint>
#include <vector>

#include "odds/sums.hpp"

namespace radice {

/// The dice kept, by their ranks from one end: `first` to `last` − 1.
struct Window {
  friend bool operator==(Window, Window) = default;

  std::int64_t first = 0;
  std::int64_t last = 0;
};

/// Kinds of die whose values and weights are the last of the leader's, in the order of a walk. Below 9, a d12 that has
/// not been placed is no different from a d8, so the walk need not count them apart.
struct Family {
  [[nodiscard]] const Distribution& leader() const { return kinds.front()->each; }

  /// Those with the most values first.
  std::vector<const Copies*> kinds;
  std::int64_t dice = 0;
};

/// How a walk goes through the values of a pool, which must outlive it.
struct Route {
  bool from_top = true;
  /// Counted from the end where the walk starts.
  Window window;
  std::vector<Family> families;

  /// How many numbers of dice placed the walk holds for a family. One that fills the window is finished, and not held.
  [[nodiscard]] std::int64_t radix(const Family& family) const;
  [[nodiscard]] double states() const;
};

/// From whichever end has fewer states. `window` is counted from the top. Needs that every kind has a value.
[[nodiscard]] Route shortest_route(const std::vector<Copies>& pool, Window window, Work& work);

}  // namespace radice
