#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "entropy/die.hpp"
#include "entropy/indexes.hpp"

namespace radice {

/// One job known in advance: an index that is uniform in [0, outcomes). More rolls never change it.
struct Draw {
  /// Nothing if the rolls ran out.
  std::optional<BigInt> index;
  std::size_t rolls_used = 0;
  /// If they ran out: no fewer than this can finish the job.
  std::uint64_t at_least = 0;
};

/// By `classic`, once, which takes the fewest rolls that any method can.
[[nodiscard]] Draw draw_from_fair(const BigInt& outcomes, const Die& die, const Indexes& rolls);

/// Exactly uniform however the die is loaded, if its throws are independent.
[[nodiscard]] Draw draw_from_loaded(const BigInt& outcomes, const Die& die, const Indexes& rolls);

}  // namespace radice
