#include "odds/general.hpp"

#include <algorithm>
#include <map>

#include "odds/one_die.hpp"
#include "odds/powers.hpp"
#include "odds/sums.hpp"

namespace radice {
namespace {

/// The values of the dice still kept, ascending.
using Values = std::vector<Fraction>;

/// A distribution of those.
struct Pools {
  [[nodiscard]] static Pools certain(Values values) {
    Pools out;
    out.weights[std::move(values)] = 1;
    return out;
  }

  [[nodiscard]] double size() const { return static_cast<double>(weights.size()); }
  [[nodiscard]] double most_dice() const {
    std::size_t most = 0;
    for (const auto& entry : weights) most = std::max(most, entry.first.size());
    return static_cast<double>(most);
  }

  std::map<Values, BigInt> weights;
  BigInt denominator = 1;
};

void select(Values& values, const Step& step) {
  const auto left = static_cast<std::ptrdiff_t>(dice_left(step.modifier->kind, step.number, std::ssize(values)));
  if (leaves_highest(step.modifier->kind)) values.erase(values.begin(), values.end() - left);
  values.resize(static_cast<std::size_t>(left));
}

class General {
 public:
  General(const PoolPlan& plan, bool shortcuts, Work& work) : plan_(plan), shortcuts_(shortcuts), work_(work) {}

  Distribution run() {
    Pools pools = Pools::certain({});
    for (const Source& source : plan_.sources) pools = joined(pools, of_source(source), early_keep(plan_.steps));
    Steps last = plan_.steps;
    while (shortcuts_ ? any_step(last, &Modifier::selects) : !last.empty()) {
      pools = after(std::move(pools), last[0], plan_.sources[0].faces);
      last = last.subspan(1);
    }
    return last.empty() ? totals(pools) : worths(pools, last);
  }

 private:
  /// The first step, if it is a keep: a die outside the best few of part of a pool is outside those of all of it.
  [[nodiscard]] const Step* early_keep(Steps steps) const {
    return shortcuts_ && !steps.empty() && steps[0].modifier->kind <= Modifier::Kind::keep_lowest ? steps.data()
                                                                                                  : nullptr;
  }

  [[nodiscard]] static double cost(double entries, double dice, double limbs) {
    return entries * (400 + 40 * dice + 2 * limbs);
  }

  void put(Pools& pools, Values values, const BigInt& weight, const BigInt& factor) {
    work_.require_room(pools.size() *
                       (250 + 32.0 * static_cast<double>(values.size()) + 8 * pools.denominator.limbs()));
    pools.weights[std::move(values)].add_product(weight, factor);
  }

  /// Two independent pools as one.
  Pools joined(const Pools& a, const Pools& b, const Step* keep = nullptr) {
    work_.spend(
        cost(a.size() * b.size(), a.most_dice() + b.most_dice(), a.denominator.limbs() * b.denominator.limbs()));
    Pools out{.denominator = a.denominator * b.denominator};
    for (const auto& [first, first_weight] : a.weights) {
      for (const auto& [second, second_weight] : b.weights) {
        Values both(first.size() + second.size());
        std::ranges::merge(first, second, both.begin());
        if (keep != nullptr) select(both, *keep);
        put(out, std::move(both), first_weight, second_weight);
      }
    }
    return out;
  }

  /// Adds the rolls of `part`, each `weight` times.
  void mix(Pools& into, const Pools& part, BigInt weight) {
    const BigInt shared = common_divisor(into.denominator, part.denominator, work_);
    weight *= into.denominator / shared;
    const BigInt growth = part.denominator / shared;
    if (growth != 1) {
      work_.spend(cost(into.size(), 0, into.denominator.limbs() * growth.limbs()));
      for (auto& entry : into.weights) entry.second *= growth;
      into.denominator *= growth;
    }
    work_.spend(cost(part.size(), part.most_dice(), part.denominator.limbs() * weight.limbs()));
    for (const auto& [values, part_weight] : part.weights) put(into, values, part_weight, weight);
  }

  Pools single(const Distribution& die) {
    work_.spend(cost(static_cast<double>(die.size()), 1, die.limbs()));
    Pools out{.denominator = die.denominator};
    for (std::size_t i = 0; i < die.size(); ++i) put(out, {die.outcomes[i]}, die.weights[i], 1);
    return out;
  }

