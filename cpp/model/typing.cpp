#include "model/typing.hpp"

#include <algorithm>

#include "core/budget.hpp"
#include "model/arithmetic.hpp"
#include "model/pools.hpp"
#include "model/questions.hpp"

namespace radice {
namespace {

constexpr Type kNumber{.numbers = 1};
constexpr Type kPoolOfNumbers{.numbers = 1, .pool = true};

std::uint32_t every_part(const Type& type) { return type.parts == 0 ? 1U : ~0U >> (32 - type.parts); }

Type pool_of(Type entries) {
  entries.pool = true;
  return entries;
}

Type type_of(const Value& value) {
  if (!value.is_tuple()) return value.is_word() ? Type{.words = 1} : kNumber;
  Type type{.parts = static_cast<std::uint32_t>(value.parts().size())};
  for (std::uint32_t i = 0; i < type.parts; ++i) (value.parts()[i].is_word() ? type.words : type.numbers) |= 1U << i;
  return type;
}

std::string shape(const Type& type) { return type.parts == 0 ? "a single value" : concat({"a tuple of ", type.parts}); }

/// The type of something that may be either. A tuple mixes only with tuples of its length.
Type either(const Type& a, const Type& b, Span place) {
  if (!a.is_empty() && !b.is_empty() && a.parts != b.parts) {
    fail(Code::invalid, place,
         {"This is ", shape(b), ", but what it goes with is ", shape(a), ". Give both the same number of parts."});
  }
  return {std::max(a.parts, b.parts), a.numbers | b.numbers, a.words | b.words, a.pool || b.pool};
}

/// How many dice a term is sure to keep.
std::int64_t sure_dice(const Dice& dice) {
  const bool selects = std::ranges::any_of(
      dice.modifiers, [](const Modifier& modifier) { return std::holds_alternative<Selection>(modifier.kind); });
  return selects ? 0 : literal_number(*dice.count).value_or(Fraction{}).numerator;
}

/// A rule's parameters take their types from its calls, which come later in the text. So the whole formula is gone
/// through until no rule learns anything new, and only the last pass, which knows everything, refuses.
class Typing {
 public:
  explicit Typing(Formula& formula)
      : formula_(formula),
        results_(formula.rules.size()),
        can_be_single_(formula.names.size()),
        single_arguments_(formula.names.size()) {}

  void run() {
    Budget budget(Budget::kSecond, "So many rules call each other that they can't be checked. Use fewer.");
    for (learned_ = !formula_.rules.empty(); learned_;) {
      budget.spend(100.0 * formula_.nodes);
      learned_ = false;
      infer(formula_.root);
    }
    last_pass_ = true;
    infer(formula_.root);
  }

 private:
  Type infer(Node& node) {
    return node.type = match(node.kind, [&](auto& kind) { return of(node, kind); });
  }

  /// The type of a node where one value is needed. A pool that may be empty can total 0, whatever its entries are.
  Type value(Node& node) {
    Type type = infer(node);
    if (!std::exchange(type.pool, false) || type.is_empty()) return type;
    const auto* dice = node.as<Dice>();
    const std::int64_t entries = dice == nullptr ? 0 : sure_dice(*dice);
    if (last_pass_ && entries > 1 && type.parts == 0 && type.numbers == 0) refuse_total_of_words(node.span);
    if (entries == 0) type.numbers = every_part(type);
    return type;
  }

  void require_number(const Type& type, Span place) const {
    if (last_pass_ && !type.is_empty() && (type.parts > 0 || type.numbers == 0))
      refuse_as_number(type.parts > 0, place);
  }

  void number(Node& node) { require_number(value(node), node.span); }
  void number(Child& child) {
    if (child) number(*child);
  }

  void require_ranks(const Type& type, Span place) const {
    if (last_pass_ && type.parts == 0 && type.numbers == 0 && type.words != 0) require_rank(Value::word(0), place);
  }

  void require_comparable(Relation relation, const Type& left, Node& right) {
    const Type target = value(right);
    either(left, target, right.span);
    if (relation == Relation::equal || relation == Relation::unequal) return;
    require_ranks(left, right.span);
    require_ranks(target, right.span);
  }

  [[nodiscard]] bool can_be_single(const Node& node) const {
    const auto* name = node.as<Name>();
    return name != nullptr ? can_be_single_[name->index] != 0 : !node.type.pool && !node.type.is_empty();
  }

  /// The type of a node that must be a pool. `use` names what asks for it.
  Type pool(Node& node, std::string_view use) {
    const Type type = infer(node);
    if (!last_pass_ || !can_be_single(node)) return pool_of(type);
    const auto* name = node.as<Name>();
    // For a rule's parameter, the fault is in the argument.
    const std::optional<Span> argument = name != nullptr ? single_arguments_[name->index] : std::nullopt;
    fail(Code::invalid, argument.value_or(node.span),
         {use, " needs a pool of dice, but ",
          name != nullptr ? concat({"“", formula_.names[name->index].spelling, "”"}) : "this",
          " is one value. A pool is dice or a group with no brackets, count or arithmetic around it. To pool different "
          "dice, write join(2d6, 1d8)."});
  }

