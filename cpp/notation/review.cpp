#include "notation/review.hpp"

#include <algorithm>

#include "core/budget.hpp"
#include "notation/notes.hpp"
#include "notation/reach.hpp"
#include "notation/rules.hpp"

namespace radice {
namespace {

using Kind = Node::Kind;

/// Rolls and odds follow the tree by recursion, so its height is limited.
constexpr int kMaxHeight = 1000;

class Reviewer {
 public:
  Reviewer(Formula& formula, const Cursor& in) : formula_(formula), in_(in) {}

  void run() {
    for (Definition& definition : formula_.definitions) names_.push_back(visit(definition.value));
    visit(formula_.body);
  }

 private:
  Bounds visit(Node& node) {
    if (++height_ > kMaxHeight)
      fail(Code::limit, node.span, {"The formula nests too deeply. Use fewer brackets and powers."});
    node.id = formula_.nodes++;
    formula_.labelled = formula_.labelled || !node.label.empty();
    std::vector<Bounds> parts;
    parts.reserve(node.parts.size());
    for (Node& part : node.parts) parts.push_back(visit(part));
    const Bounds bounds = node.has_dice() ? visit_dice(node, parts) : arithmetic(node, parts);
    --height_;
    return bounds;
  }

  Bounds arithmetic(const Node& node, const std::vector<Bounds>& parts) {
    if (node.kind == Kind::number) return {node.number.to_double(), node.number.to_double()};
    if (node.kind == Kind::name) return names_[node.index];
    if (node.kind == Kind::compare) return {0, 1};
    if (node.kind == Kind::branch) return hull(parts[1], parts[2]);
    Bounds out = parts[0];
    for (std::size_t i = 1; i < parts.size(); ++i) {
      if (node.kind == Kind::chain) {
        out = bounds_of(node.parts[i].op, out, parts[i]);
      } else if (node.function == Function::min) {
        out = {std::min(out.low, parts[i].low), std::min(out.high, parts[i].high)};
      } else {
        out = {std::max(out.low, parts[i].low), std::max(out.high, parts[i].high)};
      }
    }
    if (node.kind != Kind::call) return out;
    if (node.function >= Function::min && parts.size() == 1 && node.parts[0].has_dice()) {
      add_note(formula_.notes, "single-value",
               {"min and max choose among totals, and here there is one. For one die, write kl1 or kh1."});
    }
    return bounds_of(node.function, out);
  }

  PoolReach start_term(Node& term, const std::vector<Bounds>& parts) {
    term.index = static_cast<std::uint32_t>(formula_.terms.size());
    formula_.terms.push_back(&term);
    if (term.parts[0].kind == Kind::number) static_cast<void>(dice_count(term.parts[0].number, term.parts[0].span));
    if (parts.size() == 1) {
      refuse_endless(term, term.faces);
    } else if (term.parts[1].kind == Kind::number) {
      term.faces = sized_faces(term, term.parts[1].number);
      term.parts.pop_back();
      if (term.faces.sides() == 66 || term.faces.sides() == 666) {
        add_note(formula_.notes, "d66",
                 {"This is one die of ", term.faces.sides(), " sides. Rulebooks mean a d6 for each digit: write ",
                  term.faces.sides() == 66 ? "d6*10+d6." : "d6*100+d6*10+d6."});
      }
    }
    PoolReach pool{.dice = {std::max(parts[0].low, 0.0), std::max(parts[0].high, 0.0)}, .faces = term.faces};
    if (term.faces.sides() == 0) {
      const double most = std::clamp(parts[1].high, 1.0, static_cast<double>(kMaxWhole));
      pool.faces = {Faces::Kind::numbered, {1, static_cast<std::int64_t>(most)}};
      pool.sized = parts[1].low == parts[1].high;
    }
    pool.values = ValueSet(pool.faces.runs());
    return pool;
  }

  PoolReach start_group(Node& group, const std::vector<Bounds>& parts) {
    const auto terms = group.pooled_terms();
    group.pooled = !terms.empty();
    const double entries = group.pooled ? 0 : static_cast<double>(parts.size());
    PoolReach pool{.dice = {entries, entries}};
    for (const Bounds entry : group.pooled ? std::vector<Bounds>{} : parts) pool.entries = hull(pool.entries, entry);
    for (const Node* term : terms) {
      pool.dice = bounds_of(Operator::add, pool.dice, terms_[term->index].first);
      pool.entries = hull(pool.entries, terms_[term->index].second);
      if (std::ranges::any_of(term->modifiers, &Modifier::adds_dice)) note_explode_then_keep();
    }
    if (!group.pooled && parts.size() == 1 && !group.modifiers.empty()) {
      add_note(
          formula_.notes, "group-total",
          {"This group's one entry is more than a sum of dice, so its total is kept or dropped whole. To choose among "
           "the dice, move the rest outside: {2d6+1d8}kh2+3."});
    }
    return pool;
  }

