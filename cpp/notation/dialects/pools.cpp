#include "notation/dialects/pools.hpp"

#include <algorithm>

#include "model/modifiers.hpp"
#include "notation/grammar/lookahead.hpp"
#include "notation/grammar/nodes.hpp"

namespace radice {
namespace {

/// The faces that meet a condition whose target is written out. There are none for any other.
ValueSet faces_meeting(const Dice& dice, const Condition& condition) {
  const std::optional<Fraction> target = literal_number(*condition.target);
  if (!target || dice.sides.faces.sides() == 0) return {};
  return dice.sides.faces.distinct().without(values_passing({condition.relation, *target}).complement());
}

/// Radice doubts a short count, such as `2d6>=7`, where every die gives one answer. It never doubts `count(…)`.
bool splits_faces(const Node& pool, const Condition& test) {
  const auto* dice = pool.as<Dice>();
  if (dice == nullptr || std::ranges::any_of(dice->modifiers, replaces_values)) return false;
  const ValueSet passing = faces_meeting(*dice, test);
  return !passing.empty() && passing.size() < dice->sides.faces.distinct().size();
}

void loop_over(Builder& build, Node& pool, OfEntry entry, const OfEntry* test) {
  const auto [bounds, whole] = build.certainty(pool);
  const std::uint32_t value = build.fresh_name('v', {{bounds.low >= 0 ? 0 : -Bounds::kEndless}, whole});
  ForEach each{.names = {value}, .pool = child(std::move(pool)), .entry = child(entry(value))};
  if (test != nullptr) each.filter = child((*test)(value));
  pool = build.make(std::move(each));
}

}  // namespace

ValueSet DieTest::passing() const { return values_passing({relation, Fraction{target}}); }

Condition condition_of(Builder& build, DieTest test) { return {test.relation, child(build.number(test.target))}; }

Node any_passes(Builder& build, std::span<const DieTest> tests, std::uint32_t value) {
  const auto passes = [&](DieTest test) {
    return build.compare(build.name(value), test.relation, build.number(test.target));
  };
  Node any = passes(tests[0]);
  for (const DieTest test : tests.subspan(1)) any = build.logic(std::move(any), false, passes(test));
  return any;
}

Node dice_of(Builder& build, Node count, Sides sides) {
  return build.make(Dice{.count = build.simple(std::move(count)), .sides = std::move(sides)});
}

Node group_of(Builder& build, std::vector<Node> entries) {
  if (entries.empty()) return build.make(Repeat{child(build.number(0)), child(build.number(0))});
  // Radice would pool the dice of a single entry, unless it is in brackets.
  if (entries.size() == 1) entries[0] = build.at_least(Tightness::simple, std::move(entries[0]));
  return build.make(Group{std::move(entries)});
}

Node joined_pools(Builder& build, Node first, Node second) {
  if (first.as<Join>() == nullptr || !first.label.empty()) {
    Join join;
    join.parts.push_back(std::move(first));
    first = build.make(std::move(join));
  }
  first.as<Join>()->parts.push_back(std::move(second));
  return first;
}

Node ask(Builder& build, std::u16string_view question, Node pool, std::optional<Node> second) {
  Ask asked{.question = question_named(question)};
  asked.pools.push_back(std::move(pool));
  if (second) asked.pools.push_back(std::move(*second));
  return build.make(std::move(asked));
}

std::uint32_t name_pool(Builder& build, Definitions& definitions, Node& pool) {
  if (pool.as<Name>() == nullptr) pool = build.name(build.define(definitions, 'p', std::move(pool)));
  return pool.as<Name>()->index;
}

void keep_or_drop(Builder& build, Node& pool, bool keeps, End end, Node amount) {
  add_modifier(pool, {.kind = Selection{keeps, end, build.simple(std::move(amount))}, .span = build.place()});
}

void add_rethrow(Builder& build, Node& term, Rethrow rethrow) {
  Dice& dice = *term.as<Dice>();
  // Dropping no dice keeps the standard spelling from making two neighbours one.
  const auto* last = dice.modifiers.empty() ? nullptr : std::get_if<Rethrow>(&dice.modifiers.back().kind);
  if (last != nullptr && last->style == rethrow.style && !last->cap)
    keep_or_drop(build, term, false, End::lowest, build.number(0));
  for (Condition& condition : rethrow.conditions) {
    if (!condition.target) continue;
    // Radice doubts an explosion that no face meets, and reads `!=-1` as a comparison. Brackets avoid both.
    if (literal_number(*condition.target) && faces_meeting(dice, condition).empty())
      *condition.target = build.brackets(std::move(*condition.target));
    condition.target = build.simple(std::move(*condition.target));
  }
  dice.modifiers.push_back({.kind = std::move(rethrow), .span = build.place()});
}

void add_rethrow(Builder& build, Node& term, Rethrow::Style style, std::span<const DieTest> tests,
                 std::optional<std::int64_t> cap) {
  Rethrow rethrow{.style = style, .cap = cap ? child(build.number(*cap)) : nullptr};
  for (const DieTest test : tests) rethrow.conditions.push_back(condition_of(build, test));
  if (tests.empty()) rethrow.conditions.emplace_back();
  add_rethrow(build, term, std::move(rethrow));
}

void clamp_each(Builder& build, Node& pool, Clamp clamp) {
  if (auto* dice = pool.as<Dice>()) return dice->modifiers.push_back({.kind = clamp, .span = build.place()});
  transform(build, pool, [&](std::uint32_t value) {
    const End picked = clamp.end == End::lowest ? End::highest : End::lowest;
    return build.extreme(picked, build.name(value), build.number(clamp.number));
  });
}

void filter(Builder& build, Node& pool, OfEntry test) {
  loop_over(build, pool, [&](std::uint32_t value) { return build.name(value); }, &test);
}

void filter(Builder& build, Node& pool, std::span<const DieTest> tests, bool keeps) {
  filter(build, pool, [&](std::uint32_t value) {
    return keeps ? any_passes(build, tests, value) : build.negation(any_passes(build, tests, value));
  });
}

void transform(Builder& build, Node& pool, OfEntry entry) { loop_over(build, pool, entry, nullptr); }

Node count_in(Builder& build, Node pool, std::optional<Condition> test, std::vector<Condition> failures) {
  Count count{.test = std::move(test), .failures = std::move(failures), .test_span = build.place()};
  // Only a short count can have failures.
  const bool is_short = count.test && (!count.failures.empty() || splits_faces(pool, *count.test));
  if (is_short && !is_term_or_group(pool))
    transform(build, pool, [&](std::uint32_t value) { return build.name(value); });
  if (count.test && (is_short || count.test->target->as<Name>() == nullptr))
    count.test->target = build.simple(std::move(*count.test->target));
  for (Condition& failure : count.failures) failure.target = build.simple(std::move(*failure.target));
  if (is_short) count.written_after = modifiers_of(pool).size();
  // A short count and its term are spelled as one, with one label.
  const std::string label = is_short ? std::exchange(pool.label, {}) : "";
  count.pool = child(std::move(pool));
  return build.labelled(build.make(std::move(count)), label);
}

}  // namespace radice
