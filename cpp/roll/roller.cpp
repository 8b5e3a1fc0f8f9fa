// Compiled for top speed, as every roll goes through it.
#include "roll/roller.hpp"

#include "model/arithmetic.hpp"
#include "model/pools.hpp"
#include "roll/known_outcome.hpp"

namespace radice {
namespace {

/// A list that has grown past this gives its memory back before the next roll.
constexpr std::size_t kMostKept = 4096;

template <class Item>
void empty_out(std::vector<Item>& items) {
  if (items.capacity() > kMostKept) items = std::vector<Item>();
  items.clear();
}

Value yes_or_no(bool holds) { return Fraction{holds ? 1 : 0}; }

}  // namespace

bool Roller::run(const Formula& formula, FaceSource& source, std::span<const std::int64_t> swept) {
  assert(swept.size() == formula.sweeps.size());
  formula_ = &formula;
  source_ = &source;
  face_missing_ = false;
  next_arguments_.reset();
  if (trace_.terms.size() > kMostKept) empty_out(trace_.terms);
  trace_.terms_thrown = std::min(trace_.terms_thrown, static_cast<std::uint32_t>(trace_.terms.size()));
  for (; trace_.terms_thrown > 0; --trace_.terms_thrown) empty_out(trace_.terms[trace_.terms_thrown - 1].dice);
  empty_out(trace_.entries);
  empty_out(trace_.events);
  trace_.names.clear();
  trace_.picks.clear();
  if (!formula.names.empty()) trace_.names.resize(formula.names.size());
  for (std::size_t i = 0; i < swept.size(); ++i) trace_.names[formula.sweeps[i].name].value = Fraction{swept[i]};
  Known result;
  with_advice(*formula.advice, [&] { result = value(formula.root); });
  if (formula.known) {
    result = draw_known(*formula.known, formula, source);
    face_missing_ = !result;
  }
  if (result) trace_.result = std::move(*result);
  return !face_missing_;
}

Roller::Rolled Roller::visit(const Node& node, Want want) {
  allowance_.spend(1, node.span);
  const auto first_event = static_cast<std::uint32_t>(trace_.events.size());
  const std::uint32_t first_term = trace_.terms_thrown;
  Rolled outcome = match(node.kind, [&](const auto& kind) { return of(node, kind, want); });
  if (want == Want::value && outcome.entries) {
    allowance_.spend(outcome.entries->size(), node.span);
    outcome.value = total_of(trace_.kept_values(*outcome.entries), node.type, node.span);
  }
  allowance_.require_room(trace_.events.size() + trace_.entries.size() + trace_.terms_thrown, node.span);
  const auto* name = node.as<Name>();
  trace_.events.push_back({&node,
                           outcome.value,
                           first_event,
                           {first_term, trace_.terms_thrown},
                           outcome.entries.value_or(Places{}),
                           name != nullptr ? trace_.names[name->index].event : kNowhere});
  return outcome;
}

/// Rolls a node for a name to hold. A single value that is held `as_pool` is a pool of one.
Binding Roller::hold(const Node& node, bool as_pool) {
  Rolled outcome = visit(node, node.type.pool ? Want::pool : Want::value);
  if (as_pool && outcome.value) outcome.entries = record(node, {{.value = *outcome.value, .event = last_event()}});
  return {std::move(outcome.value), outcome.entries, last_event()};
}

/// Several names take the parts of a tuple.
void Roller::bind(std::span<const std::uint32_t> names, Binding binding) {
  if (names.size() == 1) {
    trace_.names[names[0]] = std::move(binding);
    return;
  }
  for (std::size_t i = 0; i < names.size(); ++i) {
    trace_.names[names[i]] = {.value = binding.value ? Known(binding.value->parts()[i]) : std::nullopt};
  }
}

Roller::Rolled Roller::of(const Node&, const Constant& constant, Want) { return {.value = constant.value}; }

Roller::Rolled Roller::of(const Node& node, const Name& name, Want want) {
  Binding& held = trace_.names[name.index];
  if (!held.entries) return {.value = held.value};
  if (want == Want::pool) {
    std::vector<Entry> copies;
    add_copies(copies, *held.entries, node.span);
    return {.entries = record(node, std::move(copies))};
  }
  if (!held.value) held.value = total_of(trace_.kept_values(*held.entries), node.type, node.span);
  return {.value = held.value};
}

Roller::Rolled Roller::of(const Node& node, const Tuple& tuple, Want) {
  allowance_.spend(tuple.parts.size(), node.span);
  std::vector<Value> parts;
  for (const Node& part : tuple.parts) {
    if (Known known = value(part)) parts.push_back(std::move(*known));
  }
  return {.value = parts.size() == tuple.parts.size() ? Known(Value::tuple(std::move(parts))) : std::nullopt};
}

Roller::Rolled Roller::of(const Node& node, const Arithmetic& arithmetic, Want) {
  allowance_.spend(arithmetic.operands.size(), node.span);
  Known out = value(arithmetic.operands[0]);
  for (std::size_t i = 1; i < arithmetic.operands.size(); ++i) {
    const Node& operand = arithmetic.operands[i];
    const Known next = value(operand);
    if (out && next) {
      *out = apply(arithmetic.operators[i - 1], *out, *next, span_to(node, operand));
    } else {
      out.reset();
    }
  }
  return {.value = std::move(out)};
}

Roller::Rolled Roller::of(const Node&, const Unary& unary, Want) {
  const Known operand = value(*unary.operand);
  if (!operand) return {};
  return {.value = apply(unary.function, number_of(*operand, unary.operand->span))};
}

Roller::Rolled Roller::of(const Node& node, const Extreme& extreme, Want) {
  allowance_.spend(extreme.operands.size(), node.span);
  Known best = value(extreme.operands[0]);
  if (best) require_rank(*best, node.span);
  for (const Node& operand : std::span(extreme.operands).subspan(1)) {
    Known next = value(operand);
    if (best && (!next || is_beyond(extreme.end, *next, *best, node.span))) best = std::move(next);
  }
  return {.value = std::move(best)};
}

Roller::Rolled Roller::of(const Node& node, const Compare& comparison, Want) {
  const Known left = value(*comparison.left);
  const Known right = value(*comparison.right);
  if (!left || !right) return {};
  return {.value = yes_or_no(compare(comparison.relation, *left, *right, node.span))};
}

Roller::Rolled Roller::of(const Node& node, const Logic& logic, Want) {
  allowance_.spend(logic.operands.size(), node.span);
  for (const Node& operand : logic.operands) {
    const Known test = value(operand);
    if (!test) return {};
    if (is_true(*test, operand.span) != logic.needs_all) return {.value = yes_or_no(!logic.needs_all)};
  }
  return {.value = yes_or_no(logic.needs_all)};
}

Roller::Rolled Roller::of(const Node&, const Not& negation, Want) {
  const Known test = value(*negation.operand);
  if (!test) return {};
  return {.value = yes_or_no(!is_true(*test, negation.operand->span))};
}

Roller::Rolled Roller::of(const Node& node, const If& branch, Want) {
  allowance_.spend(branch.tests.size(), node.span);
  for (std::size_t i = 0; i < branch.tests.size(); ++i) {
    const Known test = value(branch.tests[i]);
    if (!test) return {};
    if (is_true(*test, branch.tests[i].span)) return {.value = value(branch.results[i])};
  }
  return {.value = value(branch.results.back())};
}

/// Rolls a block's definitions. False if any is not known.
bool Roller::define(const Block& block) {
  allowance_.spend(block.definitions.size(), block.result->span);
  bool known = true;
  for (const Definition& definition : block.definitions) {
    match(
        definition,
        [&](const NameDefinition& name) {
          Binding binding = name.names.size() == 1 ? hold(*name.value, false) : Binding{.value = value(*name.value)};
          known = known && (binding.value || binding.entries);
          bind(name.names, std::move(binding));
        },
        [](const RuleDefinition&) {}, [](const SweepDefinition&) {});
  }
  return known;
}

/// Forgets an attempt at a `given` that failed, but for its dice, which stay in the trace as rerolled.
void Roller::start_again(const Event& attempt) {
  trace_.events.resize(attempt.first);
  trace_.entries.resize(attempt.entries.first);
  for (std::uint32_t term = attempt.terms.first; term < trace_.terms_thrown; ++term) {
    for (RolledDie& die : trace_.terms[term].dice) {
      die.rerolled = die.rerolled || die.kept();
      die.counted = 0;
    }
  }
}

Roller::Rolled Roller::of(const Node& node, const Block& block, Want) {
  if (!block.given) {
    define(block);
    return {.value = value(*block.result)};
  }
  const Span* outer_test = allowance_.failing_test;
  Known test;
  for (std::int64_t round = 0;; ++round) {
    const Event attempt{.first = static_cast<std::uint32_t>(trace_.events.size()),
                        .terms = {.first = trace_.terms_thrown},
                        .entries = {.first = static_cast<std::uint32_t>(trace_.entries.size())}};
    const std::int64_t dice_before = allowance_.dice();
    const std::size_t picks_before = trace_.picks.size();
    source_->enter_round(node, round);
    const bool defined = define(block);
    test = value(*block.given);
    source_->leave_round();
    if (!defined) test.reset();
    if (!test || is_true(*test, block.given->span)) break;
    if (allowance_.dice() == dice_before) {
      fail(Code::endless, block.given->span,
           {"This test fails, and starting again throws no dice that could change it. Define what it tests inside the "
            "same brackets."});
    }
    start_again(attempt);
    trace_.picks.resize(picks_before);
    allowance_.failing_test = &block.given->span;
  }
  allowance_.failing_test = outer_test;
  return {.value = test ? value(*block.result) : std::nullopt};
}

/// A rule calls itself only as its last act. So that call just leaves its arguments and gives nothing, which every
/// node up to the first call passes on. The first call then runs the body again, and the stack never grows.
Roller::Rolled Roller::of(const Node& node, const Call& call, Want) {
  const Rule& rule = formula_->rules[call.rule];
  allowance_.call_rule(node.span);
  std::vector<Binding> arguments;
  arguments.reserve(call.arguments.size());
  for (std::size_t i = 0; i < call.arguments.size(); ++i) {
    arguments.push_back(hold(call.arguments[i], formula_->names[rule.parameters[i]].type.pool));
  }
  next_arguments_ = std::move(arguments);
  Known result;
  for (std::int64_t round = 0; next_arguments_ && !call.recursive; ++round) {
    for (std::size_t i = 0; i < rule.parameters.size(); ++i) trace_.names[rule.parameters[i]] = (*next_arguments_)[i];
    next_arguments_.reset();
    source_->enter_round(node, round);
    result = value(*rule.body);
    source_->leave_round();
  }
  return {.value = std::move(result)};
}

}  // namespace radice
