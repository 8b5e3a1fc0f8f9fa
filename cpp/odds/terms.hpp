#pragma once

#include <memory>
#include <optional>

#include "odds/pool_plan.hpp"
#include "odds/settings.hpp"
#include "odds/sums.hpp"

namespace radice {

using Shared = std::shared_ptr<const Distribution>;

/// The odds of dice terms and groups. It settles their computed numbers and their depths, and leaves the rest to pools.
class Terms {
 public:
  using Evaluate = FunctionRef<Shared(const Node&)>;

  Terms(const Formula& formula, const OddsSettings& settings, Work& work);

  [[nodiscard]] Distribution odds(const Node& node, Evaluate evaluate);

  /// A term with nothing computed and no keep or drop, as its dice. A sum adds those up all at once.
  [[nodiscard]] std::optional<Copies> as_dice(const Node& node);

  /// The most explosions that were followed for any die.
  std::int64_t deepest = 0;

 private:
  /// The value that a computed number has for now.
  using Known = FunctionRef<Fraction(const Node&)>;

  [[nodiscard]] Source source_of(const Node& term, Known known);
  [[nodiscard]] PoolPlan plan_of(const Node& node, const std::vector<Shared>& entries, Known known);
  void set_depths(Source& source);

  const OddsSettings& settings_;
  Work& work_;
  /// The chance that each explosion of the formula may leave unresolved.
  double allowance_ = 0;
};

}  // namespace radice
