#include "roll/labels.hpp"

#include <algorithm>

namespace radice {
namespace {

using Kind = Node::Kind;
using Totals = std::vector<LabelTotal>;

void credit(Totals& totals, std::string_view label, double amount) {
  auto found = std::ranges::find(totals, label, &LabelTotal::label);
  if (found == totals.end()) found = totals.insert(found, {label, 0});
  found->total += amount;
}

class Ledger {
 public:
  Ledger(const Formula& formula, const Roll& roll) : roll_(roll) {
    for (const Definition& definition : formula.definitions) names_.push_back(of(definition.value));
  }

  [[nodiscard]] Totals of(const Node& node) const {
    if (!roll_.nodes[node.id].reached) return {};
    Totals out = inside(node);
    if (node.label.empty()) return out;
    std::erase_if(out, [&](const LabelTotal& inner) { return inner.label == node.label; });
    credit(out, node.label, value(node));
    return out;
  }

 private:
  [[nodiscard]] double value(const Node& node) const { return roll_.nodes[node.id].value.to_double(); }

  [[nodiscard]] Totals inside(const Node& node) const {
    if (node.kind == Kind::name) return names_[node.index];
    if (node.pooled) return pooled(node);
    Totals out;
    const Node* only = nullptr;
    std::size_t labelled = 0;
    for (std::size_t i = 0; i < node.parts.size(); ++i) {
      const Totals inner = of(node.parts[i]);
      for (const auto& [label, total] : inner) credit(out, label, share(node, i, total));
      labelled += inner.size();
      if (inner.size() == 1 && inner[0].total == value(node.parts[i])) only = &node.parts[i];
    }
    const bool is_sum = node.kind == Kind::chain && node.parts[1].op <= Operator::subtract;
    if (labelled == 1 && only != nullptr && !is_sum && (node.kind == Kind::chain || node.kind == Kind::call))
      out[0].total = value(node);
    return out;
  }

  /// What an amount within part `index` comes to in the node.
  [[nodiscard]] double share(const Node& node, std::size_t index, double amount) const {
    const Node& part = node.parts[index];
    if (roll_.nodes[part.id].dropped) return 0;
    if (part.op == Operator::subtract || (node.kind == Kind::call && node.function == Function::negate)) return -amount;
    if (node.kind != Kind::chain || node.parts[1].op <= Operator::subtract || part.op > Operator::multiply)
      return amount;
    for (const Node& other : node.parts) {
      if (&other == &part) continue;
      if (other.op <= Operator::multiply) amount *= value(other);
      if (other.op == Operator::divide || other.op == Operator::floor_divide) amount /= value(other);
    }
    return amount;
  }

  [[nodiscard]] Totals pooled(const Node& group) const {
    Totals out;
    for (const Node* term : group.pooled_terms()) {
      if (term->label.empty()) continue;
      double total = 0;
      for (const RolledDie& die : roll_.terms[term->index].dice) {
        if (die.kept()) total += group.count ? die.counted : static_cast<double>(die.value);
      }
      credit(out, term->label, total);
    }
    return out;
  }

  const Roll& roll_;
  std::vector<Totals> names_;
};

}  // namespace

std::vector<LabelTotal> label_totals(const Formula& formula, const Roll& roll) {
  return Ledger(formula, roll).of(formula.body);
}

}  // namespace radice
