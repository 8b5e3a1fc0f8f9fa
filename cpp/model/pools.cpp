#include "model/pools.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "model/arithmetic.hpp"
#include "model/limits.hpp"

namespace radice {
namespace {

std::int64_t count_of(const char* things, const Value& value, Span place) {
  const Fraction number = number_of(value, place);
  if (!number.is_whole() || number.numerator < 0) {
    fail(Code::invalid, place,
         {"A number of ", things, " must be whole and not negative, but this is ", number.text(), ". ",
          number.is_whole() ? "Put it in max(0, …)." : "Put it in floor(…)."});
  }
  return number.numerator;
}

void limit_entries(std::int64_t entries, Span place) {
  if (entries > kMaxEntries)
    fail(Code::limit, place, {"This has more than ", grouped(kMaxEntries), " entries. Use fewer."});
}

}  // namespace

void too_many_dice(Span place, std::int64_t most) {
  fail(Code::limit, place,
       {"This rolls more than ", counted(static_cast<std::uint64_t>(most), "die", "dice"),
        ", rerolls and explosions included. Roll fewer."});
}

std::int64_t dice_count(const Value& value, Span place) { return count_of("dice", value, place); }

std::int64_t entry_count(const Value& value, Span place) {
  const std::int64_t entries = count_of("entries", value, place);
  limit_entries(entries, place);
  return entries;
}

std::int64_t card_count(const Value& value, const Faces& deck, Span place) {
  const std::int64_t cards = count_of("cards", value, place);
  if (cards > deck.sides()) {
    fail(Code::invalid, place,
         {"This draws ", grouped(static_cast<std::uint64_t>(cards)), " cards from a deck of ",
          grouped(static_cast<std::uint64_t>(deck.sides())),
          ". Draw fewer, or give the deck copies, as in d{1..13:4}."});
  }
  return cards;
}

Run whole_numbers(const Value& first, const Value& last, Span place) {
  const Fraction low = number_of(first, place);
  const Fraction high = number_of(last, place);
  if (!low.is_whole() || !high.is_whole()) {
    fail(Code::invalid, place,
         {"A span runs between whole numbers, but this is ", low.text(), "..", high.text(), ". Use floor(…)."});
  }
  const Run span{low.numerator, std::max(high.numerator, low.numerator - 1)};
  limit_entries(span.size(), place);
  return span;
}

Faces sized_faces(const Value& size, Span place) {
  const Fraction sides = number_of(size, place);
  if (!sides.is_whole() || sides.numerator < 1) {
    fail(Code::invalid, place, {"A die can't have ", sides.text(), " sides. Give a whole number, 1 or more."});
  }
  return {Faces::Kind::numbered, Run{1, sides.numerator}};
}

void refuse_total_of_words(Span place) {
  fail(Code::invalid, place,
       {"Words can't be added up, so this pool has no total. Count them, as in count(p = \"hit\"), or roll just one."});
}

Value total_of(std::span<const Value> entries, const Type& type, Span place) {
  if (entries.empty()) return type.parts == 0 ? Value() : Value::tuple(std::vector<Value>(type.parts));
  Value total = entries.front();
  for (const Value& entry : entries.subspan(1)) {
    if (total.is_word() || entry.is_word()) refuse_total_of_words(place);
    total = apply(Operator::add, total, entry, place);
  }
  return total;
}

int count_score(const Count& count, std::span<const Value> targets, const Value& entry, Span place) {
  assert(targets.size() == (count.test ? 1 : 0) + count.failures.size());
  if (!count.test) return 1;
  const int passes = compare(count.test->relation, entry, targets[0], place) ? 1 : 0;
  for (std::size_t i = 0; i < count.failures.size(); ++i) {
    if (compare(count.failures[i].relation, entry, targets[i + 1], place)) return passes - 1;
  }
  return passes;
}

std::vector<Value> set_sizes(std::vector<Value> entries) {
  std::ranges::sort(entries);
  std::vector<Value> sizes;
  for (auto first = entries.begin(); first != entries.end();) {
    const auto past = std::upper_bound(first, entries.end(), *first);
    sizes.emplace_back(Fraction{past - first});
    first = past;
  }
  std::ranges::sort(sizes);
  std::ranges::reverse(sizes);
  return sizes;
}

std::int64_t longest_run(std::vector<Value> entries, Span place) {
  std::ranges::sort(entries);
  std::int64_t longest = 0;
  Run run{.first = 1, .last = 0};
  for (const Value& entry : entries) {
    const Fraction number = number_of(entry, place);
    if (!number.is_whole()) continue;
    if (run.size() == 0 || number.numerator > run.last + 1) run.first = number.numerator;
    run.last = number.numerator;
    longest = std::max(longest, run.size());
  }
  return longest;
}

}  // namespace radice
