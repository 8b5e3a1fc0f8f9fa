#pragma once

#include <cstddef>
#include <map>
#include <vector>

#include "core/budget.hpp"

namespace radice {

/// A state of a Markov chain: where it leads, and the mean reward and time of the step.
struct ChainState {
  std::map<std::size_t, double> next;
  double reward = 0;
  double time = 0;
};

/// The reward per unit of time, in the long run, from state 0. No state may lead back to state 0.
[[nodiscard]] double long_run_rate(const std::vector<ChainState>& states, Budget& budget);

}  // namespace radice
