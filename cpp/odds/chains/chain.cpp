// The one operation on a chain is to replace some states of a distribution by where they lead.
//
// With no cycles, the states are replaced in an order in which each comes after all that lead to it, so each is
// replaced once. Cycles are removed first, by Gaussian elimination. Number the states of a strongly connected
// component, and take them in turn. A move to an earlier state is replaced by that state's moves, which by then all go
// forward. A move to the state itself only means trying again, so its weight leaves the denominator.
//
// A chain with no end of states is stepped, all states at once, until few enough rolls are left.
#include "odds/chains/chain.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "model/limits.hpp"
#include "odds/chains/components.hpp"

namespace radice::exact {
namespace {

/// The outcomes that a chain has come to, and the moves of its states. Each outcome has a place, and in the
/// distributions here that place stands for it. So the chain is asked for a state's moves only once, and a move needs
/// no search.
class Places {
 public:
  Places(const Chain& chain, Budget& budget) : chain_(chain), budget_(budget) {}

  [[nodiscard]] std::size_t size() const { return outcomes_.size(); }
  [[nodiscard]] bool is_state(std::size_t place) const { return is_state_[place] != 0; }

  /// These two turn outcomes into places, and back.
  [[nodiscard]] Distribution of(const Distribution& outcomes) {
    return mapped(outcomes, [&](Outcome outcome) { return std::int64_t{place_of(outcome)}; }, budget_);
  }
  [[nodiscard]] Distribution outcomes(const Distribution& places) const {
    return mapped(places, [&](Outcome place) { return outcomes_[number(place)]; }, budget_);
  }
  [[nodiscard]] static std::uint32_t number(Outcome place) { return static_cast<std::uint32_t>(place.whole()); }

  /// Puts a state's moves in `graph`, if they are not there yet.
  void find_moves(std::size_t place) {
    if (odds_[place]) return;
    Moves moves = chain_.moves_from(outcomes_[place]);
    for (Outcome& target : moves.targets) target = std::int64_t{place_of(target)};
    set_moves(place, std::move(moves));
  }

  /// Needs targets that are places.
  void set_moves(std::size_t place, Moves moves) {
    const Distribution& odds = *moves.odds;
    bytes_ += moves.odds.use_count() == 1 ? cost::table_bytes(odds.length() + 3, odds.limbs()) : 0;
    budget_.require_room(bytes_ += cost::kLimbBytes * odds.length());
    graph[place].resize(odds.size());
    std::ranges::transform(moves.targets, graph[place].begin(), number);
    odds_[place] = std::move(moves.odds);
  }

  /// Replaces each of the states for which `moves_on` holds by its moves.
  [[nodiscard]] Distribution replaced(const Distribution& from, FunctionRef<bool(std::size_t)> moves_on) {
    std::vector<const Distribution*> all;
    all.reserve(from.size());
    BigInt common = 1;
    BigInt last = 1;
    double targets = 0;
    for (const Outcome outcome : from.outcomes) {
      const std::size_t place = number(outcome);
      const bool moves = is_state(place) && moves_on(place);
      if (moves) find_moves(place);
      const Distribution* odds = all.emplace_back(moves ? odds_[place].get() : nullptr);
      targets += moves ? odds->length() : 0;
      if (!moves || odds->denominator == last) continue;
      last = odds->denominator;
      common *= last / common_divisor(common, last, budget_);
    }
    budget_.spend(cost::products(targets + 2 * from.length(), from.limbs(), common.limbs()));
    budget_.require_room(
        cost::table_bytes(std::min(targets + from.length(), cost::real(size())), from.limbs() + common.limbs()));
    for (std::size_t i = 0; i < from.size(); ++i) {
      const std::uint32_t place = number(from.outcomes[i]);
      if (all[i] == nullptr) {
        spread({&place, 1}, {&common, 1}, from.weights[i]);
      } else if (all[i]->denominator == common) {
        spread(graph[place], all[i]->weights, from.weights[i]);
      } else {
        spread(graph[place], all[i]->weights, from.weights[i] * (common / all[i]->denominator));
      }
    }
    return gathered(from.denominator * common);
  }

