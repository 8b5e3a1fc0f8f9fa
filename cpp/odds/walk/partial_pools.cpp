// The rules of partial_fold.hpp that give a pool, and those for the questions of model/questions.hpp. A pool becomes
// `join(known, open)`, where `known` is a known pool and `open` has no known entries.
#include <algorithm>
#include <array>

#include "core/sort.hpp"
#include "model/questions.hpp"
#include "odds/expressions/fold.hpp"
#include "odds/walk/partial_fold.hpp"

namespace radice::exact {
namespace {

void append(std::vector<Expression>& entries, Expression entry, std::int64_t copies) {
  if (copies == 0) return;
  // Most lists stay short, and then need to ask for memory only once.
  if (entries.empty()) entries.reserve(4);
  entries.push_back(entry);
  entries.emplace_back(copies);
}

std::int64_t count_entries(List entries) {
  std::int64_t size = 0;
  for (std::size_t i = 1; i < entries.size(); i += 2) size += entries[i].whole();
  return size;
}

}  // namespace

PartialFolder::Split PartialFolder::split(Expression pool) const {
  const List parts = all_.parts(pool);
  if (all_.is_known(pool)) return {parts, nothing};
  const bool has_known = all_.form(pool) == Form::join && parts.size() == 2 && all_.is_known(parts[0]);
  return has_known ? Split{all_.parts(parts[0]), parts[1]} : Split{{}, pool};
}

Expression PartialFolder::joined(std::vector<Expression> entries, Expression more) {
  if (entries.empty()) return more;
  // The usual move of a walk puts one known value in front of a pool that is all open, and has nothing to sort.
  const bool is_usual = entries.size() == 2 && all_.is_known(entries[0]) && entries[0] != kNoEntry &&
                        entries[1].whole() > 0 && entries[1].whole() <= kMostCopies && all_.form(more) != Form::join &&
                        (more == nothing || all_.form(more) != Form::entries);
  if (!is_usual) return pool_of(std::move(entries), {&more, 1});
  const Expression known = all_.make({Form::entries}, entries);
  return more == nothing ? known : all_.make({Form::join}, {known, more});
}

Expression PartialFolder::pool_of(std::vector<Expression> entries, List others) {
  // The first place is kept for the entries that are open.
  std::vector<Expression>& open = open_;
  open.clear();
  open.push_back(nothing);
  const auto gather = [&](const auto& self, Expression pool) -> void {
    const List parts = all_.parts(pool);
    all_.budget().spend(cost::kLookup + cost::kItem * cost::real(parts.size()));
    all_.budget().require_room(4 * cost::kItemBytes * cost::real(open.size() + entries.size()));
    if (all_.form(pool) == Form::join) {
      for (const Expression part : parts) self(self, part);
    } else if (all_.form(pool) == Form::entries) {
      entries.insert(entries.end(), parts.begin(), parts.end());
    } else {
      open.push_back(pool);
    }
  };
  for (const Expression pool : others) gather(gather, pool);
  std::vector<Expression>& open_entries = open_entries_;
  open_entries.clear();
  std::size_t known_size = 0;
  for (std::size_t i = 0; i < entries.size(); i += 2) {
    if (entries[i + 1].whole() > kMostCopies) all_.budget().refuse();
    if (all_.is_known(entries[i])) {
      entries[known_size++] = entries[i];
      entries[known_size++] = entries[i + 1];
    } else {
      append(open_entries, entries[i], entries[i + 1].whole());
    }
  }
  if (!open_entries.empty()) open[0] = plainly({Form::entries}, open_entries);
  const List rest = List(open).subspan(open_entries.empty() ? 1 : 0);
  const Expression known = known_size == 0 ? nothing : plainly({Form::entries}, std::span(entries).first(known_size));
  if (rest.empty()) return known;
  const Expression whole_rest = rest.size() == 1 ? rest[0] : all_.make({Form::join}, rest);
  return known == nothing ? whole_rest : all_.make({Form::join}, {known, whole_rest});
}

/// Whether it only joins and ranks held pools and known entries, so that its size follows from theirs.
bool PartialFolder::has_size(Expression pool) const {
  const Head head = all_.head(pool);
  const List parts = all_.parts(pool);
  if (head.form == Form::join) return std::ranges::all_of(parts, [&](Expression part) { return has_size(part); });
  if (head.form == Form::ranks) return Ranks::of(head, parts).is_full;
  return head.form == Form::name ? is_held_name(head.detail) : all_.is_known(pool);
}

std::int64_t PartialFolder::size_of(Expression pool) {
  const Head head = all_.head(pool);
  const List parts = all_.parts(pool);
  if (head.form == Form::entries) return count_entries(parts);
  if (head.form == Form::ranks) return Ranks::of(head, parts).take;
  if (head.form == Form::name) {
    has_read_sizes = true;
    return sizes[static_cast<std::size_t>(std::ranges::find(pools, head.detail) - pools.begin())].whole();
  }
  std::int64_t size = 0;
  for (const Expression part : parts) size += size_of(part);
  return size;
}

/// The entries of a known pool, each followed by its number, in order from one end. They may be put in `room`.
List PartialFolder::from_end(End end, List known, std::vector<Expression>& room) const {
  all_.budget().spend(cost::kVisit + cost::kLookup * cost::real(known.size()));
  if (known.size() <= 2) return known;
  std::vector<std::size_t> order = sorted_order(
      known.size() / 2, [&](std::size_t a, std::size_t b) { return all_.order(known[2 * a], known[2 * b]) < 0; });
  if (end == End::highest) std::ranges::reverse(order);
  for (const std::size_t i : order) append(room, known[2 * i], known[2 * i + 1].whole());
  return room;
}

Expression PartialFolder::keep(const Head& head, std::span<Expression> parts) {
  const MaybeRange range = is_amount(parts[1]) ? ranges.of(parts[0]) : std::nullopt;
  if (!range || !has_ranks(all_, *range)) return plainly(head, parts);
  return ranked(Ranks::of(std::get<Selection>(modifiers_of(*head.origin)[head.detail].kind), parts[1].whole()),
                parts[0]);
}

Expression PartialFolder::ranked(Ranks ranks, Expression pool) {
  auto [known, open] = split(pool);
  const MaybeRange range = ranges.of(open);
  // Ranks at the far end that the open entries are sure to fill need no size, and no die has to be remembered for them.
  const bool is_all_open = ranks.end != walk_end && range && ranks.skip + ranks.take <= range->fewest;
  if (!ranks.is_full && !is_all_open && has_size(pool)) {
    // With the size, the ranks can be counted from the end where the dice come first. No die then has to be remembered.
    const std::int64_t size = size_of(pool);
    const std::int64_t skip = std::min(ranks.skip, size);
    const std::int64_t take = std::min(ranks.take, size - skip);
    ranks = {walk_end, ranks.end == walk_end ? skip : size - skip - take, take, true};
  }
  const bool takes_the_rest = ranks.take == Ranks::kTheRest;
  std::vector<Expression> room;
  const List sorted = from_end(ranks.end, known, room);
  std::vector<Expression> kept;
  std::vector<Expression> undecided;
  std::int64_t ahead = 0;
  for (std::size_t i = 0; i < sorted.size(); i += 2) {
    const std::int64_t copies = sorted[i + 1].whole();
    if (range && (range->is_empty() || !is_beyond(all_, ranks.end, range->edge(ranks.end), sorted[i]))) {
      // No open entry can come before these, so their ranks are known.
      const std::int64_t passed = std::min(copies, ranks.skip);
      const std::int64_t taken = std::min(copies - passed, ranks.take);
      append(kept, sorted[i], taken);
      ranks.skip -= passed;
      ranks.take -= takes_the_rest ? 0 : taken;
      continue;
    }
    // An entry with enough known ones ahead of it is sure to be past the ranks, or with a drop, sure to be kept.
    const std::int64_t in_doubt =
        std::clamp<std::int64_t>(ranks.skip + (takes_the_rest ? 0 : ranks.take) - ahead, 0, copies);
    append(undecided, sorted[i], in_doubt);
    if (takes_the_rest) append(kept, sorted[i], copies - in_doubt);
    ahead += in_doubt;
  }
  if (ranks.take == 0 || (range && range->most + ahead <= ranks.skip)) return joined(std::move(kept), nothing);
  open = joined(std::move(undecided), open);
  if (takes_the_rest && ranks.skip == 0) return joined(std::move(kept), open);
  if (all_.form(open) == Form::ranks) {
    const Ranks inner = Ranks::of(all_.head(open), all_.parts(open));
    if (inner.end == ranks.end) {
      if (inner.take != Ranks::kTheRest) ranks.take = std::min(ranks.take, inner.take - ranks.skip);
      ranks.skip += inner.skip;
      open = all_.parts(open)[0];
    }
  }
  return joined(std::move(kept), ranks.take > 0 ? ranks.applied_to(open, all_) : nothing);
}

/// Shows a question's machine the known faces that no open entry can come before or equal. If the machine has a
/// memory, the question then has the form `asking`.
Expression PartialFolder::answer(const Head& head, std::span<Expression> parts) {
  const PoolQuestion& question = *std::get<Ask>(head.origin->kind).question;
  const End end = question.goes_either_way ? walk_end : End::highest;
  const bool has_begun = head.form == Form::asking;
  std::array<Split, 2> splits{};
  Range open{.fewest = 0, .most = 0};
  std::int64_t size = 0;
  for (std::size_t i = 0; i < question.pools; ++i) {
    splits[i] = split(parts[i]);
    const MaybeRange range = ranges.of(splits[i].open);
    const List known = splits[i].known;
    const bool has_numbers = range && range->is_numeric() && (known.empty() || known[known.size() - 2].is_number());
    if (!range || (question.takes_only_numbers && !has_numbers)) return plainly(head, parts);
    open = both(all_, open, *range);
    size += range->most + count_entries(known);
  }
  if (question.gives == PoolQuestion::Gives::pairs) {
    return !open.is_empty() && has_size(parts[0]) && has_size(parts[1]) ? pairs(head, parts[0], parts[1])
                                                                        : plainly(head, parts);
  }
  const auto is_passed = [&](Expression face) { return open.is_empty() || is_beyond(all_, end, face, open.edge(end)); };
  std::array<std::vector<Expression>, 2> room;
  std::array left{from_end(end, splits[0].known, room[0]), from_end(end, splits[1].known, room[1])};
  const List before = has_begun ? List(parts).subspan(question.pools + 2) : List();
  std::vector<Outcome>& memory = memory_;
  memory.assign(before.begin(), before.end());
  if (!has_begun) memory.resize(question.memory);
  std::vector<Expression> emitted;
  // The last edge of the open entries is shown even if no entry had it, which lets the machine forget.
  Expression edge = has_begun ? parts[question.pools + 1] : kNoEntry;
  while (true) {
    FaceCount shown{edge};
    for (const List pool : left) {
      if (!pool.empty() && (shown.face == kNoEntry || is_beyond(all_, end, pool[0], shown.face))) shown.face = pool[0];
    }
    if (shown.face == kNoEntry || !is_passed(shown.face)) break;
    if (shown.face == edge) edge = kNoEntry;
    for (std::size_t i = 0; i < left.size(); ++i) {
      if (left[i].empty() || left[i][0] != shown.face) continue;
      shown.in_pool[i] = left[i][1].whole();
      left[i] = left[i].subspan(2);
    }
    question.step(memory, shown, [&](List entry, std::int64_t copies) {
      append(emitted, entry.size() == 1 ? entry[0] : all_.make({Form::tuple}, entry), copies);
    });
  }
  if (open.is_empty()) return question.gives_pool() ? joined(std::move(emitted), nothing) : memory[0];
  const Expression bound = has_begun ? parts[question.pools] : size;
  for (std::size_t i = 0; i < question.pools; ++i) parts[i] = joined({left[i].begin(), left[i].end()}, splits[i].open);
  if (memory.empty() && !has_begun) return joined(std::move(emitted), all_.make(head, parts));
  const std::array progress{bound, open.edge(end)};
  open_.clear();
  for (const List items : {List(parts.first(question.pools)), List(progress), List(memory)}) {
    for (const Expression item : items) open_.push_back(item);
  }
  return joined(std::move(emitted), all_.make({Form::asking, 0, head.origin}, open_));
}

/// The machine for pairs remembers every face that waits for a partner. It is much better to pair such a face at once
/// with the rank that it will meet, as in `(9, b kh1)`. Whatever reads the pair can then be decided by ranges.
Expression PartialFolder::pairs(const Head& head, Expression first, Expression second) {
  const std::int64_t size = std::min(size_of(first), size_of(second));
  const std::array sides{ranked({End::highest, 0, size}, first), ranked({End::highest, 0, size}, second)};
  const std::int64_t begun = std::max(count_entries(split(sides[0]).known), count_entries(split(sides[1]).known));
  std::vector<Expression> entries;
  for (std::int64_t rank = 0; rank < begun; ++rank) {
    const auto entry = [&](Expression side) {
      const Expression one = ranked({walk_end, rank, 1}, side);
      return all_.is_known(one) ? all_.parts(one)[0] : all_.make({Form::total, 0, head.origin}, {one});
    };
    append(entries, all_.make({Form::tuple}, {entry(sides[0]), entry(sides[1])}), 1);
  }
  const Ranks later{walk_end, begun, size - begun};
  return joined(std::move(entries),
                begun == size ? nothing : all_.make(head, {ranked(later, sides[0]), ranked(later, sides[1])}));
}

}  // namespace radice::exact
