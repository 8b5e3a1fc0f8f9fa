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

  /// Pays for a step before it runs. A large one in a loop is refused if its like are still to come.
  void spend(double operations) {
    Budget::spend(operations);
    if (operations > kSecond / 100 && loops_.depth > 0) forecast(loops_.done + loops_.share);
  }

  /// Pays for a table of so many numbers. Refuses one that is too large to hold, with the few copies that a step makes.
  void table(double entries, double limbs);
  void require_room(double bytes) const;

  /// Calls `step(i)` for each i under `count`. The steps so far, in this loop and those around it, forecast the rest,
  /// so that a hopeless loop is refused early.
  void repeat(std::size_t count, FunctionRef<void(std::size_t)> step);
  /// The same in a scattered order, which makes the steps so far a fair sample of the rest, and the forecast closer.
  void repeat_in_any_order(std::size_t count, FunctionRef<void(std::size_t)> step);

  /// Runs work that the loops around it will not repeat, so that they forecast nothing from it while it runs.
  void outside_loops(FunctionRef<void()> job);
  /// Leaves out of the forecast the work since `spent()` was `since`, as it will not be done again.
  void will_not_recur(double since, double once_before) { once_ = once_before + (spent() - since); }
  [[nodiscard]] double once() const { return once_; }

 private:
  struct Loops {
    int depth = 0;
    /// Of the outermost: the share that is done, the share that the innermost step is, and the work before it.
    double done = 0;
    double share = 1;
    double start = 0;
    /// What a step to come is taken to cost, beside the mean so far. Taken in order, later steps are often cheaper.
    double later = 0.25;
  };

  /// Refuses if the rest of the outermost loop will not fit, where the work so far is this share of it.
  void forecast(double done) const;

  Loops loops_;
  double once_ = 0;
};

}  // namespace radice
