// Compiled for top speed, as the walk asks for a range at most of its moves.
#include "odds/walk/ranges.hpp"

#include <algorithm>
#include <cmath>

#include "model/arithmetic.hpp"
#include "model/questions.hpp"
#include "odds/expressions/fold.hpp"
#include "odds/walk/ranks.hpp"

namespace radice::exact {
namespace {

constexpr Range kNothing{.fewest = 0, .most = 0};

Range numbers(Fraction low, Fraction high, double denominator = 1) {
  return {low, high, 1, 1, std::max(-low.to_double(), high.to_double()), denominator};
}

/// A product of two such numbers is within the limit on values, and so is every step towards it.
bool is_small(const Range& range) { return range.is_numeric() && (range.magnitude + 1) * range.denominator < 0x1p25; }

/// For an operation that only rises or only falls with each operand.
Range corners(Operator op, const Range& a, const Range& b, double denominator) {
  Fraction low = apply(op, a.low.number(), b.low.number(), {});
  Fraction high = low;
  for (const auto& [left, right] : {std::pair(a.low, b.high), std::pair(a.high, b.low), std::pair(a.high, b.high)}) {
    const Fraction corner = apply(op, left.number(), right.number(), {});
    low = std::min(low, corner);
    high = std::max(high, corner);
  }
  return numbers(low, high, denominator);
}

/// Needs two small numbers.
MaybeRange after(Operator op, const Range& a, const Range& b) {
  const double denominator = a.denominator * b.denominator;
  const bool can_divide = b.low > 0 || b.high < 0;
  switch (op) {
    case Operator::add:
      return numbers(add(a.low.number(), b.low.number(), {}), add(a.high.number(), b.high.number(), {}), denominator);
    case Operator::subtract:
    case Operator::multiply:
      return corners(op, a, b, denominator);
    case Operator::divide:
      return can_divide ? MaybeRange(corners(op, a, b, denominator * b.magnitude)) : std::nullopt;
    case Operator::floor_divide:
      return can_divide ? MaybeRange(corners(op, a, b, 1)) : std::nullopt;
    case Operator::remainder:
      return b.low > 0 ? MaybeRange(numbers({0}, b.high.number(), denominator)) : std::nullopt;
    case Operator::power:
      break;
  }
  const bool has_small_power = a.low >= 0 && b.low >= 0 && b.denominator == 1 &&
                               b.magnitude * std::log2(2 * (a.magnitude + 1) * a.denominator) < 50;
  if (!has_small_power) return std::nullopt;
  const auto largest = static_cast<std::int64_t>(std::pow(std::ceil(std::max(a.magnitude, 1.0)), b.magnitude)) + 1;
  return numbers({0}, {largest}, std::ceil(std::pow(a.denominator, b.magnitude)));
}

}  // namespace

Range Range::of_value(const Expressions& all, Expression known) {
  if (known.is_whole()) return {known, known, 1, 1, std::abs(cost::real(known.whole()))};
  if (known.is_number()) return numbers(known.number(), known.number(), cost::real(known.number().denominator));
  Range range{.low = known, .high = known, .has_words = all.form(known) == Form::word};
  for (const Expression part : all.parts(known)) {
    const Range inner = of_value(all, part);
    range.magnitude = std::max(range.magnitude, inner.magnitude);
    range.denominator = std::max(range.denominator, inner.denominator);
    range.has_words = range.has_words || inner.has_words;
  }
  return range;
}

Range both(const Expressions& all, const Range& a, const Range& b) {
  if (a.is_empty() || b.is_empty()) return a.is_empty() ? b : a;
  return {all.order(a.low, b.low) < 0 ? a.low : b.low,
          all.order(a.high, b.high) > 0 ? a.high : b.high,
          a.fewest + b.fewest,
          a.most + b.most,
          std::max(a.magnitude, b.magnitude),
          std::max(a.denominator, b.denominator),
          a.has_words || b.has_words};
}

std::optional<bool> verdict(const Expressions& all, Relation relation, const Range& a, const Range& b) {
  const bool needs_ranks = relation != Relation::equal && relation != Relation::unequal;
  if (needs_ranks && !(has_ranks(all, a) && has_ranks(all, b))) return std::nullopt;
  // The sign of a − b can be anything from the first of these to the second.
  const int least = all.order(a.low, b.high);
  const int greatest = all.order(a.high, b.low);
  const bool first = holds(relation, least, 0);
  for (int sign = least + 1; sign <= greatest; ++sign) {
    if (holds(relation, sign, 0) != first) return std::nullopt;
  }
  return first;
}

MaybeRange Ranges::set(NameId name, MaybeRange range) {
  const auto place = std::ranges::find(names_, name, &std::pair<NameId, Range>::first);
  const MaybeRange before = place == names_.end() ? std::nullopt : MaybeRange(place->second);
  if (before) names_.erase(place);
  if (range) names_.emplace_back(name, *range);
  return before;
}

MaybeRange Ranges::of(Expression expression) {
  if (expression.is_number()) return Range::of_value(all_, expression);
  if (all_.form(expression) == Form::plain) return expression == kNoEntry ? MaybeRange(kNothing) : std::nullopt;
  if (all_.is_random(expression)) return std::nullopt;
  if (!all_.reads_only_held_pools(expression)) return found(expression);
  if (places_.size() <= expression.index()) places_.resize(2 * all_.size());
  const std::uint32_t place = places_[expression.index()];
  if (place < remembered_.size() && remembered_[place].expression == expression) return remembered_[place].range;
  const MaybeRange range = found(expression);
  all_.budget().require_room(2 * cost::real(sizeof(Remembered) * remembered_.size()));
  places_[expression.index()] = static_cast<std::uint32_t>(remembered_.size());
  remembered_.push_back({expression, range});
  return range;
}

MaybeRange Ranges::found(Expression expression) {
  const Head head = all_.head(expression);
  const List parts = all_.parts(expression);
  all_.budget().spend(cost::kVisit + cost::kLookup * cost::real(parts.size()));
  switch (head.form) {
    case Form::word:
      return Range::of_value(all_, expression);
    case Form::name: {
      const auto place = std::ranges::find(names_, head.detail, &std::pair<NameId, Range>::first);
      return place == names_.end() ? std::nullopt : MaybeRange(place->second);
    }
    case Form::tuple:
      return all_.is_known(expression) ? Range::of_value(all_, expression) : of_tuple(parts);
    case Form::part:
      return of_part(head, parts[0]);
    case Form::sum:
    case Form::chain:
      return of_arithmetic(head, parts);
    case Form::minus:
      return of_unary(Function::negate, parts[0]);
    case Form::unary:
      return of_unary(std::get<Unary>(head.origin->kind).function, parts[0]);
    case Form::compare: {
      const MaybeRange sides = of_entries(parts, false);
      const Relation relation = std::get<Compare>(head.origin->kind).relation;
      const bool is_safe =
          sides && (relation == Relation::equal || relation == Relation::unequal || has_ranks(all_, *sides));
      return is_safe ? MaybeRange(numbers({0}, {1})) : std::nullopt;
    }
    case Form::branch:
      return of_branch(parts);
    case Form::furthest:
      return of_furthest(static_cast<End>(head.detail), parts);
    case Form::total:
      return of_total(head, parts[0]);
    case Form::count:
      return of_count(head, parts);
    case Form::ask:
    case Form::ask_pool:
    case Form::asking:
      return of_answer(head, parts);
    case Form::listed:
      return of(parts[0]);
    case Form::entries:
    case Form::join:
      return of_entries(parts, head.form == Form::entries);
    case Form::for_each:
      return of_for_each(head, parts);
    case Form::ranks: {
      const MaybeRange pool = of(parts[0]);
      if (!pool) return std::nullopt;
      const Ranks ranks = Ranks::of(head, parts);
      const auto left = [&](std::int64_t size) { return std::clamp<std::int64_t>(size - ranks.skip, 0, ranks.take); };
      return ranks.is_full ? pool->with_size(ranks.take, ranks.take)
                           : pool->with_size(left(pool->fewest), left(pool->most));
    }
    // Any other form may roll or fail, or else folding would have put one of the above in its place.
    default:
      return std::nullopt;
  }
}

MaybeRange Ranges::of_operand(Expression expression) {
  const MaybeRange range = of(expression);
  return range && range->is_single() && is_small(*range) ? range : std::nullopt;
}

MaybeRange Ranges::of_tuple(List parts) {
  MaybeRange range = of_entries(parts, false);
  if (!range) return std::nullopt;
  std::vector<Expression> edges(parts.size());
  for (const End end : {End::lowest, End::highest}) {
    for (std::size_t i = 0; i < parts.size(); ++i) edges[i] = of(parts[i]).value_or(kNothing).edge(end);
    (end == End::lowest ? range->low : range->high) = all_.make({Form::tuple}, edges);
  }
  return range->with_size(1, 1);
}

MaybeRange Ranges::of_part(const Head& head, Expression tuple) {
  MaybeRange range = of(tuple);
  if (!range || range->is_empty() || range->magnitude > 0x1p50) return std::nullopt;
  // Tuples rank by their first parts, so the range says much about that part, and little about the others.
  const auto furthest = static_cast<std::int64_t>(std::ceil(range->magnitude));
  constexpr std::uint32_t kPastEveryWord = (1U << 24U) - 1;
  const Expression highest = range->has_words ? all_.make({Form::word, kPastEveryWord}, {}) : furthest;
  range->low = head.detail == 0 ? all_.parts(range->low)[0] : -furthest;
  range->high = head.detail == 0 ? all_.parts(range->high)[0] : highest;
  range->has_words = !range->high.is_number();
  return range;
}

MaybeRange Ranges::of_arithmetic(const Head& head, List parts) {
  MaybeRange so_far = of_operand(parts[0]);
  for (std::size_t place = 1; place < parts.size(); ++place) {
    const MaybeRange next = so_far && is_small(*so_far) ? of_operand(parts[place]) : std::nullopt;
    if (!so_far || !next) return std::nullopt;
    so_far = after(head.form == Form::sum ? Operator::add : operator_before(head, parts.size(), place), *so_far, *next);
  }
  return so_far;
}

MaybeRange Ranges::of_unary(Function function, Expression operand) {
  const MaybeRange range = of_operand(operand);
  if (!range) return std::nullopt;
  const Fraction a = apply(function, range->low.number());
  const Fraction b = apply(function, range->high.number());
  const bool passes_zero = function == Function::abs && range->low < 0 && range->high > 0;
  const bool rounds = function != Function::negate && function != Function::abs;
  return numbers(passes_zero ? Fraction() : std::min(a, b), std::max(a, b), rounds ? 1 : range->denominator);
}

MaybeRange Ranges::of_branch(List parts) {
  Range results = kNothing;
  bool is_sure = true;
  for (std::size_t place = 0; place < parts.size(); ++place) {
    const MaybeRange part = of(parts[place]);
    const bool is_test = place % 2 == 0 && place + 1 < parts.size();
    if (!part || (is_test && !part->is_numeric())) return std::nullopt;
    if (is_test) continue;
    results = both(all_, results, *part);
    is_sure = is_sure && part->fewest > 0;
  }
  return results.with_size(is_sure ? 1 : 0, results.is_empty() ? 0 : 1);
}

MaybeRange Ranges::of_furthest(End end, List parts) {
  MaybeRange range = of_entries(parts, false);
  if (!range) return std::nullopt;
  // It reaches at least as far as any part that is sure to have an entry.
  Expression& near = end == End::highest ? range->low : range->high;
  for (const Expression part : parts) {
    const Range own = of(part).value_or(kNothing);
    const Expression own_near = end == End::highest ? own.low : own.high;
    if (own.fewest > 0 && is_beyond(all_, end, own_near, near)) near = own_near;
  }
  return range->with_size(std::min<std::int64_t>(range->fewest, 1), std::min<std::int64_t>(range->most, 1));
}

MaybeRange Ranges::of_total(const Head& head, Expression pool) {
  const MaybeRange each = of(pool);
  if (!each || each->is_single()) return each;
  if (each->most <= 1) {
    const Expression zero = folded_total_of_nothing(all_, head);
    return both(all_, *each, Range::of_value(all_, zero)).with_size(1, 1);
  }
  const Range entries = numbers({each->fewest}, {each->most});
  const double denominator = each->denominator == 1 ? 1 : std::pow(each->denominator, entries.magnitude);
  if (!is_small(*each) || !is_small(entries)) return std::nullopt;
  const Range total = corners(Operator::multiply, *each, entries, denominator);
  return is_small(total) ? MaybeRange(total) : std::nullopt;
}

MaybeRange Ranges::of_count(const Head& head, List parts) {
  const auto& count = std::get<Count>(head.origin->kind);
  const MaybeRange pool = of(parts[0]);
  const MaybeRange with_targets = of_entries(parts, false);
  if (!pool || !with_targets) return std::nullopt;
  if (!count.test) return numbers({pool->fewest}, {pool->most});
  const bool only_matches =
      count.failures.empty() && (count.test->relation == Relation::equal || count.test->relation == Relation::unequal);
  if (!only_matches && !has_ranks(all_, *with_targets)) return std::nullopt;
  return numbers({count.failures.empty() ? 0 : -pool->most}, {pool->most});
}

MaybeRange Ranges::of_answer(const Head& head, List parts) {
  const PoolQuestion& question = *std::get<Ask>(head.origin->kind).question;
  const MaybeRange first = of(parts[0]);
  const MaybeRange pools = of_entries(parts.first(question.pools), false);
  if (!first || !pools || (question.takes_only_numbers && !pools->is_numeric())) return std::nullopt;
  const std::int64_t size = head.form == Form::asking ? parts[question.pools].whole() : pools->most;
  switch (question.gives) {
    case PoolQuestion::Gives::size:
      return numbers({0}, {size});
    case PoolQuestion::Gives::sizes:
      return numbers({0}, {size}).with_size(0, size);
    case PoolQuestion::Gives::entries:
      return first->with_size(0, first->most);
    case PoolQuestion::Gives::pairs:
      break;
  }
  const Range second = of(parts[1]).value_or(kNothing);
  Range pairs = pools->with_size(std::min(first->fewest, second.fewest), std::min(first->most, second.most));
  pairs.low = all_.make({Form::tuple}, {first->low, second.low});
  pairs.high = all_.make({Form::tuple}, {first->high, second.high});
  return pairs;
}

/// With `with_numbers`, each part is followed by how many there are of it.
MaybeRange Ranges::of_entries(List parts, bool with_numbers) {
  constexpr std::int64_t kMostEntries = std::int64_t{1} << 40;
  Range range = kNothing;
  for (std::size_t place = 0; place < parts.size(); place += with_numbers ? 2 : 1) {
    const MaybeRange part = of(parts[place]);
    if (!part) return std::nullopt;
    const std::int64_t times = with_numbers ? parts[place + 1].whole() : 1;
    range = both(all_, range, part->with_size(part->fewest * times, part->most * times));
    if (range.most > kMostEntries) return std::nullopt;
  }
  return range;
}

MaybeRange Ranges::of_for_each(const Head& head, List parts) {
  const MaybeRange pool = of(parts[0]);
  if (!pool || pool->is_empty()) return pool;
  const MaybeRange outer = set(head.detail, pool->with_size(1, 1));
  const MaybeRange entry = of(parts[1]);
  set(head.detail, outer);
  return entry ? MaybeRange(entry->with_size(entry->fewest * pool->fewest, entry->most * pool->most)) : std::nullopt;
}

}  // namespace radice::exact
