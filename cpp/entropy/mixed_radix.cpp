#include "entropy/mixed_radix.hpp"

#include "core/error.hpp"
#include "entropy/die.hpp"

namespace radice {

BigInt range_of(std::span<const BigInt> sizes) {
  double bits = 0;
  for (const BigInt& sides : sizes) bits += sides.log2();
  if (bits > kMaxPoolBits) {
    fail(Code::limit, {"This needs more than ", grouped(kMaxPoolBits), " bits at once. Do it in smaller parts."});
  }
  BigInt range = 1;
  for (const BigInt& sides : sizes) range *= sides;
  return range;
}

Combination combine(std::span<const BigInt> sizes, std::span<const BigInt> indexes) {
  Combination out{.value = 0, .range = range_of(sizes), .weights = std::vector<BigInt>(sizes.size())};
  BigInt weight = 1;
  for (std::size_t i = sizes.size(); i-- > 0;) {
    out.value.add_product(weight, indexes[i]);
    out.weights[i] = weight;
    weight *= sizes[i];
  }
  return out;
}

std::vector<BigInt> split(std::span<const BigInt> sizes, BigInt value) {
  const BigInt range = range_of(sizes);
  if (value.is_negative() || value >= range) {
    fail(Code::invalid, {"These dice stand for 0 to ", brief(range - 1), ". Give a value in that span, or add dice."});
  }
  std::vector<BigInt> indexes(sizes.size());
  for (std::size_t i = sizes.size(); i-- > 0;) {
    BigInt rest = value / sizes[i];
    indexes[i] = value - rest * sizes[i];
    value = std::move(rest);
  }
  return indexes;
}

}  // namespace radice