  Pools of_source(const Source& source) {
    Pools one = single(source.die);
    Steps steps = source.steps;
    for (; !steps.empty() && !steps[0].modifier->selects(); steps = steps.subspan(1))
      one = after(std::move(one), steps[0], source.faces);
    const Step* keep = early_keep(steps.empty() ? Steps(plan_.steps) : steps);
    Pools pools = Pools::certain({});
    for (std::int64_t left = source.count; left > 0; --left) {
      work_.require(cost(pools.size() * one.size() * static_cast<double>(left), pools.most_dice(), 0));
      pools = joined(pools, one, keep);
    }
    for (const Step& step : steps) pools = after(std::move(pools), step, source.faces);
    return pools;
  }

  /// The extra dice that one explosion leads to.
  Pools extra_dice(const Step& step, const Faces& faces) {
    const Modifier& modifier = *step.modifier;
    const auto thrown = [&](bool again) {
      const auto wanted = [&](Fraction face) {
        return (modifier.repeats() && triggers(modifier, faces, face.numerator)) == again;
      };
      Distribution die = filtered(fresh_die(faces, work_), wanted, work_);
      for (Fraction& value : die.outcomes)
        value = Fraction::whole(value.numerator - (modifier.kind == Modifier::Kind::penetrate ? 1 : 0), plan_.span);
      return single(die);
    };
    const Pools exploding = thrown(true);
    Pools chains = thrown(false);
    Pools out;
    for (std::int64_t length = 1; length <= step.number && !chains.weights.empty(); ++length) {
      mix(out, chains, 1);
      if (length < step.number) chains = joined(chains, exploding);
    }
    return out;
  }

  /// What one die becomes.
  Pools fate_of(Fraction value, const Step& step, const Faces& faces) {
    const Modifier& modifier = *step.modifier;
    if (!modifier.clamps() && !triggers(modifier, faces, value.numerator)) return Pools::certain({value});
    if (modifier.adds_dice()) return joined(Pools::certain({value}), extra_dice(step, faces));
    return single(
        worth(Distribution::certain(value), faces, {&step, 1}, [](Fraction same) { return same; }, plan_.span, work_));
  }

  Pools after(Pools pools, const Step& step, const Faces& faces) {
    Pools out;
    std::map<Values, Pools> fates;
    auto entry = pools.weights.begin();
    work_.repeat(pools.weights.size(), [&](std::size_t) {
      Values values = entry->first;
      if (step.modifier->selects()) select(values, step);
      Pools made = Pools::certain(step.modifier->selects() ? std::exchange(values, {}) : Values{});
      for (const Fraction value : values) {
        const auto [fate, added] = fates.try_emplace({value});
        if (added) fate->second = fate_of(value, step, faces);
        made = joined(made, fate->second);
      }
      mix(out, made, entry->second);
      entry = pools.weights.erase(entry);
    });
    out.denominator *= pools.denominator;
    return out;
  }

  Distribution totals(const Pools& pools) {
    work_.spend(cost(pools.size(), pools.most_dice(), pools.denominator.limbs()));
    Tally tally(work_);
    for (const auto& [values, weight] : pools.weights) {
      Fraction total;
      for (const Fraction value : values) total = add(total, plan_.score(value), plan_.span);
      tally.at(total, pools.denominator.limbs()) += weight;
    }
    return tally.finish(pools.denominator);
  }

  /// The totals, after steps that act on each die by itself.
  Distribution worths(const Pools& pools, Steps steps) {
    Mixture mixture(work_);
    const auto score = [&](Fraction value) { return plan_.score(value); };
    auto entry = pools.weights.begin();
    work_.repeat(pools.weights.size(), [&](std::size_t) {
      std::vector<Copies> dice;
      for (std::size_t i = 0; i < entry->first.size(); ++i) {
        if (i > 0 && entry->first[i] == entry->first[i - 1]) {
          ++dice.back().count;
        } else {
          dice.push_back(
              {worth(Distribution::certain(entry->first[i]), plan_.sources[0].faces, steps, score, plan_.span, work_)});
        }
      }
      mixture.add(sum_of(std::move(dice), plan_.span, work_), (entry++)->second);
    });
    return mixture.finish(pools.denominator);
  }

  const PoolPlan& plan_;
  bool shortcuts_;
  Work& work_;
};

}  // namespace

Distribution general_odds(const PoolPlan& plan, bool shortcuts, Work& work) {
  return General(plan, shortcuts, work).run();
}

}  // namespace radice