  /// Widens a type that other nodes depend on.
  void learn(Type& known, const Type& more, Span place) {
    const Type wider = either(known, more, place);
    learned_ = learned_ || wider != known;
    known = wider;
  }

  void bind(std::uint32_t name, Node& source) {
    learn(formula_.names[name].type, infer(source), source.span);
    if (!can_be_single(source) || can_be_single_[name] != 0) return;
    can_be_single_[name] = 1;
    learned_ = true;
  }

  /// Gives one name a single value, or several names the parts of a tuple.
  void bind_parts(const std::vector<std::uint32_t>& names, const Type& type, Span place) {
    if (type.is_empty()) return;
    if (names.size() > 1 && type.parts != names.size()) {
      fail(Code::invalid, place,
           {"This is ", shape(type), ", but it has ", names.size(), " names. Give one for each part."});
    }
    for (std::size_t i = 0; i < names.size(); ++i) {
      const Type part{.numbers = type.numbers >> i & 1U, .words = type.words >> i & 1U};
      learn(formula_.names[names[i]].type, names.size() > 1 ? part : Type{type.parts, type.numbers, type.words}, place);
      can_be_single_[names[i]] = 1;
    }
  }

  Type any_of(std::vector<Node>& nodes) {
    Type type;
    for (Node& node : nodes) type = either(type, value(node), node.span);
    return type;
  }

  Type faces(Sides& sides, Span place) {
    number(sides.size);
    Type type = sides.faces.symbols().empty() ? kNumber : Type{};
    for (const Value& symbol : sides.faces.symbols()) type = either(type, type_of(symbol), place);
    return pool_of(type);
  }

  void modifiers(std::vector<Modifier>& all, const Type& entries) {
    for (Modifier& modifier : all) {
      const auto needs_numbers = [&] {
        if (entries.is_only_number()) return;
        fail(Code::invalid, modifier.span,
             {"Only dice of numbers can be rerolled, exploded or clamped. For others, write {if(v = …, …, v) for v in "
              "…}."});
      };
      match(
          modifier.kind,
          [&](Selection& selection) {
            require_ranks(entries, modifier.span);
            number(selection.amount);
          },
          [&](Rethrow& rethrow) {
            needs_numbers();
            for (Condition& condition : rethrow.conditions) number(condition.target);
            number(rethrow.cap);
          },
          [&](NumberedModifier auto&) { needs_numbers(); }, [](SimpleModifier auto&) {});
    }
  }

  static Type of(Node&, Constant& constant) { return type_of(constant.value); }
  Type of(Node&, Name& name) { return formula_.names[name.index].type; }

  Type of(Node&, Tuple& tuple) {
    Type type{.parts = static_cast<std::uint32_t>(tuple.parts.size())};
    for (std::uint32_t i = 0; i < type.parts; ++i) {
      const Type part = value(tuple.parts[i]);
      if (part.parts > 0) fail(Code::invalid, tuple.parts[i].span, {"Tuples don't nest. List all the parts in one."});
      type.numbers |= part.numbers << i;
      type.words |= part.words << i;
    }
    return type;
  }

  Type of(Node&, Arithmetic& arithmetic) {
    const bool is_sum = arithmetic.operators[0] == Operator::add || arithmetic.operators[0] == Operator::subtract;
    Type type;
    for (Node& operand : arithmetic.operands) {
      const Type next = value(operand);
      if (!is_sum || next.parts == 0) require_number(next, operand.span);
      if (last_pass_ && (next.words & ~next.numbers) != 0) refuse_as_number(false, operand.span);
      type = either(type, next, operand.span);
    }
    return type.is_empty() ? type : Type{.parts = type.parts, .numbers = every_part(type)};
  }

  Type of(Node&, Unary& unary) {
    number(unary.operand);
    return kNumber;
  }

  Type of(Node&, Extreme& extreme) {
    const Type type = any_of(extreme.operands);
    for (const Node& operand : extreme.operands) {
      if (!operand.type.pool) require_ranks(operand.type, operand.span);
    }
    return type;
  }

  Type of(Node&, Compare& compare) {
    require_comparable(compare.relation, value(*compare.left), *compare.right);
    return kNumber;
  }

  Type of(Node&, Logic& logic) {
    for (Node& operand : logic.operands) number(operand);
    return kNumber;
  }

  Type of(Node&, Not& negation) {
    number(negation.operand);
    return kNumber;
  }

  Type of(Node&, If& branch) {
    for (Node& test : branch.tests) number(test);
    return any_of(branch.results);
  }

  Type of(Node&, Block& block) {
    for (Definition& definition : block.definitions) {
      match(
          definition,
          [&](NameDefinition& name) {
            if (name.names.size() == 1) return bind(name.names[0], *name.value);
            bind_parts(name.names, value(*name.value), name.value->span);
          },
          [&](RuleDefinition& rule) { learn(results_[rule.rule], value(*rule.body), rule.body->span); },
          [&](SweepDefinition& sweep) { bind_parts({formula_.sweeps[sweep.sweep].name}, kNumber, {}); });
    }
    number(block.given);
    return value(*block.result);
  }

