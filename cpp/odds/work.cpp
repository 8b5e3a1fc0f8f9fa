#include "odds/work.hpp"

namespace radice {

Work::Work(double operations)
    : Budget(operations,
             "The exact odds of this formula are too much work. Use fewer or smaller dice, or a lower depth for "
             "explosions.") {}

void Work::require_room(double bytes) const {
  if (!(bytes <= 350e6)) refuse();
}

void Work::table(double entries, double limbs) {
  require_room(entries * (72 + (limbs > 8 ? 4 * limbs : 0)));
  spend(100 + entries * (limbs > 8 ? 60 + limbs : 12));
}

void Work::repeat(std::size_t count, FunctionRef<void(std::size_t)> step) {
  if (loops_++ == 0) {
    done_ = 0;
    start_ = spent() - once_;
  }
  const double outer_share = share_;
  const double outer_done = done_;
  for (std::size_t i = 0; i < count; ++i) {
    share_ = outer_share / static_cast<double>(count);
    step(i);
    // A step may hold several loops, one after another, so only the shares of finished steps are sure.
    done_ = outer_done + outer_share * static_cast<double>(i + 1) / static_cast<double>(count);
    const double so_far = spent() - once_ - start_;
    // Later steps are often cheaper, so they count for a quarter.
    if (so_far > kSecond / 10) require(so_far * (1 - done_) / done_ / 4);
  }
  share_ = outer_share;
  done_ = outer_done;
  --loops_;
}

}  // namespace radice
