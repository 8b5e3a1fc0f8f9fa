#include "notation/reach.hpp"

#include <algorithm>
#include <cmath>

#include "notation/rules.hpp"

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
    default:
      return a.low > 0 ? corners(a, b, [](double x, double y) { return std::pow(x, y); }) : Bounds{};
  }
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
    default:
      return a;
  }
}

bool can_answer(Relation relation, Bounds a, Bounds b, bool answer) {
  const bool overlap = a.low <= b.high && b.low <= a.high;
  return (a.low < b.high && holds(relation, 0, 1) == answer) || (overlap && holds(relation, 0, 0) == answer) ||
         (a.high > b.low && holds(relation, 1, 0) == answer);
}

void PoolReach::apply(const Modifier& modifier, Bounds amount) {
  if (modifier.selects()) {
    const bool keeps = modifier.kind <= Modifier::Kind::keep_lowest;
    dice = keeps ? Bounds{std::min(dice.low, amount.low), std::min(dice.high, amount.high)}
                 : bounds_of(Operator::subtract, dice, amount);
    dice = {std::max(dice.low, 0.0), std::max(dice.high, 0.0)};
    return;
  }
  if (modifier.clamps()) {
    const ValueSet cut = modifier.kind == Modifier::Kind::minimum ? ValueSet(-ValueSet::kFar, modifier.bound)
                                                                  : ValueSet(modifier.bound, ValueSet::kFar);
    if (values.meets(cut)) values = values.without(cut).with({modifier.bound, modifier.bound});
    return;
  }
  const ValueSet fresh(faces.runs());
  const ValueSet trigger = trigger_set(modifier, faces);
  if (sized && !values.meets(trigger)) return;
  if (modifier.kind == Modifier::Kind::compound) {
    values = values.with({faces.lowest() < 0 ? -ValueSet::kFar : values.lowest(),
                          faces.highest() > 0 ? ValueSet::kFar : values.highest()});
  } else if (modifier.kind == Modifier::Kind::penetrate) {
    values = values.with({faces.lowest() - 1, faces.highest() - 1});
  } else {
    values = values.with(fresh);
  }
  if (modifier.kind == Modifier::Kind::reroll && !values.without(trigger).empty()) values = values.without(trigger);
  if (modifier.adds_dice()) dice.high = modifier.repeats() ? kEndless : 2 * dice.high;
}

Bounds PoolReach::each() const {
  return values.empty() ? entries : Bounds{endless_if_far(values.lowest()), endless_if_far(values.highest())};
}

Bounds PoolReach::total() const { return bounds_of(Operator::multiply, dice, each()); }

}  // namespace radice
