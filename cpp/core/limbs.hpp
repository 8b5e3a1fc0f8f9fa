#pragma once

#include <cstddef>
#include <limits>

// The innermost loops of all exact arithmetic. A number is a list of limbs, the lowest first, and `Wide` holds two
// limbs. A turn of a loop is dear in WebAssembly that the browser has not yet optimized, so each turn takes four limbs.
namespace radice::limbs {

/// Calls `step(at, from)` for `count` limbs of two numbers, side by side.
template <class Limb, class Step>
[[gnu::always_inline]] inline void for_each(Limb* at, const Limb* from, std::size_t count, const Step& step) {
  for (const Limb* end = from + count / 4 * 4; from != end; at += 4, from += 4) {
    step(at[0], from[0]);
    step(at[1], from[1]);
    step(at[2], from[2]);
    step(at[3], from[3]);
  }
  for (const Limb* end = from + count % 4; from != end; ++at, ++from) step(*at, *from);
}

/// sum += a·factor, for `count` limbs. It gives the limb that is carried out of them.
template <class Limb, class Wide>
[[gnu::always_inline]] inline Wide add_multiple(Limb* sum, const Limb* a, std::size_t count, Wide factor) {
  Wide carry = 0;
  for_each(sum, a, count, [&](Limb& own, Limb other) {
    own = static_cast<Limb>(carry += own + other * factor);
    carry >>= std::numeric_limits<Limb>::digits;
  });
  return carry;
}

/// sum −= a·factor, for `count` limbs. It gives the limb that is borrowed from above them.
template <class Limb, class Wide>
[[gnu::always_inline]] inline Wide subtract_multiple(Limb* sum, const Limb* a, std::size_t count, Wide factor) {
  // Taking away is adding to the complement.
  Wide borrow = 0;
  for_each(sum, a, count, [&](Limb& own, Limb other) {
    own = static_cast<Limb>(~(borrow += static_cast<Limb>(~own) + other * factor));
    borrow >>= std::numeric_limits<Limb>::digits;
  });
  return borrow;
}

}  // namespace radice::limbs
