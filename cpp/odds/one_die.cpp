#include "odds/one_die.hpp"

#include <algorithm>

#include "odds/sums.hpp"

namespace radice {
namespace {

class OneDie {
 public:
  OneDie(const Faces& faces, Score score, Span place, Work& work)
      : faces_(faces), score_(score), place_(place), work_(work) {}

  Distribution worth(Distribution die, Steps steps) {
    for (; !steps.empty() && !die.empty(); steps = steps.subspan(1)) {
      const Modifier& modifier = *steps[0].modifier;
      if (modifier.adds_dice()) return with_extra_dice(die, steps[0], steps.subspan(1));
      die = modifier.clamps() ? after_clamp(die, modifier) : reduced(changed(die, steps[0]), work_);
    }
    return mapped(die, score_, work_);
  }

 private:
  /// The part of a die that meets the modifier's condition, or the part that does not.
  Distribution part(const Distribution& die, const Modifier& modifier, bool meeting) {
    work_.spend(5.0 * static_cast<double>(die.size()) * static_cast<double>(modifier.conditions.size()));
    return filtered(die, [&](Fraction value) { return triggers(modifier, faces_, value.numerator) == meeting; }, work_);
  }

  Distribution either(const Distribution& a, const Distribution& b) {
    Mixture mixture(work_);
    mixture.add(a);
    mixture.add(b);
    return mixture.finish();
  }

  Distribution after_clamp(const Distribution& die, const Modifier& modifier) {
    return mapped(die, [&](Fraction value) { return clamped(modifier, value); }, work_);
  }

  /// The sum of 1 to `depth` extra dice, all but the last of which explode.
  Distribution chain(const Distribution& exploding, const Distribution& closing, std::int64_t depth) {
    if (depth == 0) return {};
    if (exploding.empty()) return closing;
    // Every length has weight 1, as the dice carry their own chances.
    Distribution lengths;
    work_.table(static_cast<double>(depth), 1);
    for (std::int64_t length = 0; length < depth; ++length) lengths.append({length}, 1);
    return sum_of(random_sum(lengths, exploding, place_, work_), closing, place_, work_);
  }

  /// After a reroll or a compounding explosion.
  Distribution changed(const Distribution& die, const Step& step) {
    const Modifier& modifier = *step.modifier;
    Distribution meeting = part(die, modifier, true);
    if (meeting.empty()) return die;
    Distribution fresh = fresh_die(faces_, work_);
    if (modifier.kind == Modifier::Kind::compound) {
      fresh = chain(part(fresh, modifier, true), part(fresh, modifier, false), step.number);
    } else {
      meeting = mapped(meeting, [](Fraction) { return Fraction{0}; }, work_);
    }
    if (modifier.kind == Modifier::Kind::reroll) {
      fresh = part(fresh, modifier, false);
      fresh.denominator = fresh.resolved();
    }
    return either(part(die, modifier, false), sum_of(std::move(meeting), std::move(fresh), place_, work_));
  }

  Distribution with_extra_dice(const Distribution& die, const Step& step, Steps later) {
    const Modifier& modifier = *step.modifier;
    Distribution meeting = part(die, modifier, true);
    if (meeting.empty()) return worth(die, later);
    const auto extra = [&](Distribution faces) {
      for (Fraction& value : faces.outcomes)
        value = Fraction::whole(value.numerator - (modifier.kind == Modifier::Kind::penetrate ? 1 : 0), place_);
      return worth(std::move(faces), later);
    };
    const Distribution fresh = fresh_die(faces_, work_);
    const Distribution exploding = modifier.repeats() ? extra(part(fresh, modifier, true)) : Distribution{};
    const Distribution closing = extra(modifier.repeats() ? part(fresh, modifier, false) : fresh);
    Distribution exploded = worth(std::move(meeting), later);
    exploded = sum_of(std::move(exploded), chain(exploding, closing, step.number), place_, work_);
    return either(worth(part(die, modifier, false), later), exploded);
  }

  const Faces& faces_;
  Score score_;
  Span place_;
  Work& work_;
};

}  // namespace

Distribution fresh_die(const Faces& faces, Work& work) {
  // Each run raises the weight where it starts, and lowers it again after its end.
  Tally tally(work);
  for (const Run run : faces.runs()) {
    tally.at({run.first}, 1) += 1;
    tally.at({run.last + 1}, 1) -= 1;
  }
  const Distribution changes = tally.finish(1);
  Distribution die{.denominator = faces.sides()};
  BigInt weight;
  for (std::size_t i = 0; i + 1 < changes.size(); ++i) {
    weight += changes.weights[i];
    if (weight.is_zero()) continue;
    const Run run{changes.outcomes[i].numerator, changes.outcomes[i + 1].numerator - 1};
    work.require_room(150 * (static_cast<double>(die.size()) + static_cast<double>(run.size())));
    work.spend(40 * static_cast<double>(run.size()));
    for (std::int64_t face = run.first; face <= run.last; ++face) die.append({face}, weight);
  }
  return die;
}

Distribution worth(Distribution die, const Faces& faces, Steps steps, Score score, Span place, Work& work) {
  return OneDie(faces, score, place, work).worth(std::move(die), steps);
}

}  // namespace radice
