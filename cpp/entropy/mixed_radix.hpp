#pragma once

#include <span>
#include <vector>

#include "core/big_int.hpp"

namespace radice {

/// Several dice as one number, the first die most significant.
struct Combination {
  BigInt value;
  BigInt range;
  /// What one step of each die adds to the value.
  std::vector<BigInt> weights;
};

/// The number of ways that dice of these sizes can fall. Fails with `limit` past a pool's size.
[[nodiscard]] BigInt range_of(std::span<const BigInt> sizes);

[[nodiscard]] Combination combine(std::span<const BigInt> sizes, std::span<const BigInt> indexes);

/// The index of each die. Fails with `invalid` unless 0 <= value < range_of(sizes).
[[nodiscard]] std::vector<BigInt> split(std::span<const BigInt> sizes, BigInt value);

}  // namespace radice
