#include <algorithm>

#include "core/budget.hpp"
#include "draws/draw.hpp"
#include "entropy/pool.hpp"

namespace radice {
namespace {

/// The fewest rolls that take a range up to `outcomes`.
std::uint64_t rolls_to_reach(const BigInt& outcomes, const BigInt& range, const BigInt& sides) {
  // Logarithms come to within one of it, from below.
  auto rolls = static_cast<std::uint64_t>(std::max((outcomes.log2() - range.log2()) / sides.log2() - 1e-6, 0.0));
  for (BigInt reached = range * power(sides, rolls); reached < outcomes; reached *= sides) ++rolls;
  return rolls;
}

}  // namespace

Draw draw_from_fair(const BigInt& outcomes, const Die& die, const Indexes& rolls) {
  Budget budget(Budget::kSecond / 2,
                "Draws are rejected so often that these rolls can't be random. Throw the dice afresh.");
  Pool pool;
  Draw out;
  while (true) {
    const std::uint64_t needed = rolls_to_reach(outcomes, pool.range(), die.sides);
    if (needed > rolls.size() - out.rolls_used) {
      return {.rolls_used = rolls.size(), .at_least = needed - (rolls.size() - out.rolls_used)};
    }
    add_rolls(pool, die.sides, rolls, out.rolls_used, static_cast<std::size_t>(needed));
    out.rolls_used += static_cast<std::size_t>(needed);
    out.index = pool.draw(outcomes);
    if (out.index) return out;
    budget.spend(1000 + 20 * outcomes.limbs() * die.sides.limbs());
  }
}

}  // namespace radice
