#include "notation/reach.hpp"

#include <algorithm>
#include <cmath>

#include "model/modifiers.hpp"

namespace radice {
namespace {

constexpr double kEndless = Bounds::kEndless;

Bounds corners(Bounds a, Bounds b, double (*combine)(double, double)) {
  Bounds out{kEndless, -kEndless};
  for (const double value :
       {combine(a.low, b.low), combine(a.low, b.high), combine(a.high, b.low), combine(a.high, b.high)}) {
    if (std::isnan(value)) return {};
    out = hull(out, {value, value});
  }
  return out;
}

double endless_if_far(std::int64_t value) {
  if (value > kMaxWhole) return kEndless;
  return value < -kMaxWhole ? -kEndless : static_cast<double>(value);
}

}  // namespace

Bounds hull(Bounds a, Bounds b) { return {std::min(a.low, b.low), std::max(a.high, b.high)}; }

Bounds bounds_of(Operator op, Bounds a, Bounds b) {
  switch (op) {
    case Operator::add:
      return corners(a, b, [](double x, double y) { return x + y; });
    case Operator::subtract:
      return corners(a, b, [](double x, double y) { return x - y; });
    case Operator::multiply:
      return corners(a, b, [](double x, double y) { return x == 0 || y == 0 ? 0 : x * y; });
    case Operator::divide:
      return b.low > 0 || b.high < 0 ? corners(a, b, [](double x, double y) { return x / y; }) : Bounds{};
    case Operator::floor_divide:
      return bounds_of(Function::floor, bounds_of(Operator::divide, a, b));
    case Operator::remainder: {
      if (a.low != a.high || b.low != b.high) return hull(b, {0, 0});
      return bounds_of(Operator::subtract, a,
                       bounds_of(Operator::multiply, b, bounds_of(Operator::floor_divide, a, b)));
    }
    case Operator::power:
      break;
  }
  return a.low > 0 ? corners(a, b, [](double x, double y) { return std::pow(x, y); }) : Bounds{};
}

Bounds bounds_of(Function function, Bounds a) {
  switch (function) {
    case Function::negate:
      return {-a.high, -a.low};
    case Function::floor:
      return {std::floor(a.low), std::floor(a.high)};
    case Function::ceil:
      return {std::ceil(a.low), std::ceil(a.high)};
    case Function::round:
      return {std::round(a.low), std::round(a.high)};
    case Function::abs:
      return {std::max({0.0, a.low, -a.high}), std::max(-a.low, a.high)};
  }
  return a;
}

bool can_answer(Relation relation, Bounds a, Bounds b, bool answer) {
  const bool overlap = a.low <= b.high && b.low <= a.high;
  return (a.low < b.high && holds(relation, 0, 1) == answer) || (overlap && holds(relation, 0, 0) == answer) ||
         (a.high > b.low && holds(relation, 1, 0) == answer);
}

void PoolReach::apply(const Selection& selection, Bounds amount) {
  dice = selection.keeps ? Bounds{std::min(dice.low, amount.low), std::min(dice.high, amount.high)}
                         : bounds_of(Operator::subtract, dice, amount);
  dice = {std::max(dice.low, 0.0), std::max(dice.high, 0.0)};
}

void PoolReach::apply(const Clamp& clamp) {
  const ValueSet cut =
      clamp.end == End::lowest ? ValueSet(-ValueSet::kFar, clamp.number) : ValueSet(clamp.number, ValueSet::kFar);
  if (values.meets(cut)) values = values.without(cut).with({clamp.number, clamp.number});
}

void PoolReach::apply(const Rethrow& rethrow) {
  const std::optional<Trigger> known = Trigger::as_written(rethrow, faces);
  const ValueSet trigger = known ? known->values() : ValueSet().complement();
  if (sized && !values.meets(trigger)) return;
  const ValueSet worth = faces.distinct().shifted(worth_of_new_die(rethrow, 0));
  switch (rethrow.style.effect) {
    case Rethrow::Effect::replace:
      values = values.with(worth);
      if (rethrow.style.repeats && !rethrow.cap && !values.without(trigger).empty()) values = values.without(trigger);
      break;
    case Rethrow::Effect::extra_die:
      values = values.with(worth);
      dice.high = rethrow.style.repeats ? kEndless : 2 * dice.high;
      break;
    case Rethrow::Effect::compound:
      values = values.with({faces.lowest() < 0 ? -ValueSet::kFar : values.lowest(),
                            faces.highest() > 0 ? ValueSet::kFar : values.highest()});
      break;
  }
}

bool PoolReach::some_die_answers(Relation relation, Bounds target, bool answer) const {
  if (values.empty()) return can_answer(relation, entries, target, answer);
  return std::ranges::any_of(values.runs(), [&](Run run) {
    return can_answer(relation, {static_cast<double>(run.first), static_cast<double>(run.last)}, target, answer);
  });
}

Bounds PoolReach::each() const {
  return values.empty() ? entries : Bounds{endless_if_far(values.lowest()), endless_if_far(values.highest())};
}

Bounds PoolReach::total() const { return bounds_of(Operator::multiply, dice, each()); }

}  // namespace radice
