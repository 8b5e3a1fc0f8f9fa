#include "model/tree.hpp"

namespace radice {
namespace {

/// Hands the nodes in each field of a node to a visitor.
class ChildVisitor {
 public:
  explicit ChildVisitor(FunctionRef<void(Node&)> visit) : visit_(visit) {}

  template <class... Fields>
  void each(Fields&... fields) const {
    (field(fields), ...);
  }

 private:
  void field(Node& node) const { visit_(node); }
  void field(Child& child) const {
    if (child) visit_(*child);
  }
  void field(Condition& condition) const { field(condition.target); }
  void field(std::optional<Condition>& condition) const {
    if (condition) field(*condition);
  }
  void field(Modifier& modifier) const {
    match(
        modifier.kind, [&](Selection& selection) { each(selection.amount); },
        [&](Rethrow& rethrow) { each(rethrow.conditions, rethrow.cap); }, [](SimpleModifier auto&) {});
  }
  void field(Option& option) const { each(option.pool, option.filter, option.entry); }
  void field(Definition& definition) const {
    match(
        definition, [&](NameDefinition& name) { each(name.value); }, [&](RuleDefinition& rule) { each(rule.body); },
        [](SweepDefinition&) {});
  }
  template <class Item>
  void field(std::vector<Item>& items) const {
    for (Item& item : items) field(item);
  }

  FunctionRef<void(Node&)> visit_;
};

}  // namespace

void for_each_child_to_change(Node& node, FunctionRef<void(Node&)> visit) {
  const ChildVisitor children(visit);
  // clang-format off
  match(node.kind,
        [](Constant&) {},
        [](Name&) {},
        [&](Tuple& tuple) { children.each(tuple.parts); },
        [&](Arithmetic& arithmetic) { children.each(arithmetic.operands); },
        [&](Unary& unary) { children.each(unary.operand); },
        [&](Extreme& extreme) { children.each(extreme.operands); },
        [&](Compare& compare) { children.each(compare.left, compare.right); },
        [&](Logic& logic) { children.each(logic.operands); },
        [&](Not& negation) { children.each(negation.operand); },
        [&](If& branch) {
          for (std::size_t i = 0; i < branch.tests.size(); ++i) children.each(branch.tests[i], branch.results[i]);
          children.each(branch.results.back());
        },
        [&](Block& block) { children.each(block.definitions, block.given, block.result); },
        [&](Call& call) { children.each(call.arguments); },
        [&](Count& count) { children.each(count.pool, count.test, count.failures); },
        [&](Ask& ask) { children.each(ask.pools); },
        [&](Dice& dice) { children.each(dice.count, dice.sides.size, dice.modifiers); },
        [&](DeckDraw& draw) { children.each(draw.count, draw.sides.size, draw.pool); },
        [&](Group& group) { children.each(group.entries); },
        [&](Repeat& repeat) { children.each(repeat.times, repeat.entry); },
        [&](ForEach& each) { children.each(each.pool, each.filter, each.entry); },
        [&](Series& series) { children.each(series.first, series.last, series.copies); },
        [&](Join& join) { children.each(join.parts); },
        [&](Keep& keep) { children.each(keep.pool, keep.modifiers); },
        [&](Choice& choice) { children.each(choice.options); },
        [&](Mean& mean) { children.each(mean.operand); });
  // clang-format on
}

void for_each_child(const Node& node, FunctionRef<void(const Node&)> visit) {
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): `visit` gets only const nodes, so nothing is changed.
  for_each_child_to_change(const_cast<Node&>(node), [&](Node& child) { visit(child); });
}

std::span<const Modifier> modifiers_of(const Node& node) {
  if (const auto* dice = node.as<Dice>()) return dice->modifiers;
  if (const auto* keep = node.as<Keep>()) return keep->modifiers;
  return {};
}

const Sides* sides_of(const Node& node) {
  if (const auto* dice = node.as<Dice>()) return &dice->sides;
  const auto* draw = node.as<DeckDraw>();
  return draw != nullptr ? &draw->sides : nullptr;
}

bool is_term_or_group(const Node& node) {
  const auto* keep = node.as<Keep>();
  const Node& pool = keep != nullptr ? *keep->pool : node;
  const auto* join = pool.as<Join>();
  return pool.as<Dice>() != nullptr || pool.as<Group>() != nullptr || pool.as<Repeat>() != nullptr ||
         pool.as<ForEach>() != nullptr || (join != nullptr && join->braced);
}

bool is_one_plain_die(const Node& node) {
  const auto* dice = node.as<Dice>();
  return dice != nullptr && dice->modifiers.empty() && literal_number(*dice->count) == Fraction{1};
}

const Count* short_count(const Node& node) {
  const auto* count = node.as<Count>();
  return count != nullptr && count->written_after ? count : nullptr;
}

const Node& without_count(const Node& node) {
  const Count* count = short_count(node);
  return count != nullptr ? *count->pool : node;
}

std::optional<Fraction> literal_number(const Node& node) {
  const auto* constant = node.as<Constant>();
  if (constant == nullptr || !constant->value.is_number()) return std::nullopt;
  return constant->value.number();
}

}  // namespace radice
