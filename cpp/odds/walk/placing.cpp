// n of r unplaced dice can show a face of weight w in C(r, n)·w^n ways. From a deck that has w such cards, n are drawn
// in C(w, n) ways. Dice of several kinds do so independently.
#include "odds/walk/placing.hpp"

#include <algorithm>

#include "core/sort.hpp"
#include "odds/walk/ranks.hpp"

namespace radice::exact {

Placing::Placing(const std::vector<std::vector<PoolSource>>& pools, End end, Span place, Expressions& all)
    : all_(all),
      budget_(all.budget()),
      end_(end),
      ahead_(pools.size(), Range{.fewest = 0, .most = 0}),
      unplaced_(budget_),
      shown_(budget_) {
  std::vector<MixedDice::Mix> mixes{{{}, 1}};
  for (std::size_t pool = 0; pool < pools.size(); ++pool) {
    for (const PoolSource& source : pools[pool]) add_source(pool, source, place, mixes);
  }
  for (MixedDice::Mix& mix : mixes) starts_.push_back({number_of(mix.counts), std::move(mix.weight)});
  order_faces();
}

/// Adds the kinds of die that the source has. Each mix so far goes with each of the source's own.
[[gnu::cold]] void Placing::add_source(std::size_t pool, const PoolSource& source, Span place,
                                       std::vector<MixedDice::Mix>& mixes) {
  MixedDice dice = MixedDice::of(source, place, budget_);
  denominator_ *= dice.denominator;
  const double count = cost::real(mixes.size()) * cost::real(dice.mixes.size());
  budget_.require_room(cost::table_bytes(count * (2 + cost::real(kinds_.size())), denominator_.limbs()));
  budget_.spend(count * (cost::kEvaluation + cost::kItem * cost::real(kinds_.size())) +
                cost::products(count, denominator_.limbs(), dice.denominator.limbs()));
  std::vector<std::int64_t> most(dice.kinds.size());
  std::vector<MixedDice::Mix> both;
  for (const MixedDice::Mix& own : dice.mixes) {
    // A die that has no faces is never resolved.
    bool is_possible = true;
    for (std::size_t kind = 0; kind < most.size(); ++kind) {
      most[kind] = std::max(most[kind], own.counts[kind]);
      is_possible = is_possible && (own.counts[kind] == 0 || !dice.kinds[kind].empty());
    }
    for (std::size_t i = 0; is_possible && i < mixes.size(); ++i) {
      MixedDice::Mix& mix = both.emplace_back(mixes[i]);
      mix.counts.insert(mix.counts.end(), own.counts.begin(), own.counts.end());
      mix.weight *= own.weight;
    }
  }
  mixes = std::move(both);
  for (std::size_t kind = 0; kind < most.size(); ++kind) {
    Distribution die = most[kind] > 0 ? std::move(dice.kinds[kind]) : Distribution();
    BigInt resolved = die.resolved();
    kinds_.push_back({.pool = pool,
                      .is_deck = source.is_deck,
                      .die = std::move(die),
                      .most = most[kind],
                      .later = std::move(resolved),
                      .counted_with = kinds_.size()});
  }
}

[[gnu::cold]] void Placing::order_faces() {
  std::vector<std::pair<std::size_t, std::size_t>> faces;
  for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
    pay_for_table(4 * kinds_[kind].die.length(), 1, budget_);
    for (std::size_t i = 0; i < kinds_[kind].die.size(); ++i) faces.emplace_back(kind, i);
  }
  const auto face = [&](std::size_t i) { return kinds_[faces[i].first].die.outcomes[faces[i].second]; };
  const auto comes_later = [&](std::size_t a, std::size_t b) {
    return face(a) != kNoEntry && (face(b) == kNoEntry || is_beyond(all_, end_, face(b), face(a)));
  };
  for (const std::size_t i : sorted_order(faces.size(), comes_later)) {
    Kind& kind = kinds_[faces[i].first];
    kind.to_come.push_back(faces[i].second);
    if (face(i) == kNoEntry) continue;
    if (faces_.empty() || faces_.back() != face(i)) faces_.push_back(face(i));
    ahead_[kind.pool] = both(all_, ahead_[kind.pool], Range::of_value(all_, face(i)));
  }
  faces_.push_back(kNoEntry);
  std::ranges::reverse(faces_);
  for (std::size_t pool = 0; pool < ahead_.size(); ++pool) {
    std::int64_t most = 0;
    for (const Start& start : starts_) most = std::max(most, sizes(start.unplaced)[pool].whole());
    // When the last die of all is placed, the names of the pools go. So a pool that is alone has a die while it is
    // named.
    ahead_[pool] = ahead_[pool].with_size(ahead_.size() == 1 && most > 0 ? 1 : 0, most);
  }
}

