#include "notation/level.hpp"

#include <span>

#include "notation/notes.hpp"

namespace radice {
namespace {

using Kind = Node::Kind;

Node negated(Node node, std::uint32_t start) {
  Node out{.kind = Kind::call, .function = Function::negate, .span = {start, node.span.end}};
  out.parts.push_back(std::move(node));
  return out;
}

void append(Node& chain, Operator op, Node part) {
  part.op = chain.parts.empty() ? Operator::add : op;
  chain.span = {chain.parts.empty() ? part.span.start : chain.span.start, part.span.end};
  chain.parts.push_back(std::move(part));
}

/// Powers bind right to left, and tighter than the sign before them.
Node tower(std::span<Item> items) {
  if (items.size() > kMaxBrackets) {
    fail(Code::limit, items[kMaxBrackets].joint, {"More than ", kMaxBrackets, " powers stand in a row. Use fewer."});
  }
  Node out = std::move(items.front().node);
  if (items.size() > 1) {
    Node chain{.kind = Kind::chain};
    append(chain, Operator::add, std::move(out));
    append(chain, Operator::power, tower(items.subspan(1)));
    out = std::move(chain);
  }
  return items.front().negative ? negated(std::move(out), items.front().start) : std::move(out);
}

/// Splits at the operators up to `loosest`: first those of sums, then those of products.
Node arithmetic(std::span<Item> items, Operator loosest = Operator::subtract) {
  Node chain{.kind = Kind::chain};
  for (std::size_t start = 0, stop = 1; start < items.size(); start = stop++) {
    while (stop < items.size() && items[stop].op > loosest) ++stop;
    const auto part = items.subspan(start, stop - start);
    append(chain, items[start].op, loosest == Operator::subtract ? arithmetic(part, Operator::remainder) : tower(part));
  }
  return chain.parts.size() == 1 ? std::move(chain.parts.front()) : std::move(chain);
}

Span span_of(std::span<const Item> items) { return {items.front().start, items.back().node.span.end}; }

Node single_comparison(std::span<Item> items, std::size_t at, const Cursor& in, std::vector<Note>& notes) {
  Item& right = items[at];
  if (could_count(items[at - 1], right)) {
    const std::string counting = in.brief({items[at - 1].node.span.start, right.node.span.end});
    if (at > 1 || items[0].negative) {
      add_note(notes, "total-compare",
               {"The whole left side is compared, giving 1 or 0. Roll20 would count the dice: for that, write (",
                counting, ")."});
    } else if (items.size() > 2) {
      const std::string rest = in.brief({right.node.span.end, items.back().node.span.end});
      fail(
          Code::ambiguous, span_of(items),
          {"Does the arithmetic change the count or the target? Write (", counting, ")", rest, " for the count, or ",
           in.brief({items[0].start, right.joint.end}), "(", in.brief(span_of(items.subspan(1))), ") for the target."});
    } else {
      attach_count(items[0].node, std::move(right));
      return std::move(items[0].node);
    }
  }
  Node out{.kind = Kind::compare, .relation = right.relation.value_or(Relation::equal), .span = span_of(items)};
  out.parts.push_back(arithmetic(items.first(at)));
  out.parts.push_back(arithmetic(items.subspan(at)));
  return out;
}

}  // namespace

bool could_count(const Item& before, const Item& item) {
  const Kind target = item.node.kind;
  return item.relation && before.node.has_dice() && !before.node.count &&
         (target == Kind::number || target == Kind::name || target == Kind::brackets);
}

void attach_count(Node& term, Item item) {
  // A label after the target is the term's, unless that has its own.
  if (term.label.empty()) std::swap(term.label, item.node.label);
  term.span.end = item.node.span.end;
  term.count = Count{.relation = item.relation.value_or(Relation::equal),
                     .target = std::make_unique<Node>(item.negative ? negated(std::move(item.node), item.start)
                                                                    : std::move(item.node)),
                     .written_at = term.modifiers.size(),
                     .span = {item.joint.start, term.span.end}};
}

Node build_level(std::vector<Item> items, const Cursor& in, std::vector<Note>& notes) {
  std::size_t comparisons = 0;
  std::size_t open = 0;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (items[i].relation) open = i;
    comparisons += (items[i].relation ? 1U : 0U) + (items[i].node.count ? 1U : 0U);
  }
  if (open == 0) return arithmetic(items);
  if (comparisons == 1) return single_comparison(items, open, in, notes);
  const Span whole = span_of(items);
  std::vector<Item> counted;
  for (Item& item : items) {
    if (!item.relation) {
      counted.push_back(std::move(item));
    } else if (could_count(counted.back(), item)) {
      attach_count(counted.back().node, std::move(item));
    } else {
      fail(Code::ambiguous, whole,
           {"It is not clear what each comparison compares. Put each in its own brackets: (5d10>=8)>=3 compares a "
            "count, and a = 1d6; (1<a)*(a<5) tests one roll twice."});
    }
  }
  return arithmetic(counted);
}

}  // namespace radice
