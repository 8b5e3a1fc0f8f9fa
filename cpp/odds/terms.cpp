#include "odds/terms.hpp"

#include <algorithm>

#include "odds/general.hpp"
#include "odds/one_die.hpp"
#include "odds/pools.hpp"

namespace radice {
namespace {

using Kind = Node::Kind;

bool selects(const Node& node) { return std::ranges::any_of(node.modifiers, &Modifier::selects); }

/// The counts, sizes, amounts and targets of a term or a group that are not plain numbers.
std::vector<const Node*> computed_numbers(const Node& node) {
  std::vector<const Node*> numbers;
  for (const Node* term : node.pooled_terms()) {
    for (const Node* number : term->children()) numbers.push_back(number);
  }
  const std::vector<const Node*> own = node.children();
  numbers.insert(numbers.end(), own.begin() + (node.kind == Kind::group ? std::ssize(node.parts) : 0), own.end());
  std::erase_if(numbers, [](const Node* number) { return number->kind == Kind::number; });
  return numbers;
}

std::int64_t checked_count(const Node& term, Fraction count) {
  if (dice_count(count, term.parts[0].span) > kMaxDice) too_many_dice(term.span);
  return count.numerator;
}

}  // namespace

Terms::Terms(const Formula& formula, const OddsSettings& settings, Work& work) : settings_(settings), work_(work) {
  double explosions = 0;
  for (const Node* term : formula.terms)
    explosions += static_cast<double>(std::ranges::count_if(term->modifiers, &Modifier::explodes));
  allowance_ = 0.99 * settings.tolerance / std::max(explosions, 1.0);
}

/// A chain passes depth d only if its first d extra dice all explode. That chance, times a bound on the mean number of
/// chains, bounds the chance that the term is unresolved.
void Terms::set_depths(Source& source) {
  auto dice = static_cast<double>(source.count);
  for (Step& step : source.steps) {
    const Modifier& modifier = *step.modifier;
    if (!modifier.explodes()) continue;
    const auto explodes = [&](Fraction face) { return triggers(modifier, source.faces, face.numerator); };
    const double chance = ratio(filtered(source.die, explodes, work_).resolved(), source.die.denominator);
    double beyond = (&step == source.steps.data() ? dice * chance : dice) * chance;
    step.number = settings_.depth.value_or(1);
    for (; !settings_.depth && modifier.repeats() && beyond > allowance_; beyond *= chance) {
      if (++step.number > kMaxDice) work_.refuse();
    }
    if (!modifier.repeats()) step.number = std::min<std::int64_t>(step.number, 1);
    if (modifier.adds_dice()) dice *= modifier.repeats() ? 1 + 1 / (1 - chance) : 2;
    deepest = std::max(deepest, step.number);
  }
}

Source Terms::source_of(const Node& term, Known known) {
  Source source{.count = checked_count(term, known(term.parts[0])),
                .faces = term.parts.size() > 1 ? sized_faces(term, known(term.parts[1])) : term.faces};
  source.die = fresh_die(source.faces, work_);
  for (const Modifier& modifier : term.modifiers) {
    source.steps.push_back(
        {&modifier, modifier.amount ? dice_count(known(*modifier.amount), modifier.amount->span) : 0});
  }
  set_depths(source);
  return source;
}

PoolPlan Terms::plan_of(const Node& node, const std::vector<Shared>& entries, Known known) {
  PoolPlan plan{.span = node.span};
  work_.spend(2000 + 300.0 * static_cast<double>(node.modifiers.size() + entries.size()));
  if (node.kind == Kind::dice) {
    std::vector<Step>& steps = plan.sources.emplace_back(source_of(node, known)).steps;
    const auto first = std::ranges::find_if(steps, [](const Step& step) { return step.modifier->selects(); });
    plan.steps.assign(first, steps.end());
    steps.erase(first, steps.end());
  } else {
    for (const Node* term : node.pooled_terms()) plan.sources.push_back(source_of(*term, known));
    for (const Shared& entry : entries) {
      work_.table(static_cast<double>(entry->size()), entry->limbs());
      plan.sources.push_back({.die = *entry});
    }
    for (const Modifier& modifier : node.modifiers) {
      plan.steps.push_back({&modifier, dice_count(known(*modifier.amount), modifier.amount->span)});
    }
  }
  if (node.count) {
    plan.count = &*node.count;
    plan.target = known(*node.count->target);
  }
  return plan;
}

std::optional<Copies> Terms::as_dice(const Node& node) {
  if (settings_.general_only || node.kind != Kind::dice || selects(node) || !computed_numbers(node).empty())
    return std::nullopt;
  const PoolPlan plan = plan_of(node, {}, [](const Node& number) { return number.number; });
  return plan.sources[0].count == 0 ? Copies{.count = 0} : std::move(scored_dice(plan, work_)[0]);
}

Distribution Terms::odds(const Node& node, Evaluate evaluate) {
  std::vector<Shared> entries;
  for (const Node& entry : node.kind == Kind::group && !node.pooled ? std::span(node.parts) : std::span<const Node>()) {
    entries.push_back(evaluate(entry));
  }
  const std::vector<const Node*> numbers = computed_numbers(node);
  std::vector<Shared> spreads;
  spreads.reserve(numbers.size());
  for (const Node* number : numbers) spreads.push_back(evaluate(*number));
  // With no keep or drop, a computed count only says how many dice to add up: the plan is made for the most.
  const bool random_count = !settings_.general_only && node.kind == Kind::dice && !selects(node) &&
                            node.parts[0].kind != Kind::number && !spreads[0]->empty() &&
                            spreads[0]->outcomes.back().numerator > 0;
  std::vector<std::size_t> chosen(numbers.size());
  const auto known = [&](const Node& number) {
    const auto at = static_cast<std::size_t>(std::ranges::find(numbers, &number) - numbers.begin());
    return at < numbers.size() ? spreads[at]->outcomes[chosen[at]] : number.number;
  };
  const auto odds_as_chosen = [&] {
    PoolPlan plan = plan_of(node, entries, known);
    if (settings_.general_only) return general_odds(plan, false, work_);
    return random_count ? random_sum(*spreads[0], scored_dice(plan, work_)[0].each, node.span, work_)
                        : pool_odds(std::move(plan), work_);
  };
  if (numbers.empty()) return odds_as_chosen();

  const std::size_t first = random_count ? 1 : 0;
  if (random_count) {
    for (const Fraction count : spreads[0]->outcomes) checked_count(node, count);
    chosen[0] = spreads[0]->size() - 1;
    if (numbers.size() == 1) return odds_as_chosen();
  }
  double choices = 1;
  BigInt denominator = 1;
  for (std::size_t i = first; i < numbers.size(); ++i) {
    work_.require(2000 * (choices *= static_cast<double>(spreads[i]->size())));
    denominator *= spreads[i]->denominator;
  }
  Mixture mixture(work_);
  // The largest numbers go first, as they are the likeliest to be refused.
  work_.repeat(static_cast<std::size_t>(choices), [&](std::size_t choice) {
    BigInt weight = 1;
    work_.spend(static_cast<double>(numbers.size()) * (static_cast<double>(numbers.size()) + 50 + denominator.limbs()));
    for (std::size_t i = numbers.size(); i-- > first; choice /= spreads[i]->size()) {
      chosen[i] = spreads[i]->size() - 1 - choice % spreads[i]->size();
      weight *= spreads[i]->weights[chosen[i]];
    }
    mixture.add(odds_as_chosen(), weight);
  });
  return mixture.finish(denominator);
}

}  // namespace radice
