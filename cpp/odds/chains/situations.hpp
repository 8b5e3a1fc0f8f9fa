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
class Situations {
 public:
  /// Lists the situations that can be reached from `start`, breadth first, as far as the limits go.
  Situations(Expression rule, const Distribution& start, Evaluator& evaluator);

  [[nodiscard]] bool is_state(Outcome outcome) const { return all_.form(outcome) == Form::call; }
  [[nodiscard]] Moves moves_from(Outcome state);

  /// Whether only finitely many states can be reached.
  [[nodiscard]] bool has_end_of_states();
  /// Fails if the rule can come to situations that it can never leave.
  void refuse_trap(Span place);

 private:
  struct Situation {
    Outcome first_state;
    /// Those of the first state. It is null until they have been found.
    Shared moves;
    bool can_end = false;
  };

  [[nodiscard]] std::uint32_t situation_of(Outcome state);
  void find_moves(Situation& situation);
  [[nodiscard]] Shared odds_of_body(Outcome state);
  [[nodiscard]] bool counts_around(std::uint32_t root, std::vector<std::optional<Outcome>>& reached);

  Expression rule_;
  Evaluator& evaluator_;
  Expressions& all_;
  std::vector<bool> counters_;
  ListTable keys_;
  std::vector<Situation> situations_;
  /// The moves of those that were listed, and the components of that graph.
  Graph graph_;
  std::vector<std::uint32_t> components_;
  bool all_listed_ = false;
  double bytes_ = 0;
  /// Room for the arguments of one call, so that a move need not ask for memory.
  std::vector<Outcome> arguments_;
};

}  // namespace radice::exact
