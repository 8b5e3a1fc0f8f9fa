// Compiled for speed, as every state of a rule gets its moves here.
#include "odds/chains/situations.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/error.hpp"
#include "odds/chains/counters.hpp"
#include "odds/expressions/calls.hpp"

namespace radice::exact {
namespace {

/// Listing also stops after this much work, so that it leaves enough for the rest.
constexpr double kMostWorkToList = 2 * Budget::kSecond;

/// An argument that keeps doubling would pass the limit on values long before the limit on situations.
bool is_runaway(Expression argument) {
  constexpr std::int64_t kLarge = std::int64_t{1} << 44;
  return argument.is_number() &&
         std::max(std::abs(argument.number().numerator), argument.number().denominator) > kLarge;
}

}  // namespace

Situations::Situations(Expression rule, const Distribution& start, Evaluator& evaluator)
    : rule_(rule),
      evaluator_(evaluator),
      all_(evaluator.all),
      counters_(counters_of(rule, all_)),
      keys_(evaluator.budget) {
  const double work_limit = evaluator.budget.spent() + kMostWorkToList;
  for (const Outcome state : start.outcomes) static_cast<void>(situation_of(state));
  for (std::size_t moves = 0; graph_.size() < situations_.size(); moves += graph_.back().size()) {
    Situation& next = situations_[graph_.size()];
    if (situations_.size() > kMaxSituations || moves > kMaxSituationMoves || evaluator.budget.spent() > work_limit ||
        std::ranges::any_of(all_.parts(next.first_state), is_runaway)) {
      break;
    }
    find_moves(next);
    const Shared found = next.moves;
    graph_.emplace_back();
    for (const Outcome target : found->outcomes) {
      if (is_state(target)) graph_.back().push_back(situation_of(target));
    }
  }
  all_listed_ = graph_.size() == situations_.size();
  graph_.resize(situations_.size());
  components_ = components_of(graph_);
}

std::uint32_t Situations::situation_of(Outcome state) {
  arguments_.assign(all_.parts(state).begin(), all_.parts(state).end());
  for (std::size_t i = 0; i < counters_.size(); ++i) arguments_[i] = counters_[i] ? 0 : arguments_[i];
  const std::uint32_t index = keys_.symbol_of(arguments_).index();
  if (index == situations_.size()) situations_.push_back({.first_state = state});
  return index;
}

Shared Situations::odds_of_body(Outcome state) {
  return evaluator_.odds_once(body_at(all_, evaluator_.substitution, rule_, state));
}

void Situations::find_moves(Situation& situation) {
  situation.moves = odds_of_body(situation.first_state);
  situation.can_end = !std::ranges::all_of(situation.moves->outcomes, [&](Outcome target) { return is_state(target); });
  evaluator_.budget.require_room(bytes_ += cost::table_bytes(situation.moves->length() + 3, situation.moves->limbs()));
}

Moves Situations::moves_from(Outcome state) {
  evaluator_.budget.spend(cost::kEvaluation);
  Situation& situation = situations_[situation_of(state)];
  if (!situation.moves) find_moves(situation);
  Moves moves{situation.moves, situation.moves->outcomes};
  if (state == situation.first_state) return moves;
  const List own = all_.parts(state);
  const List first = all_.parts(situation.first_state);
  bool only_shifts = !situation.can_end;
  for (std::size_t i = 0; i < own.size(); ++i)
    only_shifts = only_shifts && (own[i] == first[i] || (own[i].is_whole() && first[i].is_whole()));
  if (!only_shifts) {
    // A result depends on the counters in its own way.
    moves.odds = odds_of_body(state);
    moves.targets = moves.odds->outcomes;
    return moves;
  }
  const Span place = all_.head(rule_).origin->span;
  for (Outcome& target : moves.targets) {
    arguments_.assign(all_.parts(target).begin(), all_.parts(target).end());
    for (std::size_t i = 0; i < own.size(); ++i) {
      if (own[i] != first[i])
        arguments_[i] = add(arguments_[i].number(), Fraction::whole(own[i].whole() - first[i].whole(), place), place);
    }
    target = all_.make({Form::call}, arguments_);
  }
  return moves;
}

/// Whether two ways from `root` within its component come to one situation with different counters. Both can go on
/// back to the root, so one of them changes the counters each time round. `reached` gets a state for each situation.
bool Situations::counts_around(std::uint32_t root, std::vector<std::optional<Outcome>>& reached) {
  std::vector<Outcome> pending{situations_[root].first_state};
  reached[root] = pending[0];
  for (std::size_t i = 0; i < pending.size(); ++i) {
    for (const Outcome target : moves_from(pending[i]).targets) {
      if (!is_state(target)) continue;
      const std::uint32_t next = situation_of(target);
      if (components_[next] != components_[root]) continue;
      if (!reached[next]) pending.push_back(reached[next].emplace(target));
      if (reached[next] != target) return true;
    }
  }
  return false;
}

bool Situations::has_end_of_states() {
  if (!all_listed_ || std::ranges::count(counters_, true) == 0) return all_listed_;
  std::vector<std::optional<Outcome>> reached(situations_.size());
  for (std::uint32_t root = 0; root < situations_.size(); ++root) {
    if (!reached[root] && counts_around(root, reached)) return false;
  }
  return true;
}

void Situations::refuse_trap(Span place) {
  // For each component, whether a roll may leave it, and whether a roll in it may be unresolved.
  std::vector<bool> has_exit(graph_.size());
  std::vector<bool> leaks(graph_.size());
  for (std::size_t i = 0; i < graph_.size(); ++i) {
    const std::uint32_t own = components_[i];
    const Situation& situation = situations_[i];
    const auto leaves = [&](std::uint32_t next) { return components_[next] != own; };
    if (!situation.moves || situation.can_end || std::ranges::any_of(graph_[i], leaves)) has_exit[own] = true;
    if (situation.moves && !situation.moves->unresolved().is_zero()) leaks[own] = true;
  }
  for (const std::uint32_t component : components_) {
    if (has_exit[component]) continue;
    if (!leaks[component]) {
      fail(Code::endless, place,
           {"This rule can come to arguments from which it calls itself for ever. Give it a way to end."});
    }
    evaluator_.perhaps_endless = place;
  }
}

}  // namespace radice::exact
