#pragma once

#include <cstdint>
#include <vector>

#include "core/big_int.hpp"

namespace radice {

/// Picking `count` of `items` in order, as one index.
class Picks {
 public:
  /// With `again`, an item may come more than once, as in a passphrase. Otherwise needs count ≤ items.
  Picks(std::uint32_t items, std::uint32_t count, bool again);

  [[nodiscard]] const BigInt& outcomes() const { return outcomes_; }

  /// The places of the items picked. Without `again` this is the Lehmer code: dice of n, n − 1, … sides each pick from
  /// the items left.
  [[nodiscard]] std::vector<std::uint32_t> places(const BigInt& index) const;

 private:
  std::vector<BigInt> sizes_;
  BigInt outcomes_;
  bool again_;
};

}  // namespace radice
