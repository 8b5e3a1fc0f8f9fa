#include "odds/work.hpp"

#include <cstdint>
#include <numeric>
#include <utility>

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

void Work::forecast(double done) const {
  const double so_far = spent() - once_ - loops_.start;
  if (so_far > kSecond / 3) require(so_far * (1 - done) / done * loops_.later);
}

void Work::repeat(std::size_t count, FunctionRef<void(std::size_t)> step) {
  if (loops_.depth++ == 0) {
    loops_.done = 0;
    loops_.start = spent() - once_;
  }
  const double outer_share = loops_.share;
  const double outer_done = loops_.done;
  for (std::size_t i = 0; i < count; ++i) {
    loops_.share = outer_share / static_cast<double>(count);
    step(i);
    // A step may hold several loops, one after another, so only the shares of finished steps are sure.
    loops_.done = outer_done + outer_share * static_cast<double>(i + 1) / static_cast<double>(count);
    forecast(loops_.done);
  }
  loops_.share = outer_share;
  loops_.done = outer_done;
  --loops_.depth;
}

void Work::repeat_in_any_order(std::size_t count, FunctionRef<void(std::size_t)> step) {
  // Strides of the golden section spread most evenly.
  std::uint64_t stride = 1 + std::uint64_t{count} * 618 / 1000;
  while (std::gcd(stride, count) > 1) ++stride;
  const double outer_later = loops_.later;
  if (loops_.depth == 0) loops_.later = 0.5;
  repeat(count, [&](std::size_t i) { step(static_cast<std::size_t>(stride * (i + 1) % count)); });
  loops_.later = outer_later;
}

void Work::outside_loops(FunctionRef<void()> job) {
  const Loops around = std::exchange(loops_, {});
  job();
  loops_ = around;
}

}  // namespace radice
