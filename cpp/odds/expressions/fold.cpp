#include "odds/expressions/fold.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdlib>

#include "core/sort.hpp"
#include "model/limits.hpp"
#include "model/modifiers.hpp"
#include "model/pools.hpp"
#include "model/questions.hpp"

namespace radice::exact {
namespace {

using OpenParts = std::span<Expression>;
/// Nothing where the expression stays as it is.
using Folded = std::optional<Expression>;

double magnitude(Fraction number) { return cost::real(std::abs(number.numerator) + number.denominator - 1); }

/// Whether the operation is sure to succeed.
bool is_safe(Operator op, Fraction a, Fraction b) {
  constexpr double kSafe = 0x1p52;
  const bool small = (magnitude(a) + 1) * (magnitude(b) + 1) < kSafe;
  switch (op) {
    case Operator::add:
    case Operator::subtract:
      return a.is_whole() && b.is_whole() ? magnitude(a) + magnitude(b) < kSafe : small;
    case Operator::multiply:
      return small;
    case Operator::divide:
    case Operator::floor_divide:
    case Operator::remainder:
      return small && b.numerator != 0;
    case Operator::power:
      return b.is_whole() && (a.numerator != 0 || b.numerator >= 0) &&
             cost::real(std::bit_width(static_cast<std::uint64_t>(magnitude(a)))) * magnitude(b) < 52;
  }
  return false;
}

class Folder {
 public:
  Folder(Expressions& all, const Head& head, OpenParts parts) : all_(all), head_(head), parts_(parts) {}

  Expression fold() {
    if (const Folded simpler = by_form()) return *simpler;
    return all_.make(head_, parts_);
  }

 private:
  Folded by_form() {
    switch (head_.form) {
      case Form::plain:
      case Form::word:
      case Form::name:
      case Form::tuple:
      case Form::branch:
      case Form::let:
      case Form::let_pool:
      case Form::rule:
      case Form::call:
      case Form::choice:
      case Form::option:
      case Form::mean:
      case Form::dice:
      case Form::draw:
      case Form::for_each:
      case Form::ranks:
      case Form::furthest:
      case Form::asking:
      case Form::holding:
        return std::nullopt;
      case Form::given:
        return all_.is_known(parts_[0]) && parts_[0] != kRejected ? Folded(parts_[0]) : std::nullopt;
      case Form::part:
        return all_.is_known(parts_[0]) ? Folded(all_.parts(parts_[0])[head_.detail]) : std::nullopt;
      case Form::sum:
        return sum();
      case Form::minus:
        return scaled(parts_[0], -1);
      case Form::chain:
        return chain();
      case Form::unary:
        return parts_[0].is_number() ? Folded(apply(origin<Unary>().function, parts_[0].number())) : std::nullopt;
      case Form::extreme:
        return extreme();
      case Form::compare:
        return comparison();
      case Form::total:
        return all_.is_known(parts_[0]) ? total(all_.parts(parts_[0])) : std::nullopt;
      case Form::count:
        return is_all_known() ? count(all_.parts(parts_[0])) : std::nullopt;
      case Form::ask:
      case Form::ask_pool:
        return is_all_known() ? answer() : std::nullopt;
      case Form::listed:
        return is_all_known() ? Folded(parts_[0]) : std::nullopt;
      case Form::entries:
        return entries(parts_);
      case Form::repeat:
        if (!is_amount(parts_[0]) || parts_[0].whole() > kMaxEntries) return std::nullopt;
        std::swap(parts_[0], parts_[1]);
        return entries(parts_);
      case Form::whole_numbers:
        return span();
      case Form::join:
        return join();
      case Form::keep:
        return is_all_known() && is_amount(parts_[1]) ? keep(all_.parts(parts_[0])) : std::nullopt;
    }
    return std::nullopt;
  }

  template <class Kind>
  [[nodiscard]] const Kind& origin() const {
    return std::get<Kind>(head_.origin->kind);
  }

  [[nodiscard]] bool is_all_known() const {
    return std::ranges::all_of(parts_, [&](Expression part) { return all_.is_known(part); });
  }

  [[nodiscard]] bool is_word(Expression known) const { return all_.form(known) == Form::word; }

