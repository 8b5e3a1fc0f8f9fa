// Each die gives some top faces and then one lower face that closes its chain. The number of top faces is negative
// binomial, less the chains past the depth, and independent of the closing dice. Top faces take the first ranks, so
// their number settles how many of them are kept, and which ranks of the closing dice.
#include "odds/explode_keep.hpp"

#include <algorithm>

#include "odds/powers.hpp"

namespace radice {
namespace {

/// The weight of each number of top faces from the whole source, over sides^(depth·count).
Polynomial top_faces(const Source& source, Work& work) {
  const BigInt& sides = source.die.denominator;
  const std::int64_t depth = source.steps.front().number;
  work.table(static_cast<double>(depth), sides.log2() / 32 * static_cast<double>(depth));
  Polynomial chain = Polynomial::constant(power(sides, depth, work));
  for (std::int64_t tops = 0; tops < depth; ++tops)
    chain.weights.push_back(chain.weights.back() / sides * source.die.weights.back());
  return power(std::move(chain), source.count, 1, work);
}

/// Numbers of top faces, one after another, that leave the same ranks of the closing dice.
struct TopsRun {
  Window closing;
  std::int64_t fewest = 0;
  std::int64_t most = 0;
};

/// The ranks of the closing dice in a window, where so many top faces come before them.
Window after_tops(Window window, std::int64_t tops) {
  if (window.last <= std::max(window.first, tops)) return {};
  return {std::max<std::int64_t>(window.first - tops, 0), window.last - tops};
}

}  // namespace

bool explodes_on_top(const Source& source) {
  const Step& step = source.steps.front();
  const auto explodes = [&](Fraction face) { return triggers(*step.modifier, source.faces, face.numerator); };
  return source.steps.size() == 1 && step.modifier->kind == Modifier::Kind::explode &&
         explodes({source.faces.highest()}) && std::ranges::count_if(source.die.outcomes, explodes) == 1 &&
         sums_safely({{source.die, source.count * (step.number + 1)}});
}

std::optional<Distribution> explode_then_keep(const Source& source, FunctionRef<Window(std::int64_t)> kept_of,
                                              FunctionRef<std::optional<Distribution>(const Copies&, Window)> score_of,
                                              Score score, Span place, Work& work) {
  Copies closing{source.die, source.count};
  closing.each.outcomes.pop_back();
  closing.each.weights.pop_back();
  const Fraction top = score(source.die.outcomes.back());
  const Polynomial weights = top_faces(source, work);
  const BigInt denominator = power(source.die.denominator, source.steps.front().number * source.count, work);

  std::vector<TopsRun> runs;
  for (std::int64_t tops = 0; tops < std::ssize(weights.weights); ++tops) {
    const Window ranks = after_tops(kept_of(source.count + tops), tops);
    if (runs.empty() || ranks != runs.back().closing) runs.push_back({.closing = ranks, .fewest = tops});
    runs.back().most = tops;
  }

  Mixture mixture(work);
  bool answered = true;
  work.repeat(runs.size(), [&](std::size_t i) {
    const TopsRun& run = runs[i];
    std::optional<Distribution> rest = answered ? score_of(closing, run.closing) : std::nullopt;
    answered = rest.has_value();
    if (!rest) return;
    Tally of_tops(work);
    for (std::int64_t tops = run.fewest; tops <= run.most; ++tops) {
      const Window kept = kept_of(source.count + tops);
      const Fraction total = multiply({std::min(kept.last, tops) - std::min(kept.first, tops)}, top, place);
      of_tops.at(total, denominator.limbs()) += weights.weights[static_cast<std::size_t>(tops)];
    }
    mixture.add(sum_of(std::move(*rest), of_tops.finish(1), place, work));
  });
  return answered ? std::optional(mixture.finish(denominator)) : std::nullopt;
}

}  // namespace radice
