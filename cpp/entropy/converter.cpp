#include "entropy/converter.hpp"

#include "core/error.hpp"

namespace radice {

void Converter::add(const Die& die, const Indexes& faces) {
  const double bits = static_cast<double>(faces.size()) * die.sides.log2();
  if (pool.range().log2() + bits > kMaxPoolBits) {
    fail(Code::limit, {"The pool holds at most ", grouped(kMaxPoolBits), " bits. Draw some results first."});
  }
  add_rolls(pool, die.sides, faces, 0, faces.size());
  rolls += faces.size();
  bits_added += bits;
}

void Converter::undo(const BigInt& sides) {
  pool = {pool.value() / sides, pool.range() / sides};
  --rolls;
  bits_added = rolls == 0 ? 0 : bits_added - sides.log2();
}

Attempt Converter::draw(const Die& die, Method method) {
  Attempt attempt{.waiting = !may_draw(pool.range(), die.sides, patience(method, results, rolls)),
                  .extra = pool.range() % die.sides,
                  .index = {}};
  if (!attempt.waiting) attempt.index = pool.draw(die.sides);
  if (attempt.index) {
    ++results;
    bits_drawn += die.sides.log2();
  }
  return attempt;
}

}  // namespace radice
