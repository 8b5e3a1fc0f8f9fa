#pragma once

#include <functional>
#include <optional>

#include "odds/pools/pool_source.hpp"

namespace radice::exact {

/// A pool that is made from rolled dice with no further rolling. It has the dice of its source, if it has one, and of
/// its inputs, which are earlier views. From those it takes the dice that pass, or that the cut leaves, or else all.
struct View {
  std::optional<std::size_t> source;
  std::vector<std::size_t> inputs;
  std::function<bool(Outcome)> passes;
  std::optional<Cut> cut;
};

/// What an entry adds to a total. Where it is empty, an entry adds its own value.
using Score = std::function<Outcome(Outcome)>;

/// The sum of a score for each die of a view: a total, or a count.
struct Asked {
  std::size_t view = 0;
  Score score;
};

/// Totals and counts of one roll of some independent sources. `p = 5d6; p kh2 + count(p=1)` has one source, two views
/// and two questions.
struct Inquiry {
  /// For each view, how many of its dice are copies of one die of `source` that has this value, if nothing were cut.
  [[nodiscard]] std::vector<std::int64_t> copies_in_views(std::size_t source, Outcome value) const;
  [[nodiscard]] bool has_cuts() const;

  std::vector<PoolSource> sources;
  std::vector<View> views;
  std::vector<Asked> asked;
  Span place;
};

}  // namespace radice::exact
