// Compiled for top speed, as it is the inner loop of sampling.
#include "roll/plain_sum.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "model/modifiers.hpp"

namespace radice {
namespace {

/// Sums that stay within this are exact, and can't meet the limit on values.
constexpr double kSafeReach = 0x1p52;

/// The node's value, if it is a whole number written out, and not negative.
std::optional<std::int64_t> plain_number(const Node& node) {
  const std::optional<Fraction> number = literal_number(node);
  if (!number || !number->is_whole() || number->numerator < 0) return std::nullopt;
  return number->numerator;
}

}  // namespace

std::optional<PlainSum> PlainSum::of(const Formula& formula, std::int64_t most_dice) {
  PlainSum sum;
  if (formula.known || !sum.add(formula.root, 1) || sum.dice_ > static_cast<double>(most_dice)) return std::nullopt;
  return sum;
}

bool PlainSum::add(const Node& node, std::int64_t sign) {
  if (const auto* block = node.as<Block>()) {
    return block->definitions.empty() && !block->given && add(*block->result, sign);
  }
  if (const auto* dice = node.as<Dice>()) return add_dice(*dice, sign) && reach_ < kSafeReach;
  if (const auto* chain = node.as<Arithmetic>()) {
    for (std::size_t i = 0; i < chain->operands.size(); ++i) {
      const Operator before = i == 0 ? Operator::add : chain->operators[i - 1];
      if (before != Operator::add && before != Operator::subtract) return false;
      if (!add(chain->operands[i], before == Operator::add ? sign : -sign)) return false;
    }
    return true;
  }
  const std::optional<std::int64_t> number = plain_number(node);
  if (!number) return false;
  constant_ += sign * *number;
  reach_ += static_cast<double>(*number);
  return reach_ < kSafeReach;
}

bool PlainSum::add_dice(const Dice& dice, std::int64_t sign) {
  const Faces& faces = dice.sides.faces;
  const std::optional<std::int64_t> count = plain_number(*dice.count);
  if (!count || dice.sides.size || !faces.counts_up() || !faces.symbols().empty() || dice.modifiers.size() > 1) {
    return false;
  }
  Term term{.sides = static_cast<std::uint64_t>(faces.sides()), .lowest = faces.lowest(), .dice = *count, .sign = sign};
  for (const Modifier& modifier : dice.modifiers) {
    const auto* selection = std::get_if<Selection>(&modifier.kind);
    const std::optional<std::int64_t> amount = selection != nullptr ? plain_number(*selection->amount) : std::nullopt;
    if (!amount) return false;
    const std::int64_t left = dice_left(*selection, *amount, term.dice);
    const std::int64_t fewer = std::min(left, term.dice - left);
    if (fewer > std::int64_t{kMostTracked}) return false;
    term.keeps_tracked = left == fewer;
    term.tracked = static_cast<std::size_t>(fewer);
    term.direction = leaves_highest(*selection) == term.keeps_tracked ? 1 : -1;
  }
  terms_.push_back(term);
  const auto many = static_cast<double>(term.dice);
  dice_ += many;
  steps_ += 1 + many * (1 + static_cast<double>(term.tracked) / 4);
  reach_ += many * static_cast<double>(std::max(std::abs(faces.lowest()), std::abs(faces.highest())));
  return true;
}

inline std::int64_t PlainSum::total_of(const Term& term, Sampler& sampler) {
  std::int64_t all = term.dice * term.lowest;
  if (term.tracked == 0) {
    for (std::int64_t i = 0; i < term.dice; ++i) all += static_cast<std::int64_t>(sampler.index(term.sides));
    return term.keeps_tracked ? 0 : all;
  }
  // The sides of the tracked dice, times the direction, with the greatest first.
  std::array<std::int64_t, kMostTracked> best;  // NOLINT(*-member-init): only the part that is used is filled.
  std::fill_n(best.begin(), term.tracked, -kMaxWhole);
  for (std::int64_t i = 0; i < term.dice; ++i) {
    const auto side = static_cast<std::int64_t>(sampler.index(term.sides));
    all += side;
    std::int64_t sinking = side * term.direction;
    for (std::size_t rank = 0; rank < term.tracked; ++rank) {
      const std::int64_t held = best[rank];
      best[rank] = held < sinking ? sinking : held;
      sinking = held < sinking ? held : sinking;
    }
  }
  std::int64_t tracked = 0;
  for (std::size_t rank = 0; rank < term.tracked; ++rank) tracked += best[rank] * term.direction + term.lowest;
  return term.keeps_tracked ? tracked : all - tracked;
}

void PlainSum::roll(Sampler& sampler, std::span<double> totals) const {
  for (double& total : totals) {
    std::int64_t sum = constant_;
    for (const Term& term : terms_) sum += term.sign * total_of(term, sampler);
    total = static_cast<double>(sum);
  }
}

}  // namespace radice