Expression Placing::advance() {
  const Expression face = faces_[faces_passed_++];
  budget_.spend(cost::kEvaluation + cost::kVisit * cost::real(kinds_.size()));
  std::vector<std::size_t> present;
  for (std::size_t i = 0; i < kinds_.size(); ++i) {
    const Kind& kind = kinds_[i];
    if (!kind.to_come.empty() && kind.die.outcomes[kind.to_come.back()] == face) present.push_back(i);
  }
  bool differs = merge_kinds(present);
  for (Kind& kind : kinds_) {
    const bool has_face = !kind.to_come.empty() && kind.die.outcomes[kind.to_come.back()] == face;
    const BigInt weight = has_face ? kind.die.weights[kind.to_come.back()] : BigInt();
    if (has_face) kind.to_come.pop_back();
    kind.later -= weight;
    const bool runs_short = has_face && kind.later < (kind.is_deck ? kind.most : 1);
    differs = differs || runs_short || weight != kind.weight;
    kind.weight = weight;
  }
  if (differs) {
    ++moves_stamp_;
    moves_.clear();
    words_.clear();
  }
  find_ranges();
  return face;
}

/// A d12 that has shown nothing over 8 is no different from a d8, so from there on the two are counted together.
bool Placing::merge_kinds(const std::vector<std::size_t>& present) {
  bool has_merged = false;
  for (std::size_t i = 1; i < present.size(); ++i) {
    Kind& kind = kinds_[present[i]];
    for (std::size_t j = 0; j < i && !kind.to_come.empty() && !kind.is_deck; ++j) {
      Kind& other = kinds_[present[j]];
      const auto is_same = [&](std::size_t a, std::size_t b) {
        budget_.spend(cost::kLookup);
        return kind.die.outcomes[a] == other.die.outcomes[b] && kind.die.weights[a] == other.die.weights[b];
      };
      budget_.spend(cost::kItem);
      if (other.pool != kind.pool || other.is_deck || !std::ranges::equal(kind.to_come, other.to_come, is_same))
        continue;
      other.most += kind.most;
      kind.counted_with = present[j];
      kind.to_come.clear();
      has_merged = true;
    }
  }
  return has_merged;
}

void Placing::find_ranges() {
  std::vector<Expression> next(ahead_.size(), kNoEntry);
  for (const Kind& kind : kinds_) {
    if (kind.to_come.empty()) continue;
    const Expression face = kind.die.outcomes[kind.to_come.back()];
    if (next[kind.pool] == kNoEntry || is_beyond(all_, end_, face, next[kind.pool])) next[kind.pool] = face;
  }
  for (std::size_t pool = 0; pool < ahead_.size(); ++pool) {
    if (next[pool] == kNoEntry) {
      ahead_[pool] = ahead_[pool].with_size(0, 0);
    } else {
      (end_ == End::highest ? ahead_[pool].high : ahead_[pool].low) = next[pool];
    }
  }
}

Placing::Unplaced Placing::number_of(const std::vector<std::int64_t>& counts) {
  list_.assign(ahead_.size(), 0);
  for (std::size_t kind = 0; kind < counts.size(); ++kind) {
    list_[kinds_[kind].pool] = list_[kinds_[kind].pool].whole() + counts[kind];
    list_.emplace_back(counts[kind]);
  }
  const Unplaced number = unplaced_.symbol_of(list_).index();
  if (number == known_.size()) known_.emplace_back();
  return number;
}

std::vector<std::int64_t> Placing::counts_of(Unplaced unplaced) const {
  const List listed = unplaced_[Outcome::symbol(unplaced)].subspan(ahead_.size());
  budget_.spend(cost::kAllocation + cost::kItem * cost::real(listed.size()));
  std::vector<std::int64_t> counts(listed.size());
  // A kind is counted with an earlier one, which may in turn be counted with another.
  for (std::size_t kind = listed.size(); kind-- > 0;) {
    const std::int64_t dice = std::exchange(counts[kind], 0) + listed[kind].whole();
    counts[kinds_[kind].counted_with] += dice;
  }
  return counts;
}

const BigInt& Placing::ways_ahead(Unplaced unplaced) {
  Known& known = known_[unplaced];
  if (known.ways_stamp == faces_passed_ + 1) return known.ways_ahead;
  known.ways_stamp = faces_passed_ + 1;
  known.ways_ahead = 1;
  const std::vector<std::int64_t> counts = counts_of(unplaced);
  for (std::size_t i = 0; i < counts.size(); ++i) {
    if (counts[i] == 0) continue;
    const Kind& kind = kinds_[i];
    known.ways_ahead *= kind.is_deck ? binomials(kind.later.to_i64(), counts[i], budget_).back()
                                     : power(kind.later, counts[i], budget_);
  }
  return known.ways_ahead;
}