  /// For each place, the places that it leads to, in the order of the weights of its moves.
  Graph graph;

 private:
  /// An outcome that is new gets the next place.
  std::uint32_t place_of(Outcome outcome) {
    budget_.spend(cost::lookup(cost::real(size())));
    const std::uint32_t place =
        index_.find_or_add(outcome.hash(), [&](std::uint32_t other) { return outcomes_[other] == outcome; });
    if (place == size()) add(outcome);
    return place;
  }

  void add(Outcome outcome) {
    budget_.spend(cost::kNewOutcome);
    budget_.require_room(bytes_ += 2 * (cost::kEntryBytes + cost::kListBytes));
    outcomes_.push_back(outcome);
    is_state_.push_back(chain_.is_state(outcome) ? 1 : 0);
    odds_.emplace_back();
    graph.emplace_back();
    sums_.emplace_back();
  }

  void spread(std::span<const std::uint32_t> targets, std::span<const BigInt> weights, const BigInt& factor) {
    for (std::size_t i = 0; i < targets.size(); ++i) {
      BigInt& sum = sums_[targets[i]];
      if (sum.is_zero()) reached_.push_back(targets[i]);
      sum.add_product(weights[i], factor);
    }
  }

  /// Takes out all that has been spread.
  Distribution gathered(BigInt denominator) {
    budget_.spend(cost::kNewOutcome * cost::real(reached_.size()));
    Distribution out{.denominator = std::move(denominator)};
    out.outcomes.reserve(reached_.size());
    out.weights.reserve(reached_.size());
    std::ranges::sort(reached_);
    for (const std::uint32_t place : reached_) out.append(std::int64_t{place}, std::move(sums_[place]));
    reached_.clear();
    return out;
  }

  const Chain& chain_;
  Budget& budget_;
  HashIndex index_;
  std::vector<Outcome> outcomes_;
  std::vector<std::uint8_t> is_state_;
  /// Null for a result, and for a state whose moves have not been asked for.
  std::vector<Shared> odds_;
  /// The weight that has been spread to each place, and the places where that is not 0.
  std::vector<BigInt> sums_;
  std::vector<std::uint32_t> reached_;
  double bytes_ = 0;
};

class Solver {
 public:
  Solver(const Chain& chain, Budget& budget) : places_(chain, budget), budget_(budget) {}

  Distribution solve(const Distribution& start) {
    Distribution at = places_.of(start);
    // A search by breadth keeps a state's neighbours near it.
    for (std::size_t place = 0; place < places_.size(); ++place) {
      if (places_.is_state(place)) places_.find_moves(place);
    }
    const std::vector<bool> level_has_cycle = put_in_levels();
    budget_.repeat(level_has_cycle.size(), [&](std::size_t level) {
      at = places_.replaced(at, [&](std::size_t place) { return levels_[place] == level; });
      // Elimination brings in factors that cancel again further on.
      if (level_has_cycle[level]) at = reduced(std::move(at), budget_);
    });
    return places_.outcomes(at);
  }

 private:
  /// Removes the cycles, and gives each state its level. It gives, for each level, whether a state in it was on a
  /// cycle with other states.
  std::vector<bool> put_in_levels() {
    budget_.spend(cost::kNewOutcome * cost::real(places_.size()));
    const Graph& graph = places_.graph;
    const std::vector<std::uint32_t> component = components_of(graph);
    const std::vector<std::uint32_t> order = in_order_of(component);
    levels_.resize(graph.size());
    has_level_.resize(graph.size());
    std::vector<bool> has_cycle;
    budget_.repeat(order.size(), [&](std::size_t i) {
      const std::size_t place = order[i];
      if (!places_.is_state(place)) return;
      const std::size_t level = levels_[place];
      if (has_cycle.size() <= level) has_cycle.resize(level + 1);
      bool goes_round = false;
      for (const std::uint32_t next : graph[place]) {
        if (component[next] != component[place]) continue;
        goes_round = true;
        if (next != place) has_cycle[level] = true;
      }
      if (goes_round) eliminate(place);
      for (const std::uint32_t next : graph[place]) levels_[next] = std::max(levels_[next], level + 1);
      has_level_[place] = true;
    });
    return has_cycle;
  }

