// Names, and whatever else must be known before the rest can be worked out.
//
// The chance of a result is the sum, over the values of a name, of the chance of the value times that of the result
// given the value. That is done for one name after another, in rounds. A round has a chance for each different
// expression that is left, so rolls that later text can't tell apart are merged before the next name multiplies them.
//
// A pool has too many values to go through. It is held instead, until the names that its questions need are known. If
// only a few questions are asked of it, their joint answers are found, and gone through as a name's values are. Those
// answers serve every state that asks the same. Otherwise the walk folds the pool into the whole expression.
#include "odds/names/conditioning.hpp"

#include <algorithm>
#include <utility>

#include "odds/names/answers.hpp"
#include "odds/names/held_pools.hpp"
#include "odds/names/lifting.hpp"
#include "odds/names/readiness.hpp"

namespace radice::exact {
namespace {

/// A state and its chance. Each state has its own denominator, so that a die that only some states roll does not
/// lengthen the weights of the others.
struct Reached {
  Expression state;
  BigInt weight;
  BigInt denominator;
};

class Round {
 public:
  explicit Round(Budget& budget) : budget_(&budget) {}

  /// Adds the chance weight·factor/denominator to a state.
  void add(Expression state, const BigInt& weight, const BigInt& factor, const BigInt& denominator) {
    budget_->spend(cost::lookup(cost::real(states.size())) + cost::products(2, weight.limbs(), factor.limbs()));
    const std::uint32_t place =
        index_.find_or_add(state.hash(), [&](std::uint32_t other) { return states[other].state == state; });
    if (place == states.size()) add_state(state, denominator);
    Reached& found = states[place];
    if (found.denominator == denominator) return found.weight.add_product(weight, factor);
    add_over_another_denominator(found, weight * factor, denominator);
  }

  std::vector<Reached> states;

 private:
  [[gnu::noinline]] void add_state(Expression state, const BigInt& denominator) {
    budget_->require_room(cost::table_bytes(4 * cost::real(states.size()), denominator.limbs()));
    budget_->spend(cost::kNewOutcome);
    states.push_back({state, 0, denominator});
  }

  [[gnu::noinline]] void add_over_another_denominator(Reached& found, const BigInt& weight, const BigInt& denominator) {
    const BigInt shared = common_divisor(found.denominator, denominator, *budget_);
    const BigInt growth = denominator / shared;
    found.weight = found.weight * growth + weight * (found.denominator / shared);
    found.denominator *= growth;
  }

  Budget* budget_;
  HashIndex index_;
};

class Conditioning {
 public:
  explicit Conditioning(Evaluator& evaluator)
      : evaluator_(evaluator), all_(evaluator.all), budget_(evaluator.budget), next_(budget_), results_(budget_) {}

  Distribution run(Expression start) {
    condition({start, 1, 1});
    const Evaluator::Remembering remembering(evaluator_);
    while (!next_.states.empty()) {
      const std::vector<Reached> now = std::exchange(next_, Round(budget_)).states;
      // The last states come from the largest values, which are the likeliest to be refused.
      budget_.repeat(now.size(), [&](std::size_t i) { advance(now[now.size() - 1 - i]); });
    }
    return results_.finish();
  }

 private:
  /// The joint answers to more questions than this are found only if no walk is needed for them.
  static constexpr std::size_t kMostAskedTogether = 3;

  /// Gives a state the chance weight·factor/denominator. A state that is known is a result, and needs no more rounds.
  void go_on(Expression state, const BigInt& weight, const BigInt& factor, const BigInt& denominator) {
    if (!all_.is_known(state)) return next_.add(state, weight, factor, denominator);
    budget_.spend(cost::products(1, weight.limbs(), factor.limbs()));
    results_.add(state, weight * factor, denominator);
  }

  void advance(const Reached& reached) {
    if (all_.form(reached.state) != Form::holding && !needs_conditioning(all_, reached.state)) {
      return results_.add(*evaluator_.odds_once(reached.state), reached.weight, reached.denominator);
    }
    condition(reached);
  }

  void condition(const Reached& reached) {
    budget_.spend(cost::kEvaluation);
    HeldPools held = HeldPools::of(all_, reached.state);
    while (true) {
      for (const HeldPools::Questions& asked : held.few_questions(all_)) {
        if (is_walked_at_once(asked, held)) return walk(held, reached);
        if (const Shared joint = answers_worth_finding(asked, held.body)) return ask(asked, *joint, held, reached);
      }
      const std::optional<Expression> let = with_definition_on_top(all_, evaluator_.substitution, held.body);
      if (!let) return walk(held, reached);
      if (all_.form(*let) == Form::let) return fix(*let, held, reached);
      const Expression pool = all_.parts(*let)[0];
      const Expression meaning = is_view(all_, pool, true) ? pool : all_.name(held.hold(pool, all_));
      held.body = evaluator_.substitution.with(all_.head(*let).detail, meaning, all_.parts(*let)[1]);
    }
  }