/// The ways for `fewest` of the unplaced dice to show the present face, and for each greater number that can.
std::vector<BigInt> Placing::ways_to_show(const Kind& kind, std::int64_t unplaced, std::int64_t fewest) {
  if (!kind.is_deck && fewest == unplaced) return {power(kind.weight, unplaced, budget_)};
  const std::int64_t among = kind.is_deck ? kind.weight.to_i64() : unplaced;
  std::vector<BigInt> ways = binomials(among, std::min(among, unplaced), budget_);
  BigInt faces = 1;
  for (std::size_t n = 1; n < ways.size() && !kind.is_deck && kind.weight != 1; ++n) {
    budget_.spend(cost::products(2, faces.limbs(), ways[n].limbs() + kind.weight.limbs()));
    ways[n] *= faces *= kind.weight;
  }
  ways.erase(ways.begin(), ways.begin() + static_cast<std::ptrdiff_t>(fewest));
  return ways;
}

[[gnu::noinline]] std::vector<Placing::Showing> Placing::showings_of(const std::vector<std::int64_t>& unplaced) {
  std::vector<Showing> showings;
  double moves = 1;
  for (std::size_t i = 0; i < kinds_.size(); ++i) {
    const Kind& kind = kinds_[i];
    if (unplaced[i] == 0 || kind.weight.is_zero()) continue;
    const std::int64_t room_later = kind.is_deck ? kind.later.to_i64() : kind.later.is_zero() ? 0 : unplaced[i];
    const std::int64_t fewest = std::max<std::int64_t>(unplaced[i] - room_later, 0);
    moves *= cost::real(showings.emplace_back(Showing{i, fewest, ways_to_show(kind, unplaced[i], fewest)}).ways.size());
  }
  budget_.require(moves * cost::kEvaluation);
  return showings;
}

[[gnu::noinline]] void Placing::add_move(List shown, Unplaced after, const BigInt& ways) {
  const auto first_word = static_cast<std::uint32_t>(words_.size());
  const auto words = static_cast<std::uint32_t>(ways.limbs());
  budget_.require_room(2 * (cost::kLimbBytes * cost::real(first_word) + cost::real(sizeof(Move) * moves_.size())));
  for (std::uint32_t i = 0; i < words; ++i) words_.push_back(ways.word(i));
  moves_.push_back({shown_.symbol_of(shown).index(), after, first_word, words});
}

[[gnu::noinline]] void Placing::add_moves(Unplaced unplaced) {
  const std::vector<std::int64_t> before = counts_of(unplaced);
  std::vector<Showing> showings = showings_of(before);
  std::vector<std::int64_t> after = before;
  std::vector<Outcome> shown(ahead_.size() + 1);
  for (bool is_done = false; !is_done;) {
    std::ranges::fill(shown, 0);
    BigInt ways = 1;
    for (const Showing& showing : showings) {
      const std::int64_t dice = showing.fewest + static_cast<std::int64_t>(showing.more);
      after[showing.kind] = before[showing.kind] - dice;
      shown[kinds_[showing.kind].pool] = shown[kinds_[showing.kind].pool].whole() + dice;
      budget_.spend(cost::products(2, ways.limbs(), showing.ways[showing.more].limbs()));
      ways *= showing.ways[showing.more];
    }
    shown.back() = std::ranges::count(after, 0) == std::ssize(after) ? 1 : 0;
    add_move(shown, number_of(after), ways);
    // The showings count on like the digits of a number.
    is_done = true;
    for (std::size_t i = 0; is_done && i < showings.size(); ++i) {
      is_done = ++showings[i].more == showings[i].ways.size();
      if (is_done) showings[i].more = 0;
    }
  }
}

std::span<const Placing::Move> Placing::moves(Unplaced unplaced) {
  if (known_[unplaced].moves_stamp != moves_stamp_) {
    const auto first = static_cast<std::uint32_t>(moves_.size());
    add_moves(unplaced);
    known_[unplaced].moves_stamp = moves_stamp_;
    known_[unplaced].first_move = first;
    known_[unplaced].moves = static_cast<std::uint32_t>(moves_.size()) - first;
  }
  return std::span(moves_).subspan(known_[unplaced].first_move, known_[unplaced].moves);
}

}  // namespace radice::exact