  /// Removes a state's moves to itself, and to the states that have their level.
  void eliminate(std::size_t place) {
    const Outcome state = static_cast<std::int64_t>(place);
    Distribution moves = Distribution::certain(state);
    // The states of one component are taken in the order of their places, so replacing the first leads only to later
    // ones.
    for (std::size_t first = place; first < places_.size();) {
      moves = reduced(places_.replaced(moves, [&](std::size_t next) { return next == first; }), budget_);
      const auto found =
          std::ranges::find_if(moves.outcomes, [&](Outcome next) -> bool { return has_level_[Places::number(next)]; });
      first = found == moves.outcomes.end() ? places_.size() : Places::number(*found);
    }
    moves = reduced(repeated_while(state, std::move(moves)), budget_);
    Moves forward{.targets = moves.outcomes};
    forward.odds = share(std::move(moves));
    places_.set_moves(place, std::move(forward));
  }

  Places places_;
  Budget& budget_;
  /// A state is replaced at the step of its level. The states of one level don't lead to each other.
  std::vector<std::size_t> levels_;
  std::vector<bool> has_level_;
};

/// How many more steps bring the chance of going on down to `allowance`, if it keeps falling as it has. `chances` has
/// that chance after each number of steps so far. It gives 0 while most rolls go on, unless the fall is steady.
double steps_left(const std::vector<double>& chances, double allowance) {
  const std::size_t now = chances.size() - 1;
  if (now < 4) return 0;
  const auto fall = [&](std::size_t from, std::size_t to) {
    return std::log(chances[from] / chances[to]) / cost::real(to - from);
  };
  const double lately = fall(now / 2, now);
  const bool is_steady = std::abs(lately - fall(now / 4, now / 2)) < lately / 50;
  const bool can_tell = lately > 0 && (chances[now] < 0.5 || is_steady);
  return can_tell ? std::min<double>(std::log(chances[now] / allowance) / lately, kMaxCalls) : 0;
}

}  // namespace

Distribution solved(const Chain& chain, const Distribution& start, Budget& budget) {
  return Solver(chain, budget).solve(start);
}

Followed followed(const Chain& chain, const Distribution& start, std::optional<std::int64_t> most_steps,
                  double allowance, Budget& budget) {
  Places places(chain, budget);
  const auto is_state = [&](Outcome place) { return places.is_state(Places::number(place)); };
  Followed out{.results = places.of(start)};
  std::vector<double> chances;
  std::vector<double> spent_after{budget.spent()};
  for (;; ++out.steps) {
    BigInt going_on;
    budget.spend(cost::products(out.results.length(), out.results.limbs()));
    for (std::size_t i = 0; i < out.results.size(); ++i) {
      if (is_state(out.results.outcomes[i])) going_on += out.results.weights[i];
    }
    chances.push_back(ratio(going_on, out.results.denominator));
    if (going_on.is_zero() || (most_steps ? out.steps == *most_steps : chances.back() <= allowance)) break;
    if (out.steps == kMaxCalls) budget.refuse();
    out.results = places.replaced(out.results, [](std::size_t) { return true; });
    spent_after.push_back(budget.spent());
    const double done = cost::real(out.steps + 1);
    const double left = most_steps ? cost::real(*most_steps) - done : steps_left(chances, allowance);
    if (std::has_single_bit(static_cast<std::uint64_t>(out.steps))) {
      // Steps get no cheaper.
      budget.require((budget.spent() - spent_after[spent_after.size() - 2]) * left / 4);
    }
    // The states may stop growing in number, so their growth is trusted only so far ahead.
    budget.require_growing(spent_after, done + std::min(left, 8 * done));
  }
  out.results = places.outcomes(filtered(out.results, [&](Outcome place) { return !is_state(place); }, budget));
  return out;
}

}  // namespace radice::exact
