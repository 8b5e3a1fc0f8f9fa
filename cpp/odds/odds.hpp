#pragma once

#include "notation/tree.hpp"
#include "odds/distribution.hpp"
#include "odds/settings.hpp"

namespace radice {

struct Odds {
  Distribution distribution;
  /// The most explosions that were followed for any die.
  std::int64_t depth = 0;
};

/// The exact distribution of a formula's total. Fails as a roll would, if any resolved roll would.
[[nodiscard]] Odds odds_of(const Formula& formula, const OddsSettings& settings, Work& work);

}  // namespace radice