  Type of(Node&, Call& call) {
    const Rule& rule = formula_.rules[call.rule];
    for (std::size_t i = 0; i < call.arguments.size(); ++i) {
      bind(rule.parameters[i], call.arguments[i]);
      std::optional<Span>& single = single_arguments_[rule.parameters[i]];
      if (!single && can_be_single(call.arguments[i])) single = call.arguments[i].span;
    }
    return results_[call.rule];
  }

  Type of(Node&, Count& count) {
    const Type entries = pool(*count.pool, "count");
    if (count.test) require_comparable(count.test->relation, entries, *count.test->target);
    for (Condition& failure : count.failures) require_comparable(failure.relation, entries, *failure.target);
    return kNumber;
  }

  Type of(Node&, Ask& ask) {
    const PoolQuestion& question = *ask.question;
    const Type first = pool(ask.pools[0], question.name);
    for (Node& other : std::span(ask.pools).subspan(1)) either(first, infer(other), other.span);
    for (const Node& each : ask.pools) {
      if (question.takes_only_numbers) require_number(each.type, each.span);
    }
    switch (question.gives) {
      case PoolQuestion::Gives::size:
        return kNumber;
      case PoolQuestion::Gives::sizes:
        return kPoolOfNumbers;
      case PoolQuestion::Gives::entries:
        return first;
      case PoolQuestion::Gives::pairs:
        break;
    }
    return {.parts = 2, .numbers = 0b11, .pool = true};
  }

  Type of(Node& node, Dice& dice) {
    number(dice.count);
    const Type type = faces(dice.sides, node.span);
    // A term keeps by the ranks of its faces, so one word among them is one too many.
    modifiers(dice.modifiers, type.parts == 0 && type.words != 0 ? Type{.words = 1} : type);
    return type;
  }

  Type of(Node& node, DeckDraw& draw) {
    number(draw.count);
    return draw.pool ? pool(*draw.pool, "draw") : faces(draw.sides, node.span);
  }

  Type of(Node&, Group& group) {
    Type type;
    for (Node& entry : group.entries)
      type = either(type, entry.as<Series>() != nullptr ? infer(entry) : value(entry), entry.span);
    return pool_of(type);
  }

  Type of(Node&, Repeat& repeat) {
    number(repeat.times);
    return pool_of(value(*repeat.entry));
  }

  Type of(Node&, ForEach& each) {
    bind_parts(each.names, pool(*each.pool, "for"), each.pool->span);
    number(each.filter);
    return pool_of(value(*each.entry));
  }

  Type of(Node&, Series& series) {
    const Type first = value(*series.first);
    if (series.last) require_number(first, series.first->span);
    number(series.last);
    number(series.copies);
    return series.last ? kPoolOfNumbers : pool_of(first);
  }

  Type of(Node&, Join& join) {
    Type type;
    for (Node& part : join.parts) {
      type = either(type, infer(part), part.span);
      if (const auto* call = part.as<Call>(); call != nullptr && last_pass_) doubt_joined(*call, part.span);
    }
    return pool_of(type);
  }

  /// In `top(p) = p kh2; join(top(4d6), 2d6)` the call looks like two dice, but it is their total.
  void doubt_joined(const Call& call, Span place) const {
    const Rule& rule = formula_.rules[call.rule];
    if (!rule.body->type.pool || is_one_plain_die(*rule.body)) return;
    fail(Code::ambiguous, place,
         {"Is this one entry or several? A rule gives a total, never a pool. For one entry, put it in brackets: (",
          rule.spelling, "(…)). To join its dice, write the body of “", rule.spelling, "” here."});
  }

  Type of(Node&, Keep& keep) {
    const Type entries = pool(*keep.pool, "Keeping or dropping");
    modifiers(keep.modifiers, entries);
    return entries;
  }

  Type of(Node&, Choice& choice) {
    Type type;
    for (Option& option : choice.options) {
      if (option.over_subsets) {
        learn(formula_.names[option.names[0]].type, pool(*option.pool, "subsets"), option.pool->span);
      } else if (option.pool) {
        bind_parts(option.names, pool(*option.pool, "for"), option.pool->span);
      }
      number(option.filter);
      const Type result = value(*option.entry);
      if (last_pass_ && !result.is_empty() && (result.numbers & 1U) == 0) refuse_mean_of_word(option.entry->span);
      type = either(type, result, option.entry->span);
    }
    return type;
  }

  Type of(Node&, Mean& mean) {
    const Type type = value(*mean.operand);
    if (last_pass_ && (type.words & ~type.numbers) != 0) refuse_mean_of_word(mean.operand->span);
    return {.parts = type.parts, .numbers = type.numbers};
  }

  Formula& formula_;
  /// What each rule can give.
  std::vector<Type> results_;
  /// For each name, whether it may hold something that is not a pool.
  std::vector<char> can_be_single_;
  /// For each parameter, the first argument that is such.
  std::vector<std::optional<Span>> single_arguments_;
  bool learned_ = false;
  bool last_pass_ = false;
};

}  // namespace

void infer_types(Formula& formula) { Typing(formula).run(); }

}  // namespace radice
