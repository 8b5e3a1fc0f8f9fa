#include "notation/dialects/foundry_worth.hpp"

#include <algorithm>

namespace radice {
namespace {

using WorthKind = FoundryWorth::Step::Kind;
using WorthSteps = std::span<const FoundryWorth::Step>;

/// Each step nests the tree of those before it.
constexpr std::size_t kMaxWorthSteps = 50;

bool is_clamp(const FoundryWorth::Step& step) { return step.kind == WorthKind::clamp; }
bool deducts(const FoundryWorth::Step& step) { return step.kind >= WorthKind::deduct_one; }
WorthSteps before_last(WorthSteps steps) { return steps.first(steps.size() - 1); }

Clamp clamp_of_step(const FoundryWorth::Step& step) {
  const DieTest test = step.test.value_or(DieTest{});
  return {test.relation == Relation::less ? End::lowest : End::highest, test.target};
}

/// Builds what some steps make of the die whose face has the name `face`.
class WorthOfFace {
 public:
  WorthOfFace(Builder& build, std::uint32_t face) : build_(build), face_(face) {}

  Node worth(WorthSteps steps) {
    if (steps.empty()) return build_.name(face_);
    const FoundryWorth::Step& last = steps.back();
    if (is_clamp(last))
      return build_.choose(passes(last), build_.number(clamp_of_step(last).number), worth(before_last(steps)));
    if (!deducts(last)) return build_.brackets(passes(last));
    MaybeTest failure = failed(steps);
    if (!failure) return worth(before_last(steps));
    Node loss = last.kind == WorthKind::deduct_face ? build_.name(face_) : build_.number(1);
    return build_.choose(std::move(*failure), build_.call(Function::negate, std::move(loss)),
                         worth(before_last(steps)));
  }

 private:
  /// Nothing stands for a test that never holds.
  using MaybeTest = std::optional<Node>;

  Node passes(const FoundryWorth::Step& step) {
    const DieTest test = step.test.value_or(DieTest{});
    Node tested = build_.name(face_);
    if (step.kind == WorthKind::count_parity)
      tested = build_.step(std::move(tested), Operator::remainder, build_.number(2));
    return build_.compare(std::move(tested), test.relation, build_.number(test.target));
  }

  MaybeTest unless_passed(MaybeTest test, const FoundryWorth::Step& step) {
    if (!test) return test;
    return build_.logic(std::move(*test), true, build_.negation(passes(step)));
  }

  /// Whether the die is flagged as a failure.
  MaybeTest failed(WorthSteps steps) {
    if (steps.empty()) return std::nullopt;
    const FoundryWorth::Step& last = steps.back();
    if (last.kind == WorthKind::count_failures) return passes(last);
    MaybeTest earlier = failed(before_last(steps));
    if (is_clamp(last)) return earlier;
    if (!deducts(last)) return unless_passed(std::move(earlier), last);
    MaybeTest added = last.test ? passes(last) : missed(before_last(steps));
    if (!earlier || !added) return earlier ? std::move(earlier) : std::move(added);
    return build_.logic(std::move(*earlier), false, std::move(*added));
  }

  /// Whether the die is flagged as having missed a count of successes.
  MaybeTest missed(WorthSteps steps) {
    if (steps.empty() || !steps.back().test) return std::nullopt;
    const FoundryWorth::Step& last = steps.back();
    if (last.kind == WorthKind::count_successes || last.kind == WorthKind::count_parity)
      return build_.negation(passes(last));
    return is_clamp(last) ? missed(before_last(steps)) : unless_passed(missed(before_last(steps)), last);
  }

  Builder& build_;
  std::uint32_t face_;
};

/// Radice's second clamp tests what the first has made. That is the same only for a min under a max.
bool are_plain_clamps(WorthSteps steps) {
  if (steps.size() > 2 || !std::ranges::all_of(steps, is_clamp)) return false;
  if (steps.size() < 2) return true;
  const Clamp first = clamp_of_step(steps[0]);
  const Clamp second = clamp_of_step(steps[1]);
  return first.end != second.end &&
         (first.end == End::lowest ? first.number <= second.number : second.number <= first.number);
}

/// Radice's `f` takes 1 off a die's score. That is the same as `df` only for a die that did not pass.
bool is_plain_count(WorthSteps steps) {
  const bool counts = steps[0].kind == WorthKind::count_successes;
  if (!counts) return steps[0].kind == WorthKind::count_failures && steps.size() == 1;
  const ValueSet passing = steps[0].test.value_or(DieTest{}).passing();
  return std::ranges::all_of(steps.subspan(1), [&](const FoundryWorth::Step& step) {
    return step.kind == WorthKind::deduct_one && step.test && !passing.meets(step.test->passing());
  });
}

}  // namespace

void FoundryWorth::add(const Step& step, Span place) {
  const bool has_only_clamps = std::ranges::all_of(steps_, is_clamp);
  // Until a count, no die is flagged, so there is nothing to deduct. A count replaces what clamps have done.
  if (has_only_clamps && !step.test) return;
  if (has_only_clamps && !is_clamp(step) && !deducts(step)) steps_.clear();
  steps_.push_back(step);
  if (steps_.size() > kMaxWorthSteps)
    fail(Code::limit, place, {"These dice have more than ", kMaxWorthSteps, " clamps and counts. Use fewer."});
}

Node FoundryWorth::total(Builder& build, Node pool) const {
  if (are_plain_clamps(steps_)) {
    for (const Step& step : steps_) clamp_each(build, pool, clamp_of_step(step));
    return pool;
  }
  // A count decides the worth of every die, so the steps before a last one don't matter.
  const bool ends_in_count = !is_clamp(steps_.back()) && !deducts(steps_.back());
  const WorthSteps steps = ends_in_count ? WorthSteps(steps_).last(1) : WorthSteps(steps_);
  if (!is_plain_count(steps)) {
    transform(build, pool, [&](std::uint32_t face) { return WorthOfFace(build, face).worth(steps); });
    return pool;
  }
  std::vector<Condition> failures;
  for (const Step& step : steps.subspan(1)) failures.push_back(condition_of(build, step.test.value_or(DieTest{})));
  return count_in(build, std::move(pool), condition_of(build, steps[0].test.value_or(DieTest{})), std::move(failures));
}

}  // namespace radice
