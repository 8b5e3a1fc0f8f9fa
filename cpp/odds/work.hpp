#pragma once

#include <cstddef>

#include "core/budget.hpp"
#include "core/function_ref.hpp"

namespace radice {

/// The budget of one odds call, and what its steps cost. Sizes of numbers are in 32-bit limbs.
class Work : public Budget {
 public:
  explicit Work(double operations = 12 * kSecond);

  /// The cost of `count` multiplications of numbers of these sizes, each added to a sum.
  [[nodiscard]] static double products(double count, double limbs, double other_limbs = 1) {
    return count * (14 + 0.9 * limbs * other_limbs);
  }

  /// Pays for a table of so many numbers. Refuses one that is too large to hold, with the few copies that a step makes.
  void table(double entries, double limbs);
  void require_room(double bytes) const;

  /// Calls `step(i)` for each i under `count`. The steps so far, in this loop and those around it, forecast the rest,
  /// so that a hopeless loop is refused early.
  void repeat(std::size_t count, FunctionRef<void(std::size_t)> step);

  /// Leaves out of the forecast the work since `spent()` was `since`, as it will not be done again.
  void will_not_recur(double since, double once_before) { once_ = once_before + (spent() - since); }
  [[nodiscard]] double once() const { return once_; }

 private:
  /// Of the outermost loop: the share that is done, the share that the innermost step is, and the work before it.
  double done_ = 0;
  double share_ = 1;
  double start_ = 0;
  double once_ = 0;
  int loops_ = 0;
};

}  // namespace radice
