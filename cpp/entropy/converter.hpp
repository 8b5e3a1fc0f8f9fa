#pragma once

#include <optional>

#include "entropy/die.hpp"
#include "entropy/indexes.hpp"
#include "entropy/pool.hpp"

namespace radice {

/// What one attempt to draw did.
struct Attempt {
  /// The pool's range was too small, or `thrifty` held it back. Nothing changed.
  bool waiting = false;
  /// `range mod sides`: values under it are rejected.
  BigInt extra;
  /// Nothing if the draw was rejected.
  std::optional<BigInt> index;
};

/// A pool that takes any dice, one step at a time, and the counts that the thrifty rule needs.
struct Converter {
  void add(const Die& die, const Indexes& faces);
  /// Takes back the last roll, a die of `sides`. Needs that no draw has used it.
  void undo(const BigInt& sides);
  [[nodiscard]] Attempt draw(const Die& die, Method method);
  [[nodiscard]] double efficiency() const { return rolls == 0 ? 0 : bits_drawn / bits_added; }

  Pool pool;
  std::uint64_t rolls = 0;
  std::uint64_t results = 0;
  double bits_added = 0;
  double bits_drawn = 0;
};

}  // namespace radice
