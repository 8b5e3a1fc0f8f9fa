// Compiled for top speed, as the walk asks before every fold.
#include "odds/walk/alike_counts.hpp"

#include <algorithm>
#include <bit>

#include "model/modifiers.hpp"
#include "model/questions.hpp"
#include "odds/expressions/fold.hpp"
#include "odds/walk/ranks.hpp"

namespace radice::exact {
namespace {

/// Whether a pool has a `for` in it, so that a die's face is not its entry.
bool makes_entries(const Expressions& all, Expression pool) {
  const Form form = all.form(pool);
  all.budget().spend(cost::kLookup);
  if (form != Form::join && form != Form::ranks && form != Form::keep) return form == Form::for_each;
  return std::ranges::any_of(all.parts(pool), [&](Expression part) { return makes_entries(all, part); });
}

}  // namespace

void AlikeCounts::come_to(Expression face, std::span<const NameId> pools) {
  face_ = face;
  pools_ = pools;
  ++stamp_;
}

void AlikeCounts::finish() {
  sight_index_.clear();
  sights_.clear();
  clamped_ = ListTable(all_.budget());
  firsts_.clear();
}

std::uint32_t AlikeCounts::first_alike(Expression expression, List dice, std::uint32_t number) {
  const std::uint32_t sight = sight_of(expression);
  const std::vector<std::uint32_t>& firsts = sights_[sight].first_alike;
  if (number >= firsts.size() || firsts[number] == kUnknown) find_first_alike(sight, dice, number);
  return firsts[number];
}

void AlikeCounts::find_first_alike(std::uint32_t sight, List dice, std::uint32_t number) {
  auto& [limits, firsts] = sights_[sight];
  if (firsts.size() <= number) {
    all_.budget().spend(cost::real(number));
    all_.budget().require_room(2 * cost::kLimbBytes * cost::real(number) * cost::real(sights_.size()));
    firsts.resize(2 * std::size_t{number} + 16, kUnknown);
  }
  list_.assign(dice.begin(), dice.end());
  for (std::size_t pool = 0; pool < std::min(pools_.size(), limits.size()); ++pool) {
    if (limits[pool] != kNoLimit) list_[pool] = std::min<std::int64_t>(list_[pool].whole(), limits[pool]);
  }
  const std::uint32_t place = clamped_.symbol_of(list_, sight).index();
  if (place == firsts_.size()) firsts_.push_back(number);
  firsts[number] = firsts_[place];
}

std::uint32_t AlikeCounts::sight_of(Expression expression) {
  if (expression.index() >= places_.size() || places_[expression.index()].stamp != stamp_) find_sight(expression);
  return places_[expression.index()].sight;
}

void AlikeCounts::find_sight(Expression expression) {
  const Limits limits = limits_of(expression, kNoLimit);
  const std::uint32_t sight =
      sight_index_.find_or_add(mix_hash(0, std::bit_cast<std::uint64_t>(limits)), [&](std::uint32_t other) {
        return std::bit_cast<std::uint64_t>(sights_[other].limits) == std::bit_cast<std::uint64_t>(limits);
      });
  if (sight == sights_.size()) sights_.push_back({.limits = limits});
  if (places_.size() <= expression.index()) places_.resize(2 * all_.size());
  places_[expression.index()] = {stamp_, sight};
}

AlikeCounts::Limits AlikeCounts::limits_of(Expression expression, std::int64_t copies) {
  const Head head = all_.head(expression);
  const List parts = all_.parts(expression);
  all_.budget().spend(cost::kLookup + cost::kItem * cost::real(parts.size()));
  const std::size_t limited = std::min(pools_.size(), Limits().size());
  Limits limits{};
  for (std::size_t pool = 0; head.form == Form::name && face_ != kNoEntry && pool < limited; ++pool) {
    if (pools_[pool] == head.detail) limits[pool] = static_cast<std::uint8_t>(copies);
  }
  const std::int64_t in_pool = std::min(copies_in_pool(head, parts, copies), kNoLimit);
  for (const Expression part : parts) {
    if (!all_.reads_held_pool(part)) continue;
    const Limits own = in_pool == kNoLimit ? sights_[sight_of(part)].limits : limits_of(part, in_pool);
    for (std::size_t pool = 0; pool < limited; ++pool) limits[pool] = std::max(limits[pool], own[pool]);
  }
  return limits;
}

std::int64_t AlikeCounts::copies_in_pool(const Head& head, List parts, std::int64_t copies) {
  // One entry is always told from none, as it may be a word, which has no rank.
  const auto through = [&](const Ranks& ranks) {
    return std::max<std::int64_t>(ranks.skip + (ranks.take == Ranks::kTheRest ? copies : ranks.take), 1);
  };
  switch (head.form) {
    case Form::join:
      return copies;
    case Form::for_each:
      return all_.is_random(parts[1]) ? kNoLimit : copies;
    case Form::furthest:
      return 1;
    case Form::ranks:
      return through(Ranks::of(head, parts));
    case Form::keep:
      if (!is_amount(parts[1])) return kNoLimit;
      return through(Ranks::of(std::get<Selection>(modifiers_of(*head.origin)[head.detail].kind), parts[1].whole()));
    case Form::count:
      if (face_ == kNoEntry || makes_entries(all_, parts[0])) return kNoLimit;
      list_.assign(parts.begin(), parts.end());
      list_[0] = all_.make({Form::entries}, {face_, 1});
      return folded(all_, head, list_) == 0 ? 0 : kNoLimit;
    case Form::ask:
    case Form::ask_pool:
    case Form::asking:
      return std::get<Ask>(head.origin->kind).question->sees_copies ? kNoLimit : 1;
    default:
      return kNoLimit;
  }
}

}  // namespace radice::exact