  Bounds visit_dice(Node& node, const std::vector<Bounds>& parts) {
    budget_.spend(static_cast<double>(node.faces.runs().size() * node.modifiers.size()) * 2000);
    PoolReach pool = node.kind == Kind::dice ? start_term(node, parts) : start_group(node, parts);
    bool grown = false;
    for (Modifier& modifier : node.modifiers) {
      budget_.spend(static_cast<double>(pool.values.runs().size()) * 1000);
      const Bounds amount = modifier.amount ? visit(*modifier.amount) : Bounds{};
      if (modifier.selects()) check_selection(node, modifier, amount, pool);
      if (modifier.selects() && grown) note_explode_then_keep();
      check_conditions(node, modifier, pool);
      grown = grown || modifier.adds_dice();
      pool.apply(modifier, amount);
    }
    if (node.kind == Kind::dice) {
      terms_.resize(formula_.terms.size());
      terms_[node.index] = {pool.dice, pool.each()};
    }
    Bounds total = pool.total();
    if (node.kind == Kind::group && node.modifiers.empty()) {
      total = {0, 0};
      for (const Bounds entry : parts) total = bounds_of(Operator::add, total, entry);
    }
    if (!node.count) return total;
    check_count(node, *node.count, pool, total);
    return {node.count->failures.empty() ? 0 : -pool.dice.high, pool.dice.high};
  }

  void check_selection(const Node& node, const Modifier& modifier, Bounds amount, const PoolReach& pool) const {
    const Node& number = *modifier.amount;
    if (number.kind == Kind::number) static_cast<void>(dice_count(number.number, number.span));
    if (!modifier.bare || amount.low < pool.dice.high || amount.low <= 0) return;
    const std::string dice = in_.brief({node.span.start, modifier.span.start});
    fail(Code::ambiguous, modifier.span,
         {"As written, this drops every die. Write (", dice, ")d", in_.brief(number.span),
          " to roll that many dice, or ", dice, "dl", in_.brief(number.span), " to drop them."});
  }

  void check_conditions(const Node& node, const Modifier& modifier, const PoolReach& pool) {
    note_strict(modifier.conditions);
    if (modifier.kind == Modifier::Kind::reroll && modifier.bare) {
      add_note(formula_.notes, "reroll-repeats",
               {"r rerolls until the condition fails. Foundry rerolls once: for that, write ro."});
    }
    if (!modifier.explodes()) return;
    const std::string dice = in_.brief({node.span.start, modifier.span.start});
    const std::string written = in_.brief(modifier.span);
    const std::size_t split = std::min(written.find_first_not_of("!opOP"), written.size());
    const std::string sign = written.substr(0, split);
    const std::string test = written.substr(split);
    if (!pool.values.meets(trigger_set(modifier, pool.faces))) {
      if (!modifier.conditions.front().target || ValueSet(pool.faces.runs()).meets(trigger_set(modifier, pool.faces)))
        return;
      fail(Code::ambiguous, modifier.span,
           {"No face explodes on this condition. To test the total, write (", dice, sign, ")",
            is_digit(static_cast<char16_t>(test[0])) ? "=" : "", test, ". To explode on the highest face, write ", dice,
            sign, "."});
    }
    if (!node.count && modifier.conditions.front().relation != Relation::equal) {
      add_note(formula_.notes, "explode-condition",
               {"Here ", test, " says which dice explode, and they are summed. To count them instead, write ", dice,
                test, sign, "."});
    }
  }

  void check_count(const Node& node, Count& count, const PoolReach& pool, Bounds total) {
    const Bounds target = visit(*count.target);
    note_strict({{count.relation, {}}});
    note_strict(count.failures);
    if (!count.failures.empty()) return;
    const auto some_die_answers = [&](bool answer) {
      if (pool.values.empty()) return can_answer(count.relation, pool.each(), target, answer);
      return std::ranges::any_of(pool.values.runs(), [&](Run run) {
        return can_answer(count.relation, {static_cast<double>(run.first), static_cast<double>(run.last)}, target,
                          answer);
      });
    };
    for (const bool answer : {true, false}) {
      if (some_die_answers(answer) || !can_answer(count.relation, total, target, answer)) continue;
      const std::string dice =
          in_.brief({node.span.start, count.span.start}) + in_.brief({count.span.end, node.span.end});
      fail(Code::ambiguous, node.span,
           {"As written, ", in_.brief(node.span), " counts dice, and ", answer ? "no" : "every",
            " die passes. To test the total, write (", dice, ")", in_.brief(count.span), "."});
    }
  }

  void note_strict(const std::vector<Condition>& conditions) {
    for (const Condition& condition : conditions) {
      if (condition.relation != Relation::less && condition.relation != Relation::greater) continue;
      add_note(formula_.notes, "strict-compare",
               {"< and > leave out the number itself. Roll20 includes it: for that, write <= or >=."});
    }
  }

  void note_explode_then_keep() {
    add_note(formula_.notes, "explode-then-keep",
             {"Each extra die is kept or dropped by itself. To add it to the die that exploded first, write !!."});
  }

  Formula& formula_;
  const Cursor& in_;
  std::vector<Bounds> names_;
  /// For each term: how many dice it keeps, and what each is worth.
  std::vector<std::pair<Bounds, Bounds>> terms_;
  int height_ = 0;
  Budget budget_{Budget::kSecond / 2, "These dice have too many faces and modifiers together. Use fewer."};
};

}  // namespace

void review(Formula& formula, const Cursor& in) { Reviewer(formula, in).run(); }

}  // namespace radice
