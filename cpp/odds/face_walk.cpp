// Walks through the values from one end, and at each chooses how many dice of each family show it. The state is how
// many of each family have been placed, and holds a polynomial in the total kept.
#include "odds/face_walk.hpp"

#include <algorithm>

#include "core/sort.hpp"
#include "odds/powers.hpp"
#include "odds/scale.hpp"

namespace radice {
namespace {

class Walk {
 public:
  Walk(const Route& route, Work& work) : window_(route.window), work_(work) {
    work.table(route.states(), 1);
    std::size_t states = 1;
    for (const Family& family : route.families) {
      tracks_.emplace_back(states, route.radix(family), 0, family.leader().resolved());
      states *= tracks_.back().radix;
      for (const Copies* kind : family.kinds) waiting_ *= power(kind->each.resolved(), kind->count, work);
    }
    states_.resize(states);
    states_[0] = Polynomial::constant(1);
  }

  /// Brings in dice of a family whose first value is its next.
  void join(std::size_t family, std::int64_t dice) {
    Track& track = tracks_[family];
    track.joined += dice;
    const BigInt ways = power(track.unplaced, dice, work_);
    work_.spend(Work::products(1, waiting_.limbs() - ways.limbs() + 1, ways.limbs()));
    waiting_.divide_exactly(ways);
  }

  /// Places dice of one family at a value with this weight, where each that is kept is worth `worth`.
  void place(std::size_t family, const BigInt& weight, const Polynomial& worth) {
    Track& track = tracks_[family];
    worths_.assign(1, Polynomial::constant(1));
    for (std::int64_t kept = std::min(window_.last - window_.first, track.joined); kept > 0; --kept) {
      worths_.push_back(multiply(worths_.back(), worth, work_));
    }
    work_.spend(5.0 * static_cast<double>(states_.size()));
    double held = 0;
    for (std::size_t state = states_.size(); state-- > 0;) {
      if (states_[state].empty()) continue;
      work_.require_room(held += states_[state].length() * (72 + 4 * states_[state].limbs()));
      advance(state, track, weight);
    }
    track.unplaced -= weight;
  }

  Polynomial finished;

 private:
  /// What the walk holds for one family.
  struct Track {
    [[nodiscard]] std::int64_t placed(std::size_t state) const {
      return static_cast<std::int64_t>(state / stride % radix);
    }

    std::size_t stride = 1;
    std::size_t radix = 1;
    std::int64_t joined = 0;
    /// The weight of the values not yet passed.
    BigInt unplaced;
  };

  void advance(std::size_t state, const Track& track, const BigInt& weight) {
    std::int64_t rank = 0;
    for (const Track& other : tracks_) rank += other.placed(state);
    const std::int64_t left = track.joined - track.placed(state);
    const std::int64_t to_fill = window_.last - rank;
    const BigInt later = track.unplaced - weight;
    // By Horner's rule in `later`: the ways for too few dice to fill the window.
    BigInt too_few = 1;
    BigInt ways = 1;
    for (std::int64_t shown = 1; shown <= left && shown < to_fill; ++shown) {
      work_.spend(Work::products(6, too_few.limbs(), track.unplaced.limbs()));
      ways *= weight * (left - shown + 1);
      ways.divide_exactly(shown);
      (too_few *= later) += ways;
      move(states_[state], states_[state + static_cast<std::size_t>(shown) * track.stride], rank, shown, ways);
    }
    if (left < to_fill) return;
    ways = power(track.unplaced, left, work_) - too_few * power(later, left - to_fill + 1, work_);
    for (const Track& other : tracks_) {
      if (&other != &track) ways *= power(other.unplaced, other.joined - other.placed(state), work_);
    }
    work_.spend(Work::products(1, ways.limbs(), waiting_.limbs()));
    ways *= waiting_;
    move(states_[state], finished, rank, to_fill, ways);
  }

  void move(const Polynomial& from, Polynomial& to, std::int64_t rank, std::int64_t shown, const BigInt& ways) {
    const Polynomial& worth =
        worths_[static_cast<std::size_t>(std::max<std::int64_t>(rank + shown - std::max(rank, window_.first), 0))];
    if (worth.size() == 1) {
      to.add(from, ways * worth.weights[0], worth.low, work_);
    } else {
      to.add(multiply(from, worth, work_), ways, 0, work_);
    }
  }

