#include "odds/pools/planner.hpp"

#include <algorithm>
#include <array>

#include "odds/pools/independent_dice.hpp"
#include "odds/pools/mixed_dice.hpp"

namespace radice::exact {
namespace {

constexpr std::array kMethods{&kIndependentDice, &kAllOrNone,  &kKeepFew,         &kKeepFair,  &kKeepWeighted,
                              &kRankedCut,       &kWindowWalk, &kExplodeThenKeep, &kBruteForce};

/// A method is refused before it starts only if this share of its estimate would not fit.
constexpr double kSureShareOfEstimate = 0.3;

struct CostedMethod {
  const Method* method = nullptr;
  double estimate = 0;
};

CostedMethod cheapest_for(const Problem& problem, std::string_view preferred) {
  CostedMethod cheapest;
  for (const Method* method : kMethods) {
    if (!method->applies(problem)) continue;
    if (method->name == preferred) return {method, 0};
    const double estimate = method->cost(problem);
    if (cheapest.method == nullptr || estimate < cheapest.estimate) cheapest = {method, estimate};
  }
  return cheapest;
}

Distribution run(const CostedMethod& choice, const Problem& problem, Budget& budget) {
  if (choice.estimate < kUnknownCost) budget.require(kSureShareOfEstimate * choice.estimate);
  return choice.method->run(problem, budget);
}

}  // namespace

std::optional<Distribution> quick_answers_to(Inquiry& inquiry, std::string_view preferred, std::string_view& used,
                                             Budget& budget) {
  budget.spend(cost::kInquiry);
  const bool wants_brute_force = preferred == kBruteForce.name;
  if (preferred == kWalkName) return std::nullopt;
  const std::optional<PooledTotal> total = PooledTotal::of(inquiry);
  const std::optional<KeepPlan> keep = total ? KeepPlan::of(*total, budget) : std::nullopt;
  const Problem problem{&inquiry, total ? &*total : nullptr, keep ? &*keep : nullptr};
  const CostedMethod choice = cheapest_for(problem, preferred);
  const bool lists = wants_brute_force ||
                     (choice.method == &kBruteForce && !std::ranges::all_of(inquiry.sources, MixedDice::can_hold));
  if (choice.method == nullptr || lists != (choice.method == &kBruteForce)) return std::nullopt;
  used = choice.method->name;
  return run(choice, problem, budget);
}

Distribution total_kept(const KeepPlan& plan, Budget& budget) {
  budget.spend(cost::kInquiry);
  return run(cheapest_for({.keep = &plan}, {}), {.keep = &plan}, budget);
}

double cost_of_total_kept(const KeepPlan& plan) { return cheapest_for({.keep = &plan}, {}).estimate; }

}  // namespace radice::exact
