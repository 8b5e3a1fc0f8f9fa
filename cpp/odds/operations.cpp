#include "odds/operations.hpp"

#include "core/error.hpp"
#include "model/limits.hpp"
#include "odds/expressions/fold.hpp"
#include "odds/inquirer.hpp"
#include "odds/names/conditioning.hpp"
#include "odds/names/readiness.hpp"
#include "odds/sums/combine.hpp"
#include "odds/terms.hpp"

namespace radice::exact {
namespace {

Distribution apply_to_pairs(Operator op, const Distribution& a, const Distribution& b, Span place, Expressions& all) {
  // Division and powers work on fractions, even between whole numbers.
  if (op == Operator::divide || op == Operator::power) all.budget().spend(cost::kFraction * a.length() * b.length());
  const auto result = [&](Outcome left, Outcome right) {
    if (left.is_number() && right.is_number()) return Outcome(apply(op, left.number(), right.number(), place));
    return all.of(apply(op, all.value(left), all.value(right), place));
  };
  return combine(a, b, result, all.budget());
}

Distribution compared(Relation relation, const Distribution& a, const Distribution& b, Span place, Expressions& all) {
  if (a.is_numeric() && b.is_numeric()) {
    const auto passes = [&](Outcome sign) { return Outcome(holds(relation, sign, Outcome(0)) ? 1 : 0); };
    return mapped(order(a, b, all.budget()), passes, all.budget());
  }
  const auto passes = [&](Outcome left, Outcome right) {
    return Outcome(compare(relation, all.value(left), all.value(right), place) ? 1 : 0);
  };
  return combine(a, b, passes, all.budget());
}

Distribution further(End end, const Distribution& a, const Distribution& b, Span place, Expressions& all) {
  if (a.is_numeric() && b.is_numeric()) return extreme_of(end, a, b, all.budget());
  const auto best = [&](Outcome left, Outcome right) {
    return is_beyond(end, all.value(right), all.value(left), place) ? right : left;
  };
  return combine(a, b, best, all.budget());
}

/// For dice of which only the number is unknown, what one of them scores. Explosions get the depth that `most` dice
/// need.
Distribution score_of_one(Expression question, const Value& most, Evaluator& evaluator) {
  Expressions& all = evaluator.all;
  const Expression dice = all.parts(question)[0];
  const std::int64_t count = checked_count(*all.head(dice).origin, most);
  const Expression largest = all.with_part(question, 0, all.with_part(dice, 0, count));
  return Inquirer({}, {&largest, 1}, evaluator).as_copies().value_or(Copies()).each;
}

/// A total or a count as some like dice, if it is of one term whose dice each add their own score.
///
/// Dice that are thrown for each success of others are such dice too. In `(40d6>=3)d6>=4`, each of the 40 goes its own
/// way through both throws, so the whole is 40 dice that score 1 with a chance of 2/3 · 1/2.
std::optional<Copies> dice_of_term(Expression term, Evaluator& evaluator) {
  const Expressions& all = evaluator.all;
  const bool scores = all.form(term) == Form::total || all.form(term) == Form::count;
  if (!scores || all.form(all.parts(term)[0]) != Form::dice) return std::nullopt;
  const Span place = all.head(term).origin->span;
  const Budget::Part scope(evaluator.budget, place, all.explodes(term));
  if (is_score_of_view(all, term, false)) return Inquirer({}, {&term, 1}, evaluator).as_copies();
  if (!is_sum_of_random_count(all, term)) return std::nullopt;
  std::optional<Copies> first = dice_of_term(all.parts(all.parts(term)[0])[0], evaluator);
  if (!first || first->each.empty() || !first->each.is_whole() || first->each.outcomes.front() < 0 ||
      first->each.outcomes.back() > kMaxDice) {
    return std::nullopt;
  }
  const Distribution second =
      score_of_one(term, Fraction{first->each.outcomes.back().whole() * first->count}, evaluator);
  // For a few dice that each have many scores, Horner's rule is quicker.
  if (cost::real(first->count) < second.length()) return std::nullopt;
  first->each = reduced(random_sum(first->each, second, place, evaluator.budget), evaluator.budget);
  return first;
}

/// Sums that differ only in a number, such as `hp - d6 - d8` for each hp, share the odds of their rolls. So this puts
/// one part for all the rolls among the `parts` of such a sum.
void add_rolls_first(Expression sum, std::vector<Copies>& parts, Evaluator& evaluator) {
  Expressions& all = evaluator.all;
  const List terms = all.parts(sum);
  const auto number = std::ranges::find_if(terms, &Outcome::is_number);
  if (terms.size() < 3 || number == terms.end()) return;
  std::vector<Expression> rolls(terms.begin(), terms.end());
  rolls.erase(rolls.begin() + (number - terms.begin()));
  parts.resize(2);
  parts[0] = {Distribution::certain(*number)};
  parts[1] = {evaluator.take(evaluator.odds(all.make(all.head(sum), rolls)))};
}

}  // namespace

Distribution odds_of_parts(Expression expression, Evaluator& evaluator) {
  Expressions& all = evaluator.all;
  std::vector<Expression> values(all.parts(expression).begin(), all.parts(expression).end());
  std::vector<std::pair<std::size_t, Shared>> unknown;
  BigInt denominator = 1;
  double choices = 1;
  for (std::size_t place = 0; place < values.size(); ++place) {
    // A pool that is passed to a rule is rolled by the rule's body.
    const bool is_passed = all.form(expression) == Form::call && all.form(values[place]) == Form::listed;
    if (all.is_known(values[place]) || is_passed) continue;
    const Distribution& odds = *unknown.emplace_back(place, evaluator.odds(values[place])).second;
    denominator *= odds.denominator;
    choices *= odds.length();
  }
  evaluator.budget.require_room(cost::table_bytes(3 * choices, denominator.limbs()));
  evaluator.budget.spend(
      cost::products(choices * cost::real(unknown.size()), denominator.limbs(), denominator.limbs() / 4));
  Tally tally(denominator.limbs(), evaluator.budget);
  for (std::size_t choice = 0; choice < static_cast<std::size_t>(choices); ++choice) {
    BigInt weight = 1;
    std::size_t rest = choice;
    for (const auto& [place, odds] : unknown) {
      values[place] = odds->outcomes[rest % odds->size()];
      weight *= odds->weights[rest % odds->size()];
      rest /= odds->size();
    }
    tally.at(all.make(all.head(expression), values)) = std::move(weight);
  }
  return tally.finish(std::move(denominator));
}

Distribution odds_of_sum(Expression sum, bool opens_terms, Evaluator& evaluator) {
  const Span place = evaluator.all.head(sum).origin->span;
  std::vector<Copies> parts;
  for (const Expression part : evaluator.all.parts(sum)) {
    const bool subtracts = evaluator.all.form(part) == Form::minus;
    std::optional<Copies> dice = opens_terms && evaluator.settings.method.empty()
                                     ? dice_of_term(subtracts ? evaluator.all.parts(part)[0] : part, evaluator)
                                     : std::nullopt;
    if (dice && subtracts) dice->each = negated(std::move(dice->each));
    parts.push_back(dice ? std::move(*dice) : Copies{evaluator.take(evaluator.odds(part))});
  }
  if (sums_safely(parts)) {
    if (evaluator.is_remembering()) add_rolls_first(sum, parts, evaluator);
    return sum_of(std::move(parts), place, evaluator.budget);
  }
  // Fractions, tuples and sums that may pass the limit on values are added from left to right, as a roll adds them.
  std::optional<Distribution> so_far;
  for (Copies& part : parts) {
    Distribution next = part.count == 1 ? std::move(part.each) : sum_of({std::move(part)}, place, evaluator.budget);
    if (so_far && so_far->is_numeric() && next.is_numeric()) {
      next = sum_of(std::move(*so_far), std::move(next), place, evaluator.budget);
    } else if (so_far) {
      next = apply_to_pairs(Operator::add, *so_far, next, place, evaluator.all);
    }
    so_far = std::move(next);
  }
  return std::move(so_far).value_or(Distribution::certain(0));
}

Distribution odds_of_unary(Expression expression, Evaluator& evaluator) {
  Expressions& all = evaluator.all;
  const Node& node = *all.head(expression).origin;
  Shared operand = evaluator.odds(all.parts(expression)[0]);
  const bool subtracts = all.form(expression) == Form::minus;
  if (subtracts && operand->is_numeric()) return negated(evaluator.take(std::move(operand)));
  const auto result = [&](Outcome outcome) -> Outcome {
    const Value value = all.value(outcome);
    if (!subtracts) return apply(std::get<Unary>(node.kind).function, number_of(value, node.span));
    const Value zero = value.is_tuple() ? Value::tuple(std::vector<Value>(value.parts().size())) : Value();
    return all.of(apply(Operator::subtract, zero, value, node.span));
  };
  return mapped(*operand, result, evaluator.budget);
}

Distribution odds_of_operands(Expression expression, Evaluator& evaluator) {
  Expressions& all = evaluator.all;
  const Head head = all.head(expression);
  const Node& node = *head.origin;
  const List parts = all.parts(expression);
  Shared so_far = evaluator.odds(parts[0]);
  for (std::size_t place = 1; place < parts.size(); ++place) {
    const Shared next = evaluator.odds(parts[place]);
    if (const auto* chain = node.as<Arithmetic>()) {
      const Span span = span_to(node, chain->operands[chain->operands.size() - (parts.size() - place)]);
      so_far = share(apply_to_pairs(operator_before(head, parts.size(), place), *so_far, *next, span, all));
    } else if (const auto* extreme = node.as<Extreme>()) {
      so_far = share(further(extreme->end, *so_far, *next, node.span, all));
    } else {
      so_far = share(compared(std::get<Compare>(node.kind).relation, *so_far, *next, node.span, all));
    }
  }
  return evaluator.take(std::move(so_far));
}

Distribution odds_of_branch(Expression branch, Evaluator& evaluator) {
  const Expressions& all = evaluator.all;
  const List parts = all.parts(branch);
  const auto truth = [&](Outcome test) {
    return Outcome(is_true(all.value(test), all.head(branch).origin->span) ? 1 : 0);
  };
  Mixture mixture(evaluator.budget);
  // This is the chance that every test so far has failed.
  BigInt weight = 1;
  BigInt denominator = 1;
  for (std::size_t i = 0; i + 1 < parts.size() && !weight.is_zero(); i += 2) {
    const Distribution test = mapped(*evaluator.odds(parts[i]), truth, evaluator.budget);
    evaluator.budget.spend(cost::products(3, denominator.limbs(), test.limbs()));
    denominator *= test.denominator;
    const BigInt holds = weight * test.weight_of(1);
    mixture.add(holds.is_zero() ? Distribution() : *evaluator.odds(parts[i + 1]), holds, denominator);
    weight *= test.weight_of(0);
  }
  if (!weight.is_zero()) mixture.add(*evaluator.odds(parts.back()), weight, denominator);
  return mixture.finish();
}

Distribution odds_of_question(Expression question, Evaluator& evaluator) {
  Expressions& all = evaluator.all;
  if (has_known_parts(all, question)) return Distribution::certain(forced(all, question));
  if (!is_sum_of_random_count(all, question)) {
    std::optional<Distribution> found = Inquirer({}, {&question, 1}, evaluator).quick_answers();
    return found ? std::move(*found) : odds_by_conditioning(question, evaluator);
  }
  const Expression dice = all.parts(question)[0];
  const Node& term = *all.head(dice).origin;
  if (std::optional<Copies> each =
          evaluator.settings.method.empty() ? dice_of_term(question, evaluator) : std::nullopt) {
    return sum_of({std::move(*each)}, term.span, evaluator.budget);
  }
  const Shared counts = evaluator.odds(all.parts(dice)[0]);
  std::int64_t most = 0;
  for (const Outcome count : counts->outcomes) most = checked_count(term, all.value(count));
  return random_sum(*counts, score_of_one(question, Fraction{most}, evaluator), term.span, evaluator.budget);
}

Distribution after_given(Distribution attempt, Expression given, Evaluator& evaluator) {
  const Span place = std::get<Block>(evaluator.all.head(given).origin->kind).given->span;
  const BigInt rejected = attempt.rejected();
  if (rejected == attempt.denominator) {
    fail(Code::endless, place,
         {"This test can never hold, so the roll would never end. Loosen it, or remove the given."});
  }
  if (rejected == attempt.resolved()) evaluator.perhaps_endless = place;
  return repeated_while(kRejected, std::move(attempt));
}

}  // namespace radice::exact
