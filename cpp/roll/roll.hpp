#pragma once

#include <cstdint>
#include <vector>

#include "core/fraction.hpp"

namespace radice {

struct RolledDie {
  [[nodiscard]] bool kept() const { return !dropped && !rerolled && !compounded; }

  std::int64_t face = 0;
  std::int64_t value = 0;
  bool dropped = false;
  /// The next die took its place.
  bool rerolled = false;
  /// It made the next die.
  bool exploded = false;
  /// It was added to the die that exploded before it.
  bool compounded = false;
  /// What it adds to a count.
  std::int8_t counted = 0;
};

struct RolledTerm {
  /// 0 for a term in a branch that was not taken.
  std::int64_t sides = 0;
  std::vector<RolledDie> dice;
};

/// What one node of the tree came to. `dropped` and `counted` are for the entries of a group.
struct RolledNode {
  Fraction value;
  bool reached = false;
  bool dropped = false;
  std::int8_t counted = 0;
};

/// One roll of a formula, by the numbers of its terms and nodes.
struct Roll {
  Fraction total;
  std::vector<RolledTerm> terms;
  std::vector<RolledNode> nodes;
};

}  // namespace radice
