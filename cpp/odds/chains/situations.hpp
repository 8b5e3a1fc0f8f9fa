#pragma once

#include "odds/chains/chain.hpp"
#include "odds/chains/components.hpp"
#include "odds/evaluator.hpp"

namespace radice::exact {

/// A rule with more situations than this, or more moves between them, is taken to have no end of them.
inline constexpr std::size_t kMaxSituations = 50'000;
inline constexpr std::size_t kMaxSituationMoves = 1'000'000;

/// The states of a rule that calls itself are the arguments of its calls. A situation is a state without its counters.
/// All the states in one situation move alike, so the rule's body is worked out for only the first of them.
///
/// A state is a `paired` symbol: the number of its situation, and that of the list of its counters.
class Situations {
 public:
  /// Lists the situations that can be reached from `start`, breadth first, as far as the limits go.
  Situations(Expression rule, const Distribution& start, Evaluator& evaluator);

  /// The state for a call. Any other expression is a result, and stays as it is.
  [[nodiscard]] Outcome state_of(Expression call);
  [[nodiscard]] static bool is_state(Outcome outcome) { return outcome.is_paired(); }
  [[nodiscard]] Moves moves_from(Outcome state);

  [[nodiscard]] std::size_t size() const { return situations_.size(); }
  /// The situations, each before all that it leads to, unless those lead back to it.
  [[nodiscard]] std::vector<std::uint32_t> in_order() const { return in_order_of(components_); }
  [[nodiscard]] Outcome first_state(std::uint32_t situation) const { return situations_[situation].first_state; }
  /// A state's counter, if it has just one, and that is whole and far from the limit on values.
  [[nodiscard]] std::optional<std::int64_t> only_counter(Outcome state) const;
  [[nodiscard]] Outcome with_counter(std::uint32_t situation, Outcome counter) {
    return Outcome::paired(situation, counter_lists_.symbol_of({&counter, 1}).index());
  }

  /// Whether only finitely many states can be reached.
  [[nodiscard]] bool has_end_of_states();
  /// Fails if the rule can come to situations that it can never leave.
  void refuse_trap(Span place);

 private:
  struct Situation {
    Outcome first_state;
    /// Those of the first state. Their odds are null until they have been found.
    Moves moves;
    bool can_end = false;
  };

  [[nodiscard]] List counters_at(Outcome state) const { return counter_lists_[Outcome::symbol(state.second())]; }
  [[nodiscard]] Expression call_of(Outcome state);
  [[nodiscard]] Moves moves_of_body(Outcome state);
  void find_moves(std::size_t situation);
  [[nodiscard]] bool counts_around(std::uint32_t root, std::vector<std::optional<Outcome>>& reached);

  Expression rule_;
  Evaluator& evaluator_;
  Expressions& all_;
  std::vector<bool> counters_;
  /// The arguments of each situation, with 0 for a counter, and the values that the counters have had together.
  ListTable keys_;
  ListTable counter_lists_;
  std::vector<Situation> situations_;
  /// The moves of those that were listed, and the components of that graph.
  Graph graph_;
  std::vector<std::uint32_t> components_;
  bool all_listed_ = false;
  double bytes_ = 0;
  /// Room for the arguments and the counters of one call, so that a move need not ask for memory.
  std::vector<Outcome> arguments_;
  std::vector<Outcome> counted_;
};

}  // namespace radice::exact
