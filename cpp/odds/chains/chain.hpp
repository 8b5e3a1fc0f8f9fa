#pragma once

#include <optional>

#include "odds/distribution.hpp"

namespace radice::exact {

/// Where a state leads in one step: to each of `targets`, with the weight that is in the same place in `odds`. States
/// that move alike share their odds.
struct Moves {
  Shared odds;
  std::vector<Outcome> targets;
};

/// An absorbing Markov chain. Each outcome is a state, from which it moves on, or a result, at which it ends.
struct Chain {
  FunctionRef<bool(Outcome)> is_state;
  FunctionRef<Moves(Outcome)> moves_from;
};

/// Where the chain ends, from a start that is spread as `start`. Needs that it can reach only finitely many states, and
/// that from each of them it can end or be unresolved.
[[nodiscard]] Distribution solved(const Chain& chain, const Distribution& start, Budget& budget);

struct Followed {
  /// The rolls that have not ended are unresolved.
  Distribution results;
  std::int64_t steps = 0;
};

/// Where the chain has ended after `most_steps` steps, or else after the fewest that leave a chance of at most
/// `allowance` that it has not.
[[nodiscard]] Followed followed(const Chain& chain, const Distribution& start, std::optional<std::int64_t> most_steps,
                                double allowance, Budget& budget);

}  // namespace radice::exact