  Window window_;
  Work& work_;
  std::vector<Track> tracks_;
  /// The ways for the dice that have not joined.
  BigInt waiting_ = 1;
  std::vector<Polynomial> states_;
  /// Of 0, 1, 2, … dice kept at this value.
  std::vector<Polynomial> worths_;
};

/// One value of one family.
struct Stop {
  std::size_t family = 0;
  std::size_t outcome = 0;
  Distribution worth;
};

/// Refuses at once the walk of a lone family that must cost too much: at each value of a kind, it moves a polynomial of
/// mean length between any two of the ranks kept that have joined.
void require_walk(const Family& family, Window window, double spread, Work& work) {
  std::int64_t joined = 0;
  for (const Copies* kind : family.kinds) {
    joined += kind->count;
    const auto ranks = static_cast<double>(std::clamp(joined, window.first, window.last) - window.first);
    const auto values = static_cast<double>(kind->each.size());
    work.require(Work::products(values * ranks * ranks / 2 * (1 + ranks * std::min(spread, values) / 6),
                                (static_cast<double>(window.first) + ranks / 2) * kind->each.denominator.log2() / 32,
                                1 + ranks / 50));
  }
}

}  // namespace

std::optional<Distribution> face_walk(const Route& route, FunctionRef<Distribution(Fraction)> worth, Span place,
                                      Work& work) {
  const std::vector<Family>& families = route.families;
  std::vector<Stop> stops;
  std::vector<Fraction> worths;
  BigInt common = 1;
  for (std::size_t family = 0; family < families.size(); ++family) {
    const Distribution& leader = families[family].leader();
    for (std::size_t i = 0; i < leader.size(); ++i) {
      const Distribution& found = stops.emplace_back(family, i, worth(leader.outcomes[i])).worth;
      worths.insert(worths.end(), found.outcomes.begin(), found.outcomes.end());
      work.require_room(static_cast<double>(worths.size()) * (300 + 4 * found.limbs()));
      common *= found.denominator / common_divisor(common, found.denominator, work);
    }
  }
  const std::int64_t kept = route.window.last - route.window.first;
  const auto scale = Scale::of(worths, [](Fraction value) { return value; }, static_cast<double>(kept));
  if (!scale) return std::nullopt;
  if (families.size() == 1 && !worths.empty()) {
    const std::int64_t spread = scale->whole(std::ranges::max(worths)) - scale->whole(std::ranges::min(worths));
    require_walk(families[0], route.window, static_cast<double>(spread), work);
  }

  Walk walk(route, work);
  const auto value = [&](std::size_t stop) {
    return families[stops[stop].family].leader().outcomes[stops[stop].outcome];
  };
  const auto order = sorted_order(stops.size(), [&](std::size_t a, std::size_t b) {
    return route.from_top ? value(a) > value(b) : value(a) < value(b);
  });
  work.repeat(order.size(), [&](std::size_t step) {
    Stop& stop = stops[order[step]];
    const Family& family = families[stop.family];
    const std::size_t values_left = route.from_top ? stop.outcome + 1 : family.leader().size() - stop.outcome;
    for (const Copies* kind : family.kinds) {
      if (kind->each.size() == values_left) walk.join(stop.family, kind->count);
    }
    for (Fraction& outcome : stop.worth.outcomes) outcome = {scale->whole(outcome)};
    Polynomial worth_of_one;
    worth_of_one.add(Polynomial::of(stop.worth, work), common / stop.worth.denominator, 0, work);
    walk.place(stop.family, family.leader().weights[stop.outcome], worth_of_one);
  });
  BigInt denominator = power(common, kept, work);
  for (const Family& family : families) {
    for (const Copies* kind : family.kinds) denominator *= power(kind->each.denominator, kind->count, work);
  }
  return std::move(walk.finished).distribution(std::move(denominator), place, 0, 1, scale->unit);
}

}  // namespace radice
