#include "odds/pools.hpp"

#include <algorithm>

#include "odds/combine.hpp"
#include "odds/explode_keep.hpp"
#include "odds/face_walk.hpp"
#include "odds/general.hpp"
#include "odds/keep_alike.hpp"
#include "odds/one_die.hpp"
#include "odds/ranked_cut.hpp"
#include "odds/scale.hpp"

namespace radice {
namespace {

using Answer = std::optional<Distribution>;

constexpr auto kItself = [](Fraction value) { return value; };
constexpr auto kNothing = [](Fraction) { return Fraction{0}; };

std::vector<Copies> dice_of(const PoolPlan& plan, Score score, Work& work) {
  std::vector<Copies> dice;
  dice.reserve(plan.sources.size());
  for (const Source& source : plan.sources) {
    dice.push_back({worth(source.die, source.faces, source.steps, score, plan.span, work), source.count});
  }
  return dice;
}

/// For a keep or drop at one end of a pool. Where kinds differ, a cut multiplies their polynomials, which grow with the
/// dice that it takes. A walk of one family only adds polynomials, but holds one for every rank that it passes.
bool walk_is_quicker(const Route& route, std::int64_t dice, std::int64_t kept) {
  if (route.families.size() > 1 || route.families[0].kinds.size() == 1 || kept == 1) return false;
  const auto rows = static_cast<double>(std::min(kept, dice - kept) + 1);
  const auto values = static_cast<double>(route.families[0].leader().size());
  // The factors are where the two take about as long, on pools of 6 to 200 dice of 4 to 100 sides.
  return rows * rows * values >= (2 * kept < dice ? 16 : 6.5) * static_cast<double>(route.window.last);
}

/// Chooses among the fast paths, for a plan whose keeps and drops stand together.
class Chooser {
 public:
  Chooser(const PoolPlan& plan, Steps selections, Work& work)
      : plan_(plan), selections_(selections), later_(Steps(plan.steps).subspan(selections.size())), work_(work) {}

  /// For sources that make extra dice, so that the size of the pool is not known.
  Answer growing() {
    if (rolls_later()) return std::nullopt;
    const Modifier::Kind kind = selections_[0].modifier->kind;
    const Cut cut{.from_top = kind == Modifier::Kind::keep_highest || kind == Modifier::Kind::drop_highest,
                  .keeps = kind <= Modifier::Kind::keep_lowest,
                  .amount = selections_[0].number};
    const Source& source = plan_.sources[0];
    // A cut that takes a small share of the dice is quicker than counting every top face.
    const bool takes_few = selections_.size() == 1 && cut.amount <= source.count / (cut.keeps ? 10 : 100);
    if (plan_.sources.size() == 1 && !takes_few && explodes_on_top(source)) {
      const auto kept_of = [&](std::int64_t dice) { return window_of(dice); };
      const auto score_of = [&](const Copies& dice, Window window) { return in_window({dice}, dice.count, window); };
      const auto score_one = [&](Fraction value) { return score(value); };
      if (Answer odds = explode_then_keep(source, kept_of, score_of, score_one, plan_.span, work_)) return odds;
    }
    if (selections_.size() > 1) return std::nullopt;
    if (cut.amount > 0) return by_cut(plan_.sources, cut);
    return sum_of(dice_of(
                      plan_, [&](Fraction value) { return cut.keeps ? Fraction{0} : score(value); }, work_),
                  plan_.span, work_);
  }

  Answer fixed() {
    std::vector<Copies> pool = gathered(dice_of(plan_, kItself, work_), work_);
    std::int64_t dice = 0;
    for (const Copies& kind : pool) dice += kind.count;
    return in_window(std::move(pool), dice, window_of(dice));
  }

 private:
  /// The ranks from the top that the keeps and drops leave of so many dice.
  [[nodiscard]] Window window_of(std::int64_t dice) const {
    work_.spend(10.0 * static_cast<double>(selections_.size()));
    Window window{0, dice};
    for (const Step& step : selections_) {
      const std::int64_t left = dice_left(step.modifier->kind, step.number, window.last - window.first);
      window = leaves_highest(step.modifier->kind) ? Window{window.first, window.first + left}
                                                   : Window{window.last - left, window.last};
    }
    return window;
  }

