// A rule that calls itself is a Markov chain. Its states are the arguments of its calls, and the moves from a state are
// the odds of its body, in which each further call is an outcome. With finitely many states the chain is solved
// exactly. Otherwise it is followed to a depth, as an explosion is.
#include "odds/chains/rules.hpp"

#include <algorithm>

#include "odds/chains/running_total.hpp"
#include "odds/chains/situations.hpp"

namespace radice::exact {

Distribution odds_of_rule(Expression rule, Evaluator& evaluator) {
  const Span place = evaluator.all.head(rule).origin->span;
  const Distribution calls = evaluator.take(evaluator.odds(evaluator.all.parts(rule)[0]));
  const Evaluator::Remembering remembering(evaluator);
  Situations situations(rule, calls, evaluator);
  situations.refuse_trap(place);
  const Distribution start =
      mapped(calls, [&](Expression call) { return situations.state_of(call); }, evaluator.budget);
  const auto is_state = [](Outcome outcome) { return Situations::is_state(outcome); };
  const auto moves_from = [&](Outcome state) { return situations.moves_from(state); };
  const Chain chain{is_state, moves_from};
  const bool is_finite = situations.has_end_of_states();
  evaluator.note_method(is_finite ? "solved chain" : "followed chain");
  if (is_finite) {
    std::optional<Distribution> quick = solved_with_running_total(situations, start, evaluator.budget);
    if (!quick) return solved(chain, start, evaluator.budget);
    evaluator.note_method("running total of a chain");
    return std::move(*quick);
  }
  const Budget::Part part(evaluator.budget, place, true);
  Followed found = followed(chain, start, evaluator.depths.given, evaluator.depths.allowance, evaluator.budget);
  evaluator.depths.deepest = std::max(evaluator.depths.deepest, found.steps);
  return std::move(found.results);
}

}  // namespace radice::exact