  /// a `op` b, for a number or a tuple and a number, or for two tuples.
  Folded part_by_part(Operator op, Expression a, Expression b) {
    if (a.is_number() && b.is_number()) {
      return is_safe(op, a.number(), b.number()) ? Folded(apply(op, a.number(), b.number(), {})) : std::nullopt;
    }
    if (all_.form(a) != Form::tuple || (op == Operator::add && all_.form(b) != Form::tuple)) return std::nullopt;
    std::vector<Expression> items;
    for (const Expression item : all_.parts(a)) {
      const Folded result = part_by_part(op, item, b.is_number() ? b : all_.parts(b)[items.size()]);
      if (!result) return std::nullopt;
      items.push_back(*result);
    }
    return all_.make({Form::tuple}, items);
  }

  Folded added(Expression a, Expression b) { return part_by_part(Operator::add, a, b); }
  Folded scaled(Expression a, std::int64_t factor) { return part_by_part(Operator::multiply, a, factor); }

  /// Puts the known parts together in the place of the first. It gives the result if no other part is left.
  Folded gather_numbers(FunctionRef<Expression(Expression, Expression)> together) {
    Expression* first = nullptr;
    std::size_t size = 0;
    for (const Expression part : parts_) {
      if (part.is_number() && first != nullptr) {
        *first = together(*first, part);
        continue;
      }
      parts_[size] = part;
      if (part.is_number()) first = &parts_[size];
      ++size;
    }
    parts_ = parts_.first(size);
    return size == 1 && first != nullptr ? Folded(*first) : std::nullopt;
  }

  Folded sum() {
    // Adding in another order matters only near the limit on values, so only small numbers are moved.
    constexpr std::int64_t kSmall = std::int64_t{1} << 32;
    const auto is_movable = [](Expression part) {
      return !part.is_number() || (part.is_whole() && std::abs(part.whole()) < kSmall);
    };
    if (std::ranges::all_of(parts_, is_movable)) {
      if (const Folded number =
              gather_numbers([](Expression a, Expression b) { return Expression(a.whole() + b.whole()); }))
        return number;
    }
    while (parts_.size() > 1) {
      const Folded both = added(parts_[0], parts_[1]);
      if (!both) return std::nullopt;
      parts_ = parts_.subspan(1);
      parts_[0] = *both;
    }
    return parts_[0];
  }

  Folded chain() {
    for (; parts_.size() > 1; parts_ = parts_.subspan(1)) {
      const Operator op = operator_before(head_, parts_.size(), 1);
      if (!parts_[0].is_number() || !parts_[1].is_number() || !is_safe(op, parts_[0].number(), parts_[1].number()))
        return std::nullopt;
      parts_[1] = apply(op, parts_[0].number(), parts_[1].number(), {});
    }
    return parts_[0];
  }

  Folded extreme() {
    const bool highest = origin<Extreme>().end == End::highest;
    return gather_numbers([&](Expression a, Expression b) { return highest ? std::max(a, b) : std::min(a, b); });
  }

  /// Whether a comparison of two known values holds. Nothing if it would fail.
  [[nodiscard]] std::optional<bool> test(Relation relation, Expression a, Expression b) const {
    if (relation == Relation::equal || relation == Relation::unequal || (a.is_number() && b.is_number()))
      return holds(relation, a, b);
    return is_word(a) || is_word(b) ? std::nullopt : std::optional(holds(relation, all_.order(a, b), 0));
  }

  Folded comparison() {
    const std::optional<bool> passes =
        is_all_known() ? test(origin<Compare>().relation, parts_[0], parts_[1]) : std::nullopt;
    return passes ? Folded(*passes ? 1 : 0) : std::nullopt;
  }

  // These take a known pool: each different value, and then how many there are of it.

  Folded total(List pool) {
    if (pool.empty()) return folded_total_of_nothing(all_, head_);
    if (pool.size() == 2 && pool[1] == 1) return pool[0];
    all_.budget().spend(cost::kLookup * cost::real(pool.size()));
    Folded sum = scaled(pool[0], pool[1].whole());
    for (std::size_t i = 2; sum && i < pool.size(); i += 2) {
      const Folded more = scaled(pool[i], pool[i + 1].whole());
      sum = more ? added(*sum, *more) : std::nullopt;
    }
    return sum;
  }

