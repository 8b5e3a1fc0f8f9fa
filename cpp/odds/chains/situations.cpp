#include "odds/chains/situations.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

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
      keys_(evaluator.budget),
      counter_lists_(evaluator.budget) {
  const double work_limit = evaluator.budget.spent() + kMostWorkToList;
  for (const Expression call : start.outcomes) static_cast<void>(state_of(call));
  for (std::size_t moves = 0; graph_.size() < situations_.size(); moves += graph_.back().size()) {
    const std::size_t next = graph_.size();
    if (situations_.size() > kMaxSituations || moves > kMaxSituationMoves || evaluator.budget.spent() > work_limit ||
        std::ranges::any_of(all_.parts(call_of(situations_[next].first_state)), is_runaway)) {
      break;
    }
    find_moves(next);
    graph_.emplace_back();
    for (const Outcome target : situations_[next].moves.targets) {
      if (is_state(target)) graph_.back().push_back(target.index());
    }
  }
  all_listed_ = graph_.size() == situations_.size();
  graph_.resize(situations_.size());
  components_ = components_of(graph_);
}

Outcome Situations::state_of(Expression call) {
  if (all_.form(call) != Form::call) return call;
  arguments_.assign(all_.parts(call).begin(), all_.parts(call).end());
  counted_.clear();
  for (std::size_t i = 0; i < counters_.size(); ++i) {
    if (counters_[i]) counted_.push_back(std::exchange(arguments_[i], 0));
  }
  const Outcome state =
      Outcome::paired(keys_.symbol_of(arguments_).index(), counter_lists_.symbol_of(counted_).index());
  if (state.index() == situations_.size()) situations_.push_back({.first_state = state});
  return state;
}

std::optional<std::int64_t> Situations::only_counter(Outcome state) const {
  const List counters = counters_at(state);
  const bool suits =
      counters.size() == 1 && counters[0].is_whole() && std::abs(counters[0].whole()) < std::int64_t{1} << 32;
  return suits ? std::optional(counters[0].whole()) : std::nullopt;
}

Expression Situations::call_of(Outcome state) {
  const List key = keys_[Outcome::symbol(state.index())];
  arguments_.assign(key.begin(), key.end());
  for (std::size_t i = 0, counter = 0; i < counters_.size(); ++i) {
    if (counters_[i]) arguments_[i] = counters_at(state)[counter++];
  }
  return all_.make({Form::call}, arguments_);
}

Moves Situations::moves_of_body(Outcome state) {
  Moves moves{.odds = evaluator_.odds_once(body_at(all_, evaluator_.substitution, rule_, call_of(state)))};
  moves.targets = moves.odds->outcomes;
  for (Outcome& target : moves.targets) target = state_of(target);
  return moves;
}

void Situations::find_moves(std::size_t situation) {
  Moves moves = moves_of_body(situations_[situation].first_state);
  evaluator_.budget.require_room(bytes_ += cost::table_bytes(1.3 * moves.odds->length() + 3, moves.odds->limbs()));
  situations_[situation].can_end = !std::ranges::all_of(moves.targets, is_state);
  situations_[situation].moves = std::move(moves);
}

Moves Situations::moves_from(Outcome state) {
  if (!situations_[state.index()].moves.odds) find_moves(state.index());
  const Situation& situation = situations_[state.index()];
  evaluator_.budget.spend(cost::kEvaluation + cost::kItem * situation.moves.odds->length());
  if (state == situation.first_state) return situation.moves;
  const List own = counters_at(state);
  const List first = counters_at(situation.first_state);
  // A result depends on the counters in its own way.
  bool only_shifts = !situation.can_end;
  for (std::size_t i = 0; i < own.size(); ++i)
    only_shifts = only_shifts && (own[i] == first[i] || (own[i].is_whole() && first[i].is_whole()));
  if (!only_shifts) return moves_of_body(state);
  const Span place = all_.head(rule_).origin->span;
  Moves moves = situation.moves;
  // Most moves change the counters as the one before does.
  std::optional<std::uint32_t> unshifted;
  std::uint32_t shifted = 0;
  for (Outcome& target : moves.targets) {
    if (std::exchange(unshifted, target.second()) != target.second()) {
      counted_.assign(counters_at(target).begin(), counters_at(target).end());
      for (std::size_t i = 0; i < own.size(); ++i) {
        if (own[i] != first[i])
          counted_[i] = add(counted_[i].number(), Fraction::whole(own[i].whole() - first[i].whole(), place), place);
      }
      shifted = counter_lists_.symbol_of(counted_).index();
    }
    target = Outcome::paired(target.index(), shifted);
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
      const std::uint32_t next = target.index();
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
    if (!situation.moves.odds || situation.can_end || std::ranges::any_of(graph_[i], leaves)) has_exit[own] = true;
    if (situation.moves.odds && !situation.moves.odds->unresolved().is_zero()) leaks[own] = true;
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
