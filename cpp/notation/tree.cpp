#include "notation/tree.hpp"

namespace radice {

std::vector<const Node*> Node::children() const {
  std::vector<const Node*> out;
  out.reserve(parts.size());
  for (const Node& part : parts) out.push_back(&part);
  for (const Modifier& modifier : modifiers) {
    if (modifier.amount) out.push_back(modifier.amount.get());
  }
  if (count) out.push_back(count->target.get());
  return out;
}

std::vector<const Node*> Node::pooled_terms() const {
  if (kind != Kind::group || parts.size() != 1 || modifiers.empty()) return {};
  std::vector<const Node*> terms;
  std::vector<const Node*> pending{parts.data()};
  while (!pending.empty()) {
    const Node& node = *pending.back();
    pending.pop_back();
    if (node.op != Operator::add) return {};
    if (node.kind == Kind::dice && !node.count) {
      terms.push_back(&node);
    } else if (node.kind == Kind::chain) {
      for (std::size_t i = node.parts.size(); i-- > 0;) pending.push_back(&node.parts[i]);
    } else {
      return {};
    }
  }
  return terms;
}

const Formula& Script::single() const {
  if (several) fail(Code::invalid, *several, {"This asks for several rolls. Give one formula here, or use rollAll."});
  return *formulas.front();
}

}  // namespace radice
