#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "core/limbs.hpp"

// Whole numbers that all have one `width`, as words of 32 bits with the lowest first. A table of them is one flat list,
// and a step needs no sign, no length and no memory, so it is several times as quick as with `BigInt`.
//
// The arithmetic wraps around, as that of `unsigned` does. A result that fits in the width is right, whatever the steps
// on the way to it came to. No weight passes its denominator, so that gives the width.
namespace radice::exact::words {

using Word = std::uint32_t;
using Wide = std::uint64_t;
inline constexpr unsigned kBits = 32;

/// sum += a·factor. The number `a` may have any length.
[[gnu::always_inline]] inline void add_multiple(Word* sum, std::size_t width, std::span<const Word> a, Wide factor) {
  std::size_t place = std::min(a.size(), width);
  for (Wide carry = limbs::add_multiple(sum, a.data(), place, factor); carry != 0 && place < width; carry >>= kBits) {
    carry += sum[place];
    sum[place++] = static_cast<Word>(carry);
  }
}

/// sum −= a·factor.
[[gnu::always_inline]] inline void subtract_multiple(Word* sum, std::size_t width, std::span<const Word> a,
                                                     Wide factor) {
  std::size_t place = std::min(a.size(), width);
  for (Wide borrow = limbs::subtract_multiple(sum, a.data(), place, factor); borrow != 0 && place < width;
       borrow >>= kBits) {
    borrow += ~sum[place];
    sum[place++] = ~static_cast<Word>(borrow);
  }
}

/// sum += a·b. It is quicker if `b` is the shorter.
[[gnu::always_inline]] inline void add_product(Word* sum, std::size_t width, std::span<const Word> a,
                                               std::span<const Word> b) {
  for (std::size_t i = 0; i < std::min(b.size(), width); ++i) add_multiple(sum + i, width - i, a, b[i]);
}

/// The words of a number, without the zeros on top.
[[nodiscard]] inline std::span<const Word> trimmed(std::span<const Word> number) {
  while (number.size() > 1 && number.back() == 0) number = number.first(number.size() - 1);
  return number;
}

}  // namespace radice::exact::words
