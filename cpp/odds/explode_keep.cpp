// Each die gives some top faces and then one lower face that closes its chain. The number of top faces is negative
// binomial, less the chains past the depth, and independent of the closing dice. Top faces are kept first.
#include "odds/explode_keep.hpp"

#include <algorithm>

#include "odds/keep_alike.hpp"
#include "odds/powers.hpp"
#include "odds/scale.hpp"

namespace radice {

std::optional<Distribution> explode_then_keep(const Source& source, std::int64_t kept, Span place, Work& work) {
  const Step& step = source.steps.front();
  const std::int64_t top = source.faces.highest();
  const auto explodes = [&](Fraction face) { return triggers(*step.modifier, source.faces, face.numerator); };
  if (source.steps.size() > 1 || step.modifier->kind != Modifier::Kind::explode || !explodes({top}) ||
      std::ranges::count_if(source.die.outcomes, explodes) > 1 ||
      !Scale::of(source.die.outcomes, [](Fraction face) { return face; }, static_cast<double>(kept))) {
    return std::nullopt;
  }
  Polynomial closing = Polynomial::of(source.die, work);
  closing.weights.pop_back();
  closing.trim();

  // The weight of each number of top faces from one die, over sides^depth.
  const BigInt& sides = source.die.denominator;
  work.table(static_cast<double>(step.number), sides.log2() / 32 * static_cast<double>(step.number));
  Polynomial chain = Polynomial::constant(power(sides, step.number, work));
  for (std::int64_t tops = 0; tops < step.number; ++tops)
    chain.weights.push_back(chain.weights.back() / sides * source.die.weights.back());
  Polynomial tops = power(std::move(chain), source.count, 1, work);
  for (; std::ssize(tops.weights) > kept + 1; tops.weights.pop_back())
    tops.weights[tops.size() - 2] += tops.weights.back();

  const BigInt any_closing = power(sides - source.die.weights.back(), source.count, work);
  Polynomial sum;
  work.repeat(tops.size(), [&](std::size_t i) {
    const std::int64_t wanted = kept - static_cast<std::int64_t>(i);
    Polynomial rest = Polynomial::constant(any_closing);
    if (wanted > 0)
      rest = wanted < source.count ? keep_highest(closing, source.count, wanted, work)
                                   : power(closing, source.count, 1, work);
    sum.add(rest, tops.weights[i], top * (kept - wanted), work);
  });
  return std::move(sum).distribution(power(sides, (step.number + 1) * source.count, work), place);
}

}  // namespace radice