  Folded count(List pool) {
    const auto& question = origin<Count>();
    all_.budget().spend(cost::kItem * cost::real(pool.size() * parts_.size()));
    std::int64_t sum = 0;
    for (std::size_t i = 0; i < pool.size(); i += 2) {
      const std::optional<bool> passes = question.test ? test(question.test->relation, pool[i], parts_[1]) : true;
      std::optional<bool> fails = false;
      for (std::size_t j = 0; fails == false && j < question.failures.size(); ++j) {
        fails = test(question.failures[j].relation, pool[i], parts_[j + 2]);
      }
      if (!passes || !fails) return std::nullopt;
      sum += pool[i + 1].whole() * ((*passes ? 1 : 0) - (*fails ? 1 : 0));
    }
    return sum;
  }

  /// Runs the question's state machine. The entries of each pool ascend, so the faces are taken from their ends.
  Folded answer() {
    const PoolQuestion& question = *origin<Ask>().question;
    std::array<List, 2> pools{all_.parts(parts_[0]), parts_.size() > 1 ? all_.parts(parts_[1]) : List()};
    all_.budget().spend(cost::kVisit * cost::real(pools[0].size() + pools[1].size()));
    const auto top = [](List pool) { return pool[pool.size() - 2]; };
    std::vector<FaceCount> faces;
    while (!pools[0].empty() || !pools[1].empty()) {
      const bool first_leads = pools[1].empty() || (!pools[0].empty() && top(pools[0]) > top(pools[1]));
      FaceCount& shown = faces.emplace_back(FaceCount{top(pools[first_leads ? 0 : 1])});
      if (question.takes_only_numbers && !shown.face.is_number()) return std::nullopt;
      for (std::size_t i = 0; i < pools.size(); ++i) {
        if (pools[i].empty() || top(pools[i]) != shown.face) continue;
        shown.in_pool[i] = pools[i].back().whole();
        pools[i] = pools[i].first(pools[i].size() - 2);
      }
    }
    std::vector<Expression> emitted;
    const Outcome number = answer_of(question, faces, [&](List entry, std::int64_t copies) {
      emitted.insert(emitted.end(), {entry.size() == 1 ? entry[0] : all_.make({Form::tuple}, entry), copies});
    });
    return question.gives_pool() ? entries(emitted) : number;
  }

  Folded keep(List pool) {
    const auto& rule = std::get<Selection>(modifiers_of(*head_.origin)[head_.detail].kind);
    all_.budget().spend(cost::kEvaluation + cost::kVisit * cost::real(pool.size()));
    std::int64_t left = 0;
    for (std::size_t i = 0; i < pool.size(); i += 2) {
      if (is_word(pool[i])) return std::nullopt;
      left += pool[i + 1].whole();
    }
    left = dice_left(rule, parts_[1].whole(), left);
    std::vector<std::size_t> order = sorted_order(
        pool.size() / 2, [&](std::size_t a, std::size_t b) { return all_.order(pool[2 * a], pool[2 * b]) < 0; });
    if (leaves_highest(rule)) std::ranges::reverse(order);
    std::vector<Expression> kept;
    for (const std::size_t i : order) {
      if (left == 0) break;
      kept.insert(kept.end(), {pool[2 * i], std::min(left, pool[2 * i + 1].whole())});
      left -= kept.back().whole();
    }
    return entries(kept);
  }

