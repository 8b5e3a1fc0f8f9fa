#include "notation/value_set.hpp"

#include <algorithm>

#include "core/sort.hpp"

namespace radice {

ValueSet::ValueSet(std::vector<Run> runs) {
  const auto order =
      sorted_order(runs.size(), [&](std::size_t a, std::size_t b) { return runs[a].first < runs[b].first; });
  for (const std::size_t i : order) {
    const Run run = runs[i];
    if (run.first > run.last) continue;
    if (runs_.empty() || run.first > runs_.back().last + 1) {
      runs_.push_back(run);
    } else {
      runs_.back().last = std::max(runs_.back().last, run.last);
    }
  }
}

ValueSet::ValueSet(std::int64_t first, std::int64_t last) {
  if (first <= last) runs_.push_back({first, last});
}

ValueSet ValueSet::with(const ValueSet& other) const {
  std::vector<Run> both = runs_;
  for (const Run run : other.runs_) both.push_back(run);
  return ValueSet(std::move(both));
}

ValueSet ValueSet::complement() const {
  ValueSet gaps;
  std::int64_t next = -kFar;
  for (const Run run : runs_) {
    if (next < run.first) gaps.runs_.push_back({next, run.first - 1});
    next = run.last + 1;
  }
  if (next <= kFar) gaps.runs_.push_back({next, kFar});
  return gaps;
}

}  // namespace radice
