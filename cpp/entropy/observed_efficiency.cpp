#include "entropy/observed_efficiency.hpp"

#include <cmath>
#include <vector>

#include "core/budget.hpp"
#include "core/error.hpp"

namespace radice {
namespace {

constexpr std::uint32_t kStretch = 1000;
constexpr std::uint32_t kWarmUp = 10 * kStretch;

/// A pool that throws for itself.
class Table {
 public:
  Table(const Plan& plan, Sampler& sampler) : plan_(plan), sampler_(sampler) {}

  /// Draws so many results, and gives the rolls that they took.
  double draw(std::uint32_t count) {
    const std::uint64_t before = rolls_;
    const std::uint32_t batch = plan_.method ? plan_.batch : 1;
    for (const std::uint64_t goal = results_ + count; results_ < goal;) {
      while (!may_draw(pool_.range(), plan_.to, patience(plan_.method.value_or(Method::classic), results_, rolls_))) {
        for (std::uint32_t i = 0; i < batch; ++i) pool_.add(plan_.from, sampler_.index(plan_.from.to_u64()));
        rolls_ += batch;
      }
      if (pool_.draw(plan_.to)) ++results_;
      if (!plan_.method) pool_ = {};
    }
    return static_cast<double>(rolls_ - before);
  }

  /// The rolls that the pool is worth.
  [[nodiscard]] double unspent() const { return pool_.range().log2() / plan_.from.log2(); }

 private:
  const Plan& plan_;
  Sampler& sampler_;
  Pool pool_;
  std::uint64_t rolls_ = 0;
  std::uint64_t results_ = 0;
};

void check_cost(const Plan& plan, std::uint32_t trials) {
  if (plan.from.bits() > 53) fail(Code::limit, {"Only dice of under 2^53 sides can be observed. Leave out trials."});
  const double results = plan.count > 0 ? 1.0 * plan.count * trials : kWarmUp + 1.0 * kStretch * trials;
  const double rolls = 2 * results * (1 + plan.to.log2() / plan.from.log2()) + 1.0 * trials * plan.batch;
  const double limbs = plan.to.limbs() + plan.batch * plan.from.log2() / 32;
  Budget(10 * Budget::kSecond, "These trials would take too long. Use fewer, or a smaller count or batch.")
      .require(rolls * (40 + 2 * limbs) + results * (200 + 10 * limbs * limbs));
}

}  // namespace

Efficiency observe_efficiency(const Plan& plan, std::uint32_t trials, Sampler& sampler) {
  check_cost(plan, trials);
  Table lasting(plan, sampler);
  if (plan.count == 0) lasting.draw(kWarmUp);
  double mean = 0;
  double squares = 0;
  for (std::uint32_t trial = 1; trial <= trials; ++trial) {
    double rolls = lasting.unspent();
    rolls += plan.count > 0 ? Table(plan, sampler).draw(plan.count) : lasting.draw(kStretch);
    rolls -= lasting.unspent();
    const double step = rolls - mean;
    mean += step / trial;
    squares += step * (rolls - mean);
  }
  Efficiency out = efficiency_at(plan, (plan.count > 0 ? plan.count : kStretch) / mean);
  out.standard_error = out.efficiency * std::sqrt(squares / (trials - 1) / trials) / mean;
  return out;
}

}  // namespace radice