  /// A pool has no order, so its entries are sorted, and equal ones are put together. It works in the list given.
  Expression entries(OpenParts given) {
    // Most lists are short or nearly in order, and are sorted soonest by moving each entry back to its place.
    constexpr std::size_t kShort = 24;
    all_.budget().spend(cost::kVisit + cost::kLookup * cost::real(given.size()));
    std::vector<Expression> sorted;
    if (given.size() > kShort) {
      all_.budget().spend(cost::kVisit * cost::real(given.size()));
      sorted.reserve(given.size());
      for (const std::size_t i :
           sorted_order(given.size() / 2, [&](std::size_t a, std::size_t b) { return given[2 * a] < given[2 * b]; })) {
        sorted.insert(sorted.end(), {given[2 * i], given[2 * i + 1]});
      }
      given = sorted;
    }
    std::size_t size = 0;
    for (std::size_t i = 0; i < given.size(); i += 2) {
      const Expression entry = given[i];
      const std::int64_t times = given[i + 1].whole();
      if (times == 0 || entry == kNoEntry) continue;
      std::size_t place = size;
      while (place > 0 && entry < given[place - 2]) place -= 2;
      if (place > 0 && given[place - 2] == entry) {
        given[place - 1] = given[place - 1].whole() + times;
        continue;
      }
      for (std::size_t moved = size; moved > place; --moved) given[moved + 1] = given[moved - 1];
      given[place] = entry;
      given[place + 1] = times;
      size += 2;
    }
    return all_.make({Form::entries}, given.first(size));
  }

  Folded span() {
    if (!parts_[0].is_whole() || !parts_[1].is_whole() || parts_[1].whole() - parts_[0].whole() >= kMaxEntries)
      return std::nullopt;
    if (!is_amount(parts_[2]) ||
        parts_[2].whole() > kMaxEntries / std::max<std::int64_t>(parts_[1].whole() - parts_[0].whole() + 1, 1))
      return std::nullopt;
    std::vector<Expression> numbers;
    for (std::int64_t number = parts_[0].whole(); number <= parts_[1].whole(); ++number)
      numbers.insert(numbers.end(), {number, parts_[2]});
    return entries(numbers);
  }

  Folded join() {
    if (parts_.size() == 1) return parts_[0];
    std::vector<Expression> together;
    for (const Expression pool : parts_) {
      if (all_.form(pool) != Form::entries) return std::nullopt;
      together.insert(together.end(), all_.parts(pool).begin(), all_.parts(pool).end());
    }
    const auto is_large = [](Expression item) { return item.is_whole() && item.whole() > kMostCopies; };
    return std::ranges::any_of(together, is_large) ? std::nullopt : Folded(entries(together));
  }

  Expressions& all_;
  const Head& head_;
  OpenParts parts_;
};

}  // namespace

Operator operator_before(const Head& chain, std::size_t parts, std::size_t place) {
  const std::vector<Operator>& operators = std::get<Arithmetic>(chain.origin->kind).operators;
  return operators[operators.size() - (parts - place)];
}

Expression folded_total_of_nothing(Expressions& all, const Head& head) {
  return all.of(total_of({}, head.origin->type, {}));
}

Expression forced(Expressions& all, Expression expression) {
  const Head head = all.head(expression);
  const List parts = all.parts(expression);
  const Node& node = *head.origin;
  if (head.form == Form::keep) {
    static_cast<void>(
        dice_count(all.value(parts[1]), std::get<Selection>(modifiers_of(node)[head.detail].kind).amount->span));
  }
  std::vector<Value> targets;
  std::vector<Value> entries;
  for (std::size_t place = 0; place < parts.size(); ++place) {
    if (all.role(expression, place) != Role::pool) {
      targets.push_back(all.value(parts[place]));
      continue;
    }
    const List pool = all.parts(parts[place]);
    for (std::size_t i = 0; i < pool.size(); i += 2) {
      all.budget().require_room(cost::table_bytes(cost::real(pool[i + 1].whole()) + cost::real(entries.size()), 1));
      all.budget().spend(cost::kFraction * cost::real(pool[i + 1].whole()));
      entries.insert(entries.end(), static_cast<std::size_t>(pool[i + 1].whole()), all.value(pool[i]));
    }
  }
  if (head.form == Form::total) return all.of(total_of(entries, node.type, node.span));
  for (const Value& entry : entries) {
    if (head.form == Form::count) {
      static_cast<void>(count_score(std::get<Count>(node.kind), targets, entry, node.span));
    } else if (head.form == Form::keep) {
      require_rank(entry, node.span);
    } else {
      static_cast<void>(number_of(entry, node.span));
    }
  }
  // Only a total is ever left unfolded without being sure to fail.
  assert(false);
  all.budget().refuse();
}

Expression folded(Expressions& all, const Head& head, std::span<Expression> parts) {
  return Folder(all, head, parts).fold();
}

}  // namespace radice::exact
