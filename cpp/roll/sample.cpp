#include "roll/sample.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/budget.hpp"
#include "notation/rules.hpp"
#include "roll/roller.hpp"

namespace radice {
namespace {

using Kind = Node::Kind;

constexpr std::size_t kMostExtremes = 16;

Budget sample_budget() { return {3e9, "So many rolls of this formula take too long. Ask for fewer at a time."}; }

/// Like dice with at most one keep or drop. It tracks the few at one end, and the total is of those or of the rest.
struct PlainTerm {
  std::uint64_t sides = 0;
  std::int64_t lowest = 0;
  std::int64_t dice = 0;
  std::int64_t sign = 1;
  std::size_t extremes = 0;
  /// Indexes are XORed with this, so that the tracked end is always the greater.
  std::int64_t flip = 0;
  bool keeps_extremes = false;
};

struct PlainSum {
  std::vector<PlainTerm> terms;
  std::int64_t constant = 0;
  /// Bounds every partial sum.
  double reach = 0;
  double dice = 0;
};

bool is_whole_number(const Node& node) { return node.kind == Kind::number && node.number.is_whole(); }

bool gather_term(const Node& node, std::int64_t sign, PlainSum& sum) {
  const Faces& faces = node.faces;
  if (node.parts.size() > 1 || !is_whole_number(node.parts[0]) || node.count || node.modifiers.size() > 1 ||
      faces.kind() == Faces::Kind::custom) {
    return false;
  }
  PlainTerm term{static_cast<std::uint64_t>(faces.sides()), faces.lowest(), node.parts[0].number.numerator, sign};
  for (const Modifier& modifier : node.modifiers) {
    if (!modifier.selects() || !is_whole_number(*modifier.amount)) return false;
    const std::int64_t left = dice_left(modifier.kind, modifier.amount->number.numerator, term.dice);
    const std::int64_t fewer = std::min(left, term.dice - left);
    if (fewer > std::int64_t{kMostExtremes}) return false;
    term.keeps_extremes = left == fewer;
    term.extremes = static_cast<std::size_t>(fewer);
    term.flip = leaves_highest(modifier.kind) == term.keeps_extremes ? 0 : -1;
  }
  sum.terms.push_back(term);
  sum.dice += static_cast<double>(term.dice);
  sum.reach += static_cast<double>(term.dice) * static_cast<double>(term.sides);
  return true;
}

bool gather(const Node& node, std::int64_t sign, PlainSum& sum) {
  if (is_whole_number(node)) {
    sum.constant += sign * node.number.numerator;
    sum.reach += node.number.to_double();
  } else if (node.kind == Kind::chain || node.kind == Kind::brackets) {
    for (const Node& part : node.parts) {
      if (part.op > Operator::subtract || !gather(part, part.op == Operator::add ? sign : -sign, sum)) return false;
    }
  } else if (node.kind != Kind::dice || !gather_term(node, sign, sum)) {
    return false;
  }
  return sum.reach < 0x1p52 && sum.dice <= kMaxDice;
}

std::int64_t roll_term(const PlainTerm& term, Sampler& sampler, std::array<std::int64_t, kMostExtremes>& best) {
  for (std::size_t rank = 0; rank < term.extremes; ++rank) best[rank] = -ValueSet::kFar;
  std::int64_t all = 0;
  for (std::int64_t i = 0; i < term.dice; ++i) {
    const auto index = static_cast<std::int64_t>(sampler.index(term.sides));
    all += index + term.lowest;
    std::int64_t key = index ^ term.flip;
    for (std::size_t rank = 0; rank < term.extremes; ++rank) {
      const std::int64_t held = best[rank];
      best[rank] = held < key ? key : held;
      key = held < key ? held : key;
    }
  }
  std::int64_t extremes = 0;
  for (std::size_t rank = 0; rank < term.extremes; ++rank) extremes += (best[rank] ^ term.flip) + term.lowest;
  return term.keeps_extremes ? extremes : all - extremes;
}

}  // namespace

void sample_plainly(const Formula& formula, Sampler& sampler, std::span<double> totals) {
  const Budget budget = sample_budget();
  RandomFaces source(sampler);
  Roller roller;
  double steps = 0;
  for (std::size_t i = 0; i < totals.size(); ++i) {
    roller.reset();
    roller.run(formula, source);
    totals[i] = roller.roll().total.to_double();
    steps += static_cast<double>(roller.steps());
    // Explosions make the work uncertain, so the first rolls are used to forecast it.
    if (steps > 5e6) budget.require(steps / static_cast<double>(i + 1) * static_cast<double>(totals.size()));
  }
}

void sample(const Formula& formula, Sampler& sampler, std::span<double> totals) {
  PlainSum sum;
  if (!formula.definitions.empty() || !gather(formula.body, 1, sum)) {
    sample_plainly(formula, sampler, totals);
    return;
  }
  sample_budget().require((sum.dice + static_cast<double>(sum.terms.size())) * static_cast<double>(totals.size()));
  std::array<std::int64_t, kMostExtremes> best{};
  for (double& total : totals) {
    std::int64_t value = sum.constant;
    for (const PlainTerm& term : sum.terms) value += term.sign * roll_term(term, sampler, best);
    total = static_cast<double>(value);
  }
}

}  // namespace radice