  Answer in_window(std::vector<Copies> pool, std::int64_t dice, Window window) {
    const std::int64_t kept = window.last - window.first;
    if (kept == 0 || kept == dice || std::ranges::any_of(pool, [](const Copies& kind) { return kind.each.empty(); })) {
      for (Copies& kind : pool) kind.each = kept == dice ? later_worth(kind.each) : mapped(kind.each, kNothing, work_);
      return sum_of(std::move(pool), plan_.span, work_);
    }
    const Route route = shortest_route(pool, window, work_);
    if ((window.first == 0 || window.last == dice) && !rolls_later() && !walk_is_quicker(route, dice, kept))
      return one_end(pool, window.first == 0, dice, kept);
    return face_walk(
        route, [&](Fraction value) { return later_worth(Distribution::certain(value)); }, plan_.span, work_);
  }

  [[nodiscard]] bool rolls_later() const {
    return any_step(later_, &Modifier::rerolls) || any_step(later_, &Modifier::explodes);
  }

  [[nodiscard]] bool sums_values() const { return later_.empty() && plan_.count == nullptr; }

  /// Needs that only clamps come later.
  [[nodiscard]] Fraction score(Fraction value) const {
    for (const Step& step : later_) value = clamped(*step.modifier, value);
    return plan_.score(value);
  }

  Distribution later_worth(const Distribution& die) {
    return worth(
        die, plan_.sources[0].faces, later_, [&](Fraction value) { return plan_.score(value); }, plan_.span, work_);
  }

  Answer by_cut(const std::vector<Source>& sources, Cut cut) {
    return ranked_cut(sources, cut, [&](Fraction value) { return score(value); }, plan_.span, work_);
  }

  Answer one_end(const std::vector<Copies>& pool, bool highest, std::int64_t dice, std::int64_t kept) {
    if (kept == 1 && pool.size() > 1 && dice == std::ssize(pool)) {
      Distribution best = pool[0].each;
      for (const Copies& kind : std::span(pool).subspan(1)) {
        best = highest ? greater_of(best, kind.each, work_) : lesser_of(std::move(best), kind.each, work_);
      }
      return later_worth(best);
    }
    const Distribution& die = pool[0].each;
    const bool drops_few = (dice - kept) * std::ssize(die.outcomes) < kept;
    if (pool.size() == 1 && sums_values() && !drops_few && die.is_whole() &&
        Scale::of(die.outcomes, kItself, static_cast<double>(kept))) {
      Polynomial sum = keep_highest(Polynomial::of(highest ? die : negated(die), work_), dice, kept, work_);
      Distribution out =
          std::move(sum).distribution(power(die.denominator, static_cast<std::uint64_t>(dice)), plan_.span);
      return highest ? std::move(out) : negated(std::move(out));
    }
    std::vector<Source> sources;
    sources.reserve(pool.size());
    for (const auto& [each, count] : pool) sources.push_back({.die = each, .count = count});
    const bool keeps = kept <= 4 * (dice - kept);
    return by_cut(sources, {.from_top = highest == keeps, .keeps = keeps, .amount = keeps ? kept : dice - kept});
  }

  const PoolPlan& plan_;
  Steps selections_;
  Steps later_;
  Work& work_;
};

Answer fast_odds(const PoolPlan& plan, Work& work) {
  const auto any_source = [&](bool (Modifier::*is)() const) {
    return std::ranges::any_of(plan.sources, [&](const Source& source) { return any_step(source.steps, is); });
  };
  std::size_t together = 0;
  while (together < plan.steps.size() && plan.steps[together].modifier->selects()) ++together;
  if (any_source(&Modifier::selects) || any_step(Steps(plan.steps).subspan(together), &Modifier::selects))
    return std::nullopt;
  Chooser chooser(plan, Steps(plan.steps).first(together), work);
  return any_source(&Modifier::adds_dice) ? chooser.growing() : chooser.fixed();
}

}  // namespace

std::vector<Copies> scored_dice(const PoolPlan& plan, Work& work) {
  return dice_of(plan, [&](Fraction value) { return plan.score(value); }, work);
}

Distribution pool_odds(PoolPlan plan, Work& work) {
  std::erase_if(plan.sources, [](const Source& source) { return source.count == 0; });
  if (plan.steps.empty() || plan.sources.empty()) return sum_of(scored_dice(plan, work), plan.span, work);
  Answer fast = fast_odds(plan, work);
  return fast ? std::move(*fast) : general_odds(plan, true, work);
}

}  // namespace radice