  /// Goes through the values of the name that `let` defines.
  void fix(Expression let, HeldPools& held, const Reached& reached) {
    const Shared values = evaluator_.odds(all_.parts(let)[0]);
    const BigInt denominator = reached.denominator * values->denominator;
    if (values->empty()) results_.add(*values, 0, reached.denominator);
    for (std::size_t i = 0; i < values->size(); ++i) {
      held.body = evaluator_.substitution.with(all_.head(let).detail, values->outcomes[i], all_.parts(let)[1]);
      go_on(held.state(all_), reached.weight, values->weights[i], denominator);
    }
  }

  /// Cards are not independent, so their joint answers would take a walk too. With many questions there are more
  /// of those answers than the whole expression has states.
  [[nodiscard]] bool is_walked_at_once(const HeldPools::Questions& asked, const HeldPools& held) const {
    const auto is_deck = [&](const HeldPool& pool) { return all_.form(pool.source) == Form::draw; };
    return asked.questions.size() > kMostAskedTogether && asked.pools.size() == held.pools.size() &&
           std::ranges::any_of(asked.pools, is_deck);
  }

  /// The joint answers, or null if it is better to walk the whole expression, which merges more rolls.
  Shared answers_worth_finding(const HeldPools::Questions& asked, Expression body) {
    // Two pools with more answers each are better walked together than one after the other.
    constexpr std::size_t kFewAnswers = 256;
    const auto is_uncut_score = [&](Expression question) {
      return is_score_of_view(all_, question, true) && all_.form(all_.parts(question)[0]) != Form::keep;
    };
    const bool is_quick = asked.questions.size() <= 1 || std::ranges::all_of(asked.questions, is_uncut_score);
    if (!is_quick &&
        (asked.questions.size() > kMostAskedTogether || !(evaluator_.is_remembering() || all_.is_random(body))))
      return nullptr;
    const Shared joint = evaluator_.answers(asked.pools, asked.questions);
    return is_quick || joint->size() <= kFewAnswers || all_.form(body) != Form::let_pool ? joint : nullptr;
  }

  /// Goes through the joint answers.
  void ask(const HeldPools::Questions& asked, const Distribution& joint, HeldPools& held, const Reached& reached) {
    const BigInt denominator = reached.denominator * joint.denominator;
    std::vector<NameId> names;
    names.reserve(asked.pools.size());
    for (const HeldPool& pool : asked.pools) names.push_back(pool.name);
    const Expression body = held.body;
    held.release(asked.pools);
    if (joint.empty()) results_.add(joint, 0, reached.denominator);
    for (std::size_t i = 0; i < joint.size(); ++i) {
      const List answers = asked.questions.size() == 1 ? List(&joint.outcomes[i], 1) : all_.parts(joint.outcomes[i]);
      held.body = evaluator_.substitution.with_answers(names, asked.questions, answers, body);
      go_on(held.state(all_), reached.weight, joint.weights[i], denominator);
    }
  }

  void walk(const HeldPools& held, const Reached& reached) {
    assert(!held.pools.empty());
    if (held.pools.empty()) budget_.refuse();
    const Distribution left = left_after(held.pools, held.body, evaluator_);
    const BigInt denominator = reached.denominator * left.denominator;
    if (left.empty()) results_.add(left, 0, reached.denominator);
    for (std::size_t i = 0; i < left.size(); ++i) go_on(left.outcomes[i], reached.weight, left.weights[i], denominator);
  }

  Evaluator& evaluator_;
  Expressions& all_;
  Budget& budget_;
  Round next_;
  Mixture results_;
};

}  // namespace

bool needs_conditioning(const Expressions& all, Expression expression) {
  const Form form = all.form(expression);
  if (form == Form::let || form == Form::let_pool) return true;
  return is_question(form) && !has_known_parts(all, expression) && !is_score_of_view(all, expression, false) &&
         !is_sum_of_random_count(all, expression);
}

Distribution odds_by_conditioning(Expression expression, Evaluator& evaluator) {
  assert(evaluator.all.is_closed(expression));
  return Conditioning(evaluator).run(expression);
}

}  // namespace radice::exact
