// Compiled for top speed, as the walk comes here for every move.
//
// The rules of partial_fold.hpp that give a value. A sum becomes `known + open`, and a maximum `furthest(known, open)`,
// where `open` is one expression with nothing known at its top.
#include <algorithm>
#include <array>
#include <cstdlib>

#include "odds/expressions/fold.hpp"
#include "odds/walk/partial_fold.hpp"

namespace radice::exact {
namespace {

/// Adding in another order matters only near the limit on values, so only small numbers are moved.
bool can_move(const Expressions& all, Expression known) {
  if (known.is_whole()) return std::abs(known.whole()) < std::int64_t{1} << 32;
  if (!known.is_number()) {
    return all.form(known) == Form::tuple &&
           std::ranges::all_of(all.parts(known), [&](Expression part) { return can_move(all, part); });
  }
  const Fraction number = known.number();
  return std::abs(number.numerator) + number.denominator < std::int64_t{1} << 20;
}

bool is_value(const Expressions& all, Expression part) { return all.is_known(part) && all.form(part) != Form::entries; }

}  // namespace

Expression PartialFolder::fold(const Head& head, std::span<Expression> parts) {
  switch (head.form) {
    case Form::part:
      return all_.form(parts[0]) == Form::tuple && ranges.of(parts[0]) ? all_.parts(parts[0])[head.detail]
                                                                       : plainly(head, parts);
    case Form::sum:
      return sum(head.origin, parts);
    case Form::minus:
      return minus(head, parts);
    case Form::chain:
      return chain(head, parts);
    case Form::compare:
      return comparison(head, parts);
    case Form::branch:
      return branch(head, parts);
    case Form::extreme:
      return extreme(head, parts);
    case Form::furthest:
      return furthest(static_cast<End>(head.detail), parts);
    case Form::total:
      return total(head, parts[0]);
    case Form::count:
      return count(head, parts);
    case Form::ask:
    case Form::ask_pool:
    case Form::asking:
      return answer(head, parts);
    case Form::entries:
      return pool_of({parts.begin(), parts.end()}, {});
    case Form::join:
      return pool_of({}, parts);
    case Form::keep:
      return keep(head, parts);
    case Form::ranks:
      return ranked(Ranks::of(head, parts), parts[0]);
    default:
      return plainly(head, parts);
  }
}

Expression PartialFolder::plainly(const Head& head, std::span<Expression> parts) { return folded(all_, head, parts); }

std::optional<bool> PartialFolder::truth(Expression test) {
  if (test.is_number()) return test != 0;
  const MaybeRange range = ranges.of(test);
  if (!range || !range->is_numeric()) return std::nullopt;
  return verdict(all_, Relation::unequal, *range, Range::of_value(all_, 0));
}

/// Whether it has the form `known + open`.
bool PartialFolder::has_known_term(Expression expression) const {
  const List parts = all_.parts(expression);
  return all_.form(expression) == Form::sum && parts.size() == 2 && can_move(all_, parts[0]) && all_.is_known(parts[0]);
}

/// Whether it is sure not to be a word, so that adding 0 to it changes nothing.
bool PartialFolder::can_be_added(Expression expression) {
  const Head head = all_.head(expression);
  if (head.form == Form::sum || head.form == Form::minus || head.form == Form::count || head.form == Form::chain)
    return true;
  if (head.form == Form::total && head.origin->type.words == 0) return true;
  const MaybeRange range = ranges.of(expression);
  return range && !range->has_words;
}

Expression PartialFolder::sum(const Node* origin, Expression a, Expression b) {
  std::array parts{a, b};
  return sum(origin, parts);
}

Expression PartialFolder::sum(const Node* origin, std::span<Expression> parts) {
  const Head head{Form::sum, 0, origin};
  std::optional<Expression> known;
  std::size_t open = 0;
  const auto take = [&](Expression term) {
    if (!all_.is_known(term) || !can_move(all_, term) || (known && !can_move(all_, *known))) return false;
    if (known && known->is_whole() && term.is_whole()) {
      known = known->whole() + term.whole();
    } else {
      std::array terms{known.value_or(0), term};
      known = known ? plainly(head, terms) : term;
    }
    return true;
  };
  for (const Expression part : parts) {
    if (!take(part)) parts[open++] = has_known_term(part) && take(all_.parts(part)[0]) ? all_.parts(part)[1] : part;
  }
  if (open == 0) return known.value_or(0);
  std::array terms{known.value_or(0), open == 1 ? parts[0] : plainly(head, parts.first(open))};
  if (!known || (*known == 0 && can_be_added(terms[1]))) return terms[1];
  return all_.is_known(terms[1]) ? plainly(head, terms) : all_.make(head, terms);
}

Expression PartialFolder::minus(const Head& head, std::span<Expression> parts) {
  if (!has_known_term(parts[0])) return plainly(head, parts);
  const List terms = all_.parts(parts[0]);
  std::array known{terms[0]};
  return sum(head.origin, plainly(head, known), all_.make(head, {terms[1]}));
}

/// k·(known + open) is k·known + k·open.
Expression PartialFolder::chain(const Head& head, std::span<Expression> parts) {
  if (parts.size() != 2 || operator_before(head, 2, 1) != Operator::multiply) return plainly(head, parts);
  const std::size_t other = parts[0].is_number() ? 1 : 0;
  const Expression factor = parts[1 - other];
  const Expression product = plainly(head, parts);
  if (!factor.is_number() || all_.is_known(product) || !ranges.of(product)) return product;
  if (factor == 0) return 0;
  if (!has_known_term(parts[other])) return product;
  const List terms = all_.parts(parts[other]);
  return sum(head.origin, multiply(factor.number(), terms[0].number(), {}), all_.with_part(product, other, terms[1]));
}

/// To a comparison, all fronts that fall short of the other side are alike. Against 7 or more, the greater of 3 and
/// `p kh1` fares as the greater of 6 and `p kh1` does.
Expression PartialFolder::with_front_near(Expression side, const Range& other) {
  const Head head = all_.head(side);
  const List parts = all_.parts(side);
  if (head.form != Form::furthest || !parts[0].is_number()) return side;
  const auto end = static_cast<End>(head.detail);
  const Expression edge = end == End::highest ? other.low : other.high;
  if (!edge.is_whole() || !can_move(all_, edge)) return side;
  const Expression nearest = edge.whole() + (end == End::highest ? -1 : 1);
  return is_beyond(all_, end, nearest, parts[0]) ? whole(against(head, nearest, parts[1])) : side;
}

Expression PartialFolder::comparison(const Head& head, std::span<Expression> parts) {
  const MaybeRange left = ranges.of(parts[0]);
  const MaybeRange right = left ? ranges.of(parts[1]) : std::nullopt;
  if (!left || !right) return plainly(head, parts);
  if (const auto holds = verdict(all_, std::get<Compare>(head.origin->kind).relation, *left, *right))
    return *holds ? 1 : 0;
  parts[0] = with_front_near(parts[0], *right);
  parts[1] = with_front_near(parts[1], *left);
  if (right->is_numeric() && has_known_term(parts[1]) && left->is_numeric() && left->denominator == 1 &&
      right->denominator == 1 && left->magnitude < 0x1p25) {
    // Only the difference between what is known on the two sides matters.
    const List terms = all_.parts(parts[1]);
    parts[0] = sum(head.origin, -terms[0].number(), parts[0]);
    parts[1] = terms[1];
  }
  return all_.make(head, parts);
}

/// The last test does not matter if it leads to the same as its failure does.
Expression PartialFolder::branch(const Head& head, std::span<Expression> parts) {
  while (parts.size() > 1 && parts[parts.size() - 2] == parts.back()) {
    const MaybeRange test = ranges.of(parts[parts.size() - 3]);
    if (!test || !test->is_numeric()) break;
    parts[parts.size() - 3] = parts.back();
    parts = parts.first(parts.size() - 2);
  }
  return parts.size() == 1 ? parts[0] : all_.make(head, parts);
}

Expression PartialFolder::extreme(const Head& head, std::span<Expression> parts) {
  const auto is_ranked = [&](Expression part) {
    const MaybeRange range = ranges.of(part);
    return range && has_ranks(all_, *range);
  };
  return std::ranges::all_of(parts, is_ranked) ? furthest(std::get<Extreme>(head.origin->kind).end, parts)
                                               : plainly(head, parts);
}

/// Takes a part of a `furthest` apart, into the best value that is known and the rivals that are still open.
void PartialFolder::gather_rivals(End end, Expression part, Expression& best) {
  const Head head = all_.head(part);
  const List parts = all_.parts(part);
  all_.budget().spend(cost::kLookup);
  if (head.form == Form::entries || head.form == Form::join ||
      (head.form == Form::furthest && static_cast<End>(head.detail) == end)) {
    for (std::size_t i = 0; i < parts.size(); i += head.form == Form::entries ? 2 : 1)
      gather_rivals(end, parts[i], best);
  } else if (!all_.is_known(part)) {
    rivals_.push_back(part.index());
  } else if (part != kNoEntry && (best == kNoEntry || is_beyond(all_, end, part, best))) {
    best = part;
  }
}

bool PartialFolder::can_win(End end, const MaybeRange& rival, Expression best) const {
  return !rival || (!rival->is_empty() && (best == kNoEntry || is_beyond(all_, end, rival->edge(end), best)));
}

Expression PartialFolder::furthest(End end, List parts) {
  const Head head{Form::furthest, static_cast<std::uint32_t>(end)};
  // Rivals that have been folded already need not be gone through.
  if (parts.size() == 2 && is_value(all_, parts[0]) && all_.form(parts[1]) == Form::furthest &&
      all_.head(parts[1]).detail == head.detail) {
    return whole(against(head, parts[0], parts[1]));
  }
  Expression best = kNoEntry;
  rivals_.clear();
  for (const Expression part : parts) gather_rivals(end, part, best);
  std::ranges::sort(rivals_);
  open_.clear();
  for (const std::uint32_t index : rivals_) {
    const Expression rival = Outcome::symbol(index);
    if ((open_.empty() || open_.back() != rival) && can_win(end, ranges.of(rival), best)) open_.push_back(rival);
  }
  return open_.empty() ? best : whole(against(head, best, all_.make(head, open_)));
}

/// The `furthest` of a known value and of `rivals`, which is a value too or else a folded `furthest` to the same end.
PartialFolder::Fronted PartialFolder::against(const Head& head, Expression best, Expression rivals) {
  const auto end = static_cast<End>(head.detail);
  const auto meet = [&](Expression value) {
    if (value != kNoEntry && (best == kNoEntry || is_beyond(all_, end, value, best))) best = value;
  };
  if (all_.is_known(rivals)) {
    meet(rivals);
    return {.open = best};
  }
  if (const List inner = all_.parts(rivals); is_value(all_, inner[0])) {
    meet(inner[0]);
    rivals = inner[1];
  }
  if (best == kNoEntry) return {.open = rivals};
  const MaybeRange range = ranges.of(rivals);
  if (!can_win(end, range, best)) return {.open = best};
  const bool is_beaten =
      range && range->fewest > 0 && !is_beyond(all_, end, best, end == End::highest ? range->low : range->high);
  return is_beaten ? Fronted{.open = rivals} : Fronted{head, best, rivals};
}

PartialFolder::Fronted PartialFolder::fronted(Expression expression) {
  const Head head = all_.head(expression);
  const List parts = all_.parts(expression);
  const bool has_front = head.form == Form::furthest
                             ? is_value(all_, parts[0])
                             : has_known_term(expression) && parts[0].is_whole() && can_be_added(parts[1]);
  return has_front && all_.reads_held_pool(expression) ? Fronted{head, parts[0], parts[1]}
                                                       : Fronted{.open = expression};
}

PartialFolder::Fronted PartialFolder::with_open(const Fronted& before, Expression open) {
  if (before.head.form == Form::plain) return fronted(open);
  if (before.head.form == Form::furthest) return against(before.head, before.known, open);
  // The usual sum only adds one whole number to another, and needs no expression to be made for it.
  const bool has_term = has_known_term(open);
  const Expression term = has_term ? all_.parts(open)[0] : all_.reads_held_pool(open) ? 0 : open;
  const Expression rest = has_term ? all_.parts(open)[1] : open;
  if (term.is_whole() && can_move(all_, term)) {
    const Expression known = before.known.whole() + term.whole();
    if (open.is_whole()) return {.open = known};
    if (all_.reads_held_pool(rest) && can_move(all_, known))
      return known == 0 ? Fronted{.open = rest} : Fronted{before.head, known, rest};
  }
  return fronted(sum(before.head.origin, before.known, open));
}

Expression PartialFolder::whole(const Fronted& fronted) {
  return fronted.head.form == Form::plain ? fronted.open : all_.make(fronted.head, {fronted.known, fronted.open});
}

Expression PartialFolder::total(const Head& head, Expression pool) {
  std::array parts{pool};
  if (all_.is_known(pool)) return plainly(head, parts);
  if (head.origin->type.words != 0) {
    const MaybeRange range = ranges.of(pool);
    if (!range || range->has_words) return all_.make(head, parts);
  }
  const auto [known, open] = split(pool);
  if (known.empty()) return total_of_open(head, open);
  parts[0] = all_.parts(pool)[0];
  const Expression of_known = plainly(head, parts);
  return sum(head.origin, of_known, total_of_open(head, open));
}

/// The total of a pool that has no known entries, and no words.
Expression PartialFolder::total_of_open(const Head& head, Expression pool) {
  const List parts = all_.parts(pool);
  if (all_.form(pool) == Form::ranks) {
    const Ranks ranks = Ranks::of(all_.head(pool), parts);
    if (ranks.skip > 0 || ranks.take > 1 || ranks.is_full) return all_.make(head, {pool});
    return total(head, pool_of({furthest(ranks.end, parts.first(1)), 1}, {}));
  }
  const bool joins_entries = all_.form(pool) == Form::join && all_.form(parts[0]) == Form::entries;
  if (all_.form(pool) != Form::entries && !joins_entries) return all_.make(head, {pool});
  if (!joins_entries && parts.size() == 2 && parts[1] == 1) {
    const MaybeRange range = ranges.of(parts[0]);
    if (range && range->is_single()) return parts[0];
  }
  // What is known of each entry goes to the front. The entries 5 + d6 and 3 + d6 leave 8, and two of d6.
  const List own = joins_entries ? all_.parts(parts[0]) : parts;
  if (std::ranges::none_of(own, [&](Expression entry) { return has_known_term(entry); }))
    return all_.make(head, {pool});
  std::vector<Expression> entries(own.begin(), own.end());
  std::vector<Expression> known;
  for (std::size_t i = 0; i < entries.size(); i += 2) {
    if (!has_known_term(entries[i]) || !can_be_added(all_.parts(entries[i])[1])) continue;
    known.insert(known.end(), {all_.parts(entries[i])[0], entries[i + 1]});
    entries[i] = all_.parts(entries[i])[1];
  }
  if (known.empty()) return all_.make(head, {pool});
  const Expression of_known = total(head, pool_of(std::move(known), {}));
  return sum(head.origin, of_known,
             total(head, pool_of(std::move(entries), joins_entries ? parts.subspan(1) : List())));
}

Expression PartialFolder::count(const Head& head, std::span<Expression> parts) {
  const auto& question = std::get<Count>(head.origin->kind);
  // What each entry in this range adds to the count, if that is the same for all of them.
  const auto score_of = [&](const Range& entry) -> std::optional<std::int64_t> {
    std::int64_t score = 1;
    bool has_failed = false;
    for (std::size_t place = 1; place < parts.size(); ++place) {
      const Relation relation =
          place == 1 && question.test ? question.test->relation : question.failures[place - 2].relation;
      const MaybeRange target = ranges.of(parts[place]);
      const std::optional<bool> holds = target ? verdict(all_, relation, entry, *target) : std::nullopt;
      if (!holds) return std::nullopt;
      if (place == 1) score = *holds ? 1 : 0;
      has_failed = has_failed || (place > 1 && *holds);
    }
    return has_failed ? score - 1 : score;
  };
  auto [known, open] = split(parts[0]);
  all_.budget().spend(cost::kLookup * cost::real(known.size() * parts.size()));
  std::int64_t counted = 0;
  std::vector<Expression> undecided;
  for (std::size_t i = 0; i < known.size(); i += 2) {
    if (const auto score = score_of(Range::of_value(all_, known[i]))) {
      counted += *score * known[i + 1].whole();
    } else {
      undecided.insert(undecided.end(), {known[i], known[i + 1]});
    }
  }
  if (const MaybeRange range = open == nothing ? std::nullopt : ranges.of(open)) {
    const std::optional<std::int64_t> score = range->is_empty() ? 0 : score_of(*range);
    if (score && (*score == 0 || range->fewest == range->most || has_size(open))) {
      if (*score != 0) counted += *score * (range->fewest == range->most ? range->most : size_of(open));
      open = nothing;
    }
  }
  parts[0] = joined(std::move(undecided), open);
  const auto has_range = [&](Expression part) { return ranges.of(part).has_value(); };
  if (parts[0] == nothing && std::ranges::all_of(parts.subspan(1), has_range)) return counted;
  const Expression rest = plainly(head, parts);
  return counted == 0 ? rest : sum(head.origin, counted, rest);
}

}  // namespace radice::exact
