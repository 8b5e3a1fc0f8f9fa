#include "odds/sums.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "odds/combine.hpp"
#include "odds/powers.hpp"

namespace radice {
namespace {

double reach(const Distribution& each) {
  return each.empty() ? 0 : std::max(-each.outcomes.front().to_double(), each.outcomes.back().to_double());
}

/// The step between the sums, if most of those that it leads to can come up. Otherwise 0.
std::int64_t dense_stride(const std::vector<Copies>& parts) {
  std::int64_t stride = 0;
  double span = 0;
  double log_ways = 0;
  for (const auto& [each, count] : parts) {
    const std::int64_t least = each.outcomes.front().numerator;
    for (std::size_t i = 1; i < each.size() && stride != 1; ++i)
      stride = std::gcd(stride, each.outcomes[i].numerator - least);
    span += static_cast<double>(each.outcomes.back().numerator - least) * static_cast<double>(count);
    const auto others = static_cast<double>(each.size() - 1);
    for (double i = 1; i <= std::min({others, static_cast<double>(count), 40.0}); ++i) {
      log_ways += std::log2((others + static_cast<double>(count) + 1 - i) / i);
    }
  }
  stride = std::max<std::int64_t>(stride, 1);
  return std::log2(span / static_cast<double>(stride) + 1) <= log_ways + 3 ? stride : 0;
}

Distribution sum_by_pairs(const std::vector<Copies>& parts, Span place, Work& work) {
  Distribution out = Distribution::certain({0});
  for (const Copies& part : parts) {
    work.repeat(static_cast<std::size_t>(part.count),
                [&](std::size_t) { out = combine(out, Operator::add, part.each, place, work); });
  }
  return out;
}

}  // namespace

std::vector<Copies> gathered(std::vector<Copies> parts, Work& work) {
  std::vector<Copies> out;
  for (Copies& part : parts) {
    if (part.count == 0) continue;
    work.spend(10.0 * static_cast<double>(out.size() + part.each.size()));
    const auto same = std::ranges::find(out, part.each, &Copies::each);
    if (same == out.end()) {
      out.push_back(std::move(part));
    } else {
      same->count += part.count;
    }
  }
  return out;
}

bool sums_safely(const std::vector<Copies>& parts) {
  double most = 0;
  for (const auto& [each, count] : parts) most += reach(each) * static_cast<double>(count);
  return most < 0x1p52 && std::ranges::all_of(parts, [](const Copies& part) { return part.each.is_whole(); });
}

Distribution sum_of(std::vector<Copies> parts, Span place, Work& work) {
  if (!sums_safely(parts)) return sum_by_pairs(parts, place, work);
  parts = gathered(std::move(parts), work);
  if (parts.size() == 1 && parts[0].count == 1) return std::move(parts[0].each);
  const bool possible = std::ranges::none_of(parts, [](const Copies& part) { return part.each.empty(); });
  const std::int64_t stride = possible ? dense_stride(parts) : 0;
  if (stride == 0) return sum_by_pairs(parts, place, work);
  std::vector<Power> powers;
  std::int64_t origin = 0;
  for (const auto& [each, count] : parts) {
    powers.push_back({Polynomial::of(each, work, each.outcomes.front().numerator, stride), count});
    origin += each.outcomes.front().numerator * count;
  }
  Polynomial product = product_of_powers(std::move(powers), 1, work);
  BigInt denominator = 1;
  for (const auto& [each, count] : parts) denominator *= power(each.denominator, count, work);
  return std::move(product).distribution(std::move(denominator), place, origin, stride);
}

Distribution sum_of(Distribution a, Distribution b, Span place, Work& work) {
  std::vector<Copies> parts(2);
  parts[0].each = std::move(a);
  parts[1].each = std::move(b);
  return sum_of(std::move(parts), place, work);
}

Distribution random_sum(const Distribution& counts, const Distribution& each, Span place, Work& work) {
  const std::int64_t most = counts.empty() ? 0 : counts.outcomes.back().numerator;
  const std::vector<Copies> largest{{each, most}};
  const bool dense = !each.empty() && sums_safely(largest) && reach(each) <= 8.0 * static_cast<double>(each.size());
  if (!dense || most > 4 * static_cast<std::int64_t>(counts.size())) {
    Mixture mixture(work);
    work.repeat(counts.size(), [&](std::size_t step) {
      const std::size_t i = counts.size() - 1 - step;
      mixture.add(sum_of({{each, counts.outcomes[i].numerator}}, place, work), counts.weights[i]);
    });
    return mixture.finish(counts.denominator);
  }
  // Horner's rule: from the most dice down, multiply by one die and add the weight of stopping there.
  const Polynomial die = Polynomial::of(each, work);
  const double length = die.length() * static_cast<double>(most);
  const double limbs = each.denominator.log2() / 32 * static_cast<double>(most) + counts.limbs();
  work.require_room(length * (72 + 4 * limbs));
  const auto terms = static_cast<double>(std::min(die.edges().size() + 1, each.size()));
  work.require(Work::products(length * static_cast<double>(most) / 2 * terms, limbs / 2, die.limbs()));
  Polynomial sum;
  BigInt unused = 1;
  std::size_t next = counts.size();
  for (std::int64_t count = most; count >= 0; --count) {
    if (count < most) {
      sum = multiply(sum, die, work);
      unused *= each.denominator;
    }
    if (next > 0 && counts.outcomes[next - 1].numerator == count)
      sum.add(Polynomial::constant(unused), counts.weights[--next], 0, work);
  }
  return std::move(sum).distribution(unused * counts.denominator, place);
}

}  // namespace radice
