#include "entropy/reward_chain.hpp"

#include <algorithm>

namespace radice {

// States are folded into those that lead to them, last first (Grassmann, Taksar and Heyman's method). Nothing is
// subtracted and nothing is iterated, so cycles and very rare steps do no harm. A state that by then leads only to
// itself stands for a class that the chain never leaves.
double long_run_rate(const std::vector<ChainState>& states, Budget& budget) {
  constexpr double kNever = 1e-200;
  const std::size_t count = states.size();
  const std::size_t reward = count;
  const std::size_t time = count + 1;
  budget.spend(4 * static_cast<double>(count) * static_cast<double>(count));
  std::vector<std::vector<double>> rows(count, std::vector<double>(count + 2));
  for (std::size_t i = 0; i < count; ++i) {
    for (const auto& [target, chance] : states[i].next) rows[i][target] = chance;
    rows[i][reward] = states[i].reward;
    rows[i][time] = states[i].time;
  }

  std::vector<std::size_t> closed;
  std::vector<std::size_t> columns;
  for (std::size_t k = count; k-- > 1;) {
    const std::vector<double>& folded = rows[k];
    double leaving = 0;
    columns = {reward, time};
    for (std::size_t j = 0; j < count; ++j) {
      if (j == k || folded[j] == 0) continue;
      leaving += folded[j];
      columns.push_back(j);
    }
    if (leaving < kNever) {
      closed.push_back(k);
      continue;
    }
    for (std::size_t i = 0; i < k; ++i) {
      if (rows[i][k] == 0) continue;
      budget.spend(static_cast<double>(columns.size()));
      const double visits = rows[i][k] / leaving;
      for (const std::size_t j : columns) rows[i][j] += visits * folded[j];
      rows[i][k] = 0;
    }
  }

  double rate = 0;
  double reached = 0;
  for (const std::size_t k : closed) {
    rate += rows[0][k] * rows[k][reward] / rows[k][time];
    reached += rows[0][k];
  }
  return rate / reached;
}

}  // namespace radice
