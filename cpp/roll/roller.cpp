#include "roll/roller.hpp"

#include <algorithm>

#include "notation/rules.hpp"

namespace radice {
namespace {

using Kind = Node::Kind;

constexpr std::int64_t kMaxSteps = 20'000'000;

/// A sum of dice, which may pass 64 bits on the way.
class DiceSum {
 public:
  void add(std::int64_t value) {
    high_ += value >> 32;
    low_ += value & 0xFFFF'FFFF;
  }

  [[nodiscard]] Fraction total(Span place) const {
    const std::int64_t high = high_ + (low_ >> 32);
    if (high > (1 << 22) || high < -(1 << 22)) Fraction::too_large(place);
    return Fraction::whole(high * (std::int64_t{1} << 32) + (low_ & 0xFFFF'FFFF), place);
  }

 private:
  std::int64_t high_ = 0;
  std::int64_t low_ = 0;
};

}  // namespace

bool Roller::run(const Formula& formula, FaceSource& source) {
  formula_ = &formula;
  source_ = &source;
  roll_.nodes.assign(formula.nodes, {});
  roll_.terms.resize(formula.terms.size());
  for (RolledTerm& rolled : roll_.terms) {
    rolled.sides = 0;
    rolled.dice.clear();
    // Or each term could come to hold the memory of a huge roll.
    if (rolled.dice.capacity() > 4096) rolled = {};
  }
  steps_ += formula.nodes;
  bool known = true;
  for (const Definition& definition : formula.definitions) known = evaluate(definition.value) && known;
  const Value total = evaluate(formula.body);
  roll_.total = total.value_or(Fraction{});
  return known && total;
}

Roller::Value Roller::evaluate(const Node& node) {
  const Value value = node.kind == Kind::number ? node.number : compute(node);
  if (value) roll_.nodes[node.id] = {.value = *value, .reached = true};
  return value;
}

Roller::Value Roller::compute(const Node& node) {
  switch (node.kind) {
    case Kind::name: {
      const RolledNode& defined = roll_.nodes[formula_->definitions[node.index].value.id];
      return defined.reached ? Value(defined.value) : std::nullopt;
    }
    case Kind::dice:
      return term(node);
    case Kind::group:
      return group(node);
    case Kind::branch: {
      const Value test = evaluate(node.parts[0]);
      return test ? evaluate(node.parts[test->numerator != 0 ? 1 : 2]) : std::nullopt;
    }
    default:
      return fold_parts(node);
  }
}

Roller::Value Roller::fold_parts(const Node& node) {
  Value out = evaluate(node.parts[0]);
  for (const Node& part : std::span(node.parts).subspan(1)) {
    const Value next = evaluate(part);
    if (!out || !next) {
      out = std::nullopt;
    } else if (node.kind == Kind::chain) {
      out = apply(part.op, *out, *next, span_to(node, part));
    } else if (node.kind == Kind::compare) {
      out = Fraction{holds(node.relation, *out, *next) ? 1 : 0};
    } else {
      out = node.function == Function::min ? std::min(*out, *next) : std::max(*out, *next);
    }
  }
  return out && node.kind == Kind::call ? apply(node.function, *out) : out;
}

std::optional<std::int64_t> Roller::throw_die(const Node& node, const Faces& faces) {
  if (++dice_ > kMaxDice) too_many_dice(node.span);
  return source_->next(node, faces);
}

void Roller::spend(std::size_t steps, Span place) {
  steps_ += static_cast<std::int64_t>(steps);
  if (steps_ > kMaxSteps)
    fail(Code::limit, place, {"So many dice with so many modifiers take too long. Use fewer of either."});
}

Roller::Value Roller::term(const Node& node) {
  const Value count = evaluate(node.parts[0]);
  const std::int64_t number = count ? dice_count(*count, node.parts[0].span) : 0;
  const Value size = node.parts.size() > 1 ? evaluate(node.parts[1]) : std::nullopt;
  const Faces computed = size ? sized_faces(node, *size) : Faces();
  const Faces& faces = size ? computed : node.faces;
  bool known = count && faces.sides() > 0;
  if (known) {
    if (number > kMaxDice - dice_) too_many_dice(node.span);
    RolledTerm& rolled = roll_.terms[node.index];
    rolled.sides = faces.sides();
    for (std::int64_t i = 0; i < number; ++i) {
      const auto face = throw_die(node, faces);
      known = known && face;
      rolled.dice.push_back({.face = face.value_or(0), .value = face.value_or(0)});
    }
  }
  const Node* self = &node;
  return finish(node, {&self, 1}, faces, known);
}

Roller::Value Roller::group(const Node& node) {
  bool known = true;
  for (const Node& entry : node.parts) known = evaluate(entry) && known;
  return finish(node, node.pooled_terms(), node.faces, known);
}

Roller::Value Roller::finish(const Node& node, std::span<const Node* const> terms, const Faces& faces, bool known) {
  for (const Modifier& modifier : node.modifiers) {
    if (modifier.amount) {
      const Value amount = evaluate(*modifier.amount);
      known = known && amount;
      if (known && amount) choose(node, terms, modifier, *amount);
    } else if (known) {
      std::vector<RolledDie>& dice = roll_.terms[node.index].dice;
      if (modifier.clamps()) {
        clamp(modifier, dice);
      } else {
        known = extend(modifier, faces, dice, spare_, [&] {
          spend(modifier.conditions.size(), node.span);
          return throw_die(node, faces);
        });
      }
      spend(dice.size() * (1 + modifier.conditions.size()), node.span);
    }
  }
  const Value target = node.count ? evaluate(*node.count->target) : std::nullopt;
  return known && (target || !node.count) ? tally(node, terms, target) : std::nullopt;
}

void Roller::choose(const Node& node, std::span<const Node* const> terms, const Modifier& modifier, Fraction amount) {
  candidates_.clear();
  for (const Node* term : terms) {
    std::vector<RolledDie>& dice = roll_.terms[term->index].dice;
    spend(dice.size() * 8, node.span);
    for (RolledDie& die : dice) {
      if (die.kept()) candidates_.push_back({{die.value}, &die.dropped});
    }
  }
  for (const Node& entry : terms.empty() ? std::span(node.parts) : std::span<const Node>()) {
    RolledNode& rolled = roll_.nodes[entry.id];
    spend(8, node.span);
    if (!rolled.dropped) candidates_.push_back({rolled.value, &rolled.dropped});
  }
  select(modifier.kind, dice_count(amount, modifier.amount->span), candidates_);
}

Roller::Value Roller::tally(const Node& node, std::span<const Node* const> terms, Value target) {
  const auto worth = [&](Fraction value, std::int8_t& counted) {
    if (!target || !node.count) return value;
    spend(node.count->failures.size(), node.span);
    counted = static_cast<std::int8_t>(count_score(*node.count, *target, value));
    return Fraction{counted};
  };
  DiceSum sum;
  for (const Node* term : terms) {
    std::vector<RolledDie>& dice = roll_.terms[term->index].dice;
    spend(dice.size(), node.span);
    for (RolledDie& die : dice) {
      if (die.kept()) sum.add(worth({die.value}, die.counted).numerator);
    }
  }
  if (!terms.empty()) return sum.total(node.span);
  Fraction total;
  for (const Node& entry : node.parts) {
    RolledNode& rolled = roll_.nodes[entry.id];
    if (rolled.dropped) {
      drop_dice_under(entry);
    } else {
      total = add(total, worth(rolled.value, rolled.counted), node.span);
    }
  }
  return total;
}

void Roller::drop_dice_under(const Node& node) {
  for (const Node& part : node.parts) drop_dice_under(part);
  if (node.kind != Kind::dice) return;
  std::vector<RolledDie>& dice = roll_.terms[node.index].dice;
  spend(dice.size(), node.span);
  for (RolledDie& die : dice) die.dropped = die.dropped || die.kept();
}

}  // namespace radice
