// Compiled for top speed, as the walk comes here for every move.
#include "odds/walk/partial_substitution.hpp"

#include <algorithm>
#include <array>

#include "odds/expressions/calls.hpp"

namespace radice::exact {

void PartialSubstitution::come_to(Expression face, End end, std::span<const NameId> pools,
                                  std::span<const Range> ahead) {
  face_ = face;
  ahead_ = ahead;
  folder_.walk_end = end;
  folder_.pools = pools;
  for (std::size_t i = 0; i < pools.size(); ++i) folder_.ranges.set(pools[i], ahead[i]);
  folder_.ranges.forget();
  alike_.come_to(face, pools);
  places_.clear();
  results_.clear();
}

void PartialSubstitution::finish() {
  for (const NameId pool : folder_.pools) folder_.ranges.set(pool, std::nullopt);
  // The next walk may end before it comes to a face, and these names are gone by then.
  folder_.pools = {};
  alike_.finish();
}

Expression PartialSubstitution::after(const Shown& shown, Expression expression, bool may_come_again) {
  shown_ = &shown;
  folder_.sizes = shown.left;
  folder_.has_read_sizes = false;
  return may_come_again ? rebuilt(expression) : rebuilt_afresh(expression);
}

Expression PartialSubstitution::fold(const Head& head, std::span<Expression> parts) {
  return folder_.fold(head, parts);
}

std::optional<bool> PartialSubstitution::truth(Expression test) { return folder_.truth(test); }

/// A name with a range is put where it is read, so that the range can decide things there. But a body that rolls dice
/// and reads no pool is better left alone, as it then need not be visited until the value is known.
bool PartialSubstitution::can_be_copied(Expression value, Expression body) {
  constexpr std::size_t kTallest = 64;
  return Substitution::can_be_copied(value, body) ||
         (all_.height(value) < kTallest && (!all_.is_random(body) || all_.reads_held_pool(body)) &&
          folder_.ranges.of(value));
}

std::uint32_t PartialSubstitution::place_of_result(std::uint64_t key, std::uint32_t left_number) {
  const std::uint32_t place = places_.find_or_add(mix_hash(mix_hash(0, key), left_number), [&](std::uint32_t other) {
    return results_[other].key == key && results_[other].left_number == left_number;
  });
  if (place == results_.size()) {
    all_.budget().require_room(3 * cost::real(sizeof(Result) * results_.size()));
    results_.push_back({.key = key, .left_number = left_number});
  }
  return place;
}

/// All else that decides what a part becomes at this face, as one number. For a part that reads only held pools, that
/// is the dice that show the face. For one that reads only a rule's parameter, it is what the parameter stands for.
std::optional<std::uint32_t> PartialSubstitution::circumstance_of(Expression expression) {
  if (all_.reads_only_held_pools(expression)) {
    // A rule is treated in another way where it may never be reached.
    const bool is_in_doubt = open_tests_ > 0 && all_.is_random(expression);
    return alike_.first_alike(expression, shown_->dice, shown_->dice_number) << 1U | (is_in_doubt ? 1 : 0);
  }
  const std::span<const NameId> names = all_.free_names(expression);
  if (names.size() != 1 || all_.is_random(expression) || all_.form(expression) == Form::name) return std::nullopt;
  const Expression* meaning = meaning_of(names[0]);
  if (meaning == nullptr || meaning->is_number() || !all_.reads_only_held_pools(*meaning)) return std::nullopt;
  return meaning->index();
}

/// Most parts are in many states, so what each becomes is remembered: for any sizes if it read none, and else for
/// these.
Expression PartialSubstitution::rebuilt(Expression expression) {
  const std::optional<std::uint32_t> circumstance = circumstance_of(expression);
  if (!circumstance) return rebuilt_afresh(expression);
  all_.budget().spend(cost::lookup(cost::real(results_.size())));
  const std::uint64_t key = std::uint64_t{expression.index()} << 32U | *circumstance;
  const std::uint32_t general = place_of_result(key, 0);
  std::uint32_t place = results_[general].depends_on_sizes ? place_of_result(key, shown_->left_number + 1) : general;
  const bool had_read_sizes = folder_.has_read_sizes;
  if (!results_[place].is_found) {
    folder_.has_read_sizes = false;
    const Expression becomes = rebuilt_afresh(expression);
    if (folder_.has_read_sizes && place == general) {
      results_[general].depends_on_sizes = true;
      place = place_of_result(key, shown_->left_number + 1);
    }
    results_[place].becomes = becomes;
    results_[place].is_found = true;
  }
  folder_.has_read_sizes = had_read_sizes || place != general;
  return results_[place].becomes;
}

Expression PartialSubstitution::rebuilt_afresh(Expression expression) {
  const Head head = all_.head(expression);
  if (head.form == Form::name && is_held_name(head.detail)) return rest_of_pool(expression);
  ++depth_;
  const Expression becomes = head.form == Form::for_each ? each_of(head, all_.parts(expression))
                             : head.form == Form::rule   ? called(head, all_.parts(expression))
                                                         : Substitution::rebuilt(expression);
  --depth_;
  return becomes;
}

Expression PartialSubstitution::rest_of_pool(Expression name) {
  const auto pool =
      static_cast<std::size_t>(std::ranges::find(folder_.pools, all_.head(name).detail) - folder_.pools.begin());
  const Expression rest = shown_->is_last || ahead_[pool].is_empty() ? folder_.nothing : name;
  if (shown_->dice[pool] == 0 || face_ == kNoEntry) return rest;
  const Expression known = all_.make({Form::entries}, {face_, shown_->dice[pool]});
  return rest == name ? all_.make({Form::join}, {known, name}) : known;
}

/// A `for` makes the entry for each value as soon as it has one. For the others, their range may simplify the entry.
Expression PartialSubstitution::each_of(const Head& head, List parts) {
  all_.budget().spend(cost::kEvaluation);
  auto [known, open] = folder_.split(changed(parts[0]));
  std::vector<Expression> entries;
  const auto make_entries = [&](List values) {
    for (std::size_t i = 0; i < values.size(); i += 2) {
      entries.insert(entries.end(), {changed_with(head.detail, values[i], parts[1]), values[i + 1]});
    }
  };
  make_entries(known);
  const List open_parts = all_.parts(open);
  const Expression first = all_.form(open) == Form::join ? open_parts[0] : open;
  if (const MaybeRange range = all_.form(first) == Form::entries ? folder_.ranges.of(first) : std::nullopt;
      range && range->fewest == range->most) {
    make_entries(all_.parts(first));
    std::vector<Expression> others(open_parts.begin() + (first == open ? std::ssize(open_parts) : 1), open_parts.end());
    open = others.empty() ? folder_.nothing : fold({Form::join}, others);
  }
  const MaybeRange range = folder_.ranges.of(open);
  if (range && range->is_empty()) return folder_.joined(std::move(entries), folder_.nothing);
  const MaybeRange outer = folder_.ranges.set(head.detail, range ? MaybeRange(range->with_size(1, 1)) : std::nullopt);
  const Expression entry = changed_with(head.detail, all_.name(head.detail), parts[1]);
  folder_.ranges.set(head.detail, outer);
  const bool makes_nothing = range && entry == kNoEntry;
  return folder_.joined(std::move(entries), makes_nothing ? folder_.nothing : all_.make(head, {open, entry}));
}

/// A rule that rolls nothing is followed into its next call as soon as that call is sure to be made. So a rule that
/// takes dice off the top of a pool, one at a time, keeps pace with the walk.
Expression PartialSubstitution::called(const Head& rule, List parts) {
  // A rule that never stops must not use up the stack. It is left to the chain, which finds out that it is endless.
  constexpr int kDeepest = 200;
  all_.budget().spend(cost::kEvaluation);
  const Expression call = changed(parts[0]);
  const List arguments = all_.parts(call);
  const auto can_be_passed = [&](Expression argument) {
    return all_.height(argument) < kDeepest && folder_.ranges.of(argument).has_value();
  };
  const bool follows = open_tests_ == 0 && depth_ < kDeepest && !all_.is_random(parts[1]) &&
                       all_.form(call) == Form::call && std::ranges::all_of(arguments, can_be_passed);
  if (follows) return followed(rule, call, parts[1]);
  ++open_tests_;
  const Expression body = changed_body(rule, parts[1], {});
  --open_tests_;
  return all_.make(rule, {call, body});
}

/// The body of a rule for one call. Many states and moves come to the same call, so the result is remembered if it
/// depends on nothing else.
Expression PartialSubstitution::followed(const Head& rule, Expression call, Expression body) {
  const List arguments = all_.parts(call);
  const auto expanded = [&] { return changed_body(rule, with_calls_as_rules(all_, rule, body), arguments); };
  const Expression whole = all_.make(rule, {call, body});
  const BoundNames parameters = names_bound_by(rule);
  const auto is_parameter = [&](NameId name) { return parameters.has(name); };
  if (!all_.reads_only_held_pools(call) || !std::ranges::all_of(all_.free_names(body), is_parameter)) return expanded();
  // No list of dice has this number, so the key is not one of those that `rebuilt` makes.
  constexpr std::uint32_t kAnyDice = 0xFFFF'FFFF;
  const std::uint32_t place = place_of_result(std::uint64_t{whole.index()} << 32U | kAnyDice, shown_->left_number);
  if (!results_[place].is_found) {
    const Expression becomes = expanded();
    // If no test was decided and there is no die to forget, the call is the smaller way to say the same.
    const auto has_nothing_to_forget = [&](Expression argument) {
      return all_.is_known(argument) ||
             (all_.form(argument) == Form::listed && folder_.split(passed_by(all_, argument)).known.empty());
    };
    const bool waits = all_.form(becomes) == Form::branch && all_.is_random(becomes) &&
                       std::ranges::all_of(arguments, has_nothing_to_forget);
    results_[place].becomes = waits ? whole : becomes;
    results_[place].is_found = true;
  }
  folder_.has_read_sizes = true;
  return results_[place].becomes;
}

}  // namespace radice::exact
