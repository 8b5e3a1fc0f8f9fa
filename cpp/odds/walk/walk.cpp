// Compiled for top speed, as it has the innermost loop of every question about a pool.
//
// The walk over faces (Liu, "Icepool: Efficient Computation of Dice Pool Probabilities", 2022) takes the faces in
// order, and at each chooses how many dice show it. Icepool's user writes the state that it carries along. Here the
// state is the formula itself: after each face, what has become known is folded into it, and rolls merge if they leave
// the same expression and the same dice unplaced. So the work grows with the number of different expressions, where
// listing the pools would grow with the number of rolls.
//
// In `p = 10d10; {(count(p=v), v) for v in 1..10}kh1`, a roll with one 10 and three 9s leaves "the greatest of (3, 9)
// and the entries for 1 to 8". So does a roll with two 10s and three 9s.
//
// A fold is much dearer than a move, so one fold serves all the states whose expressions differ only in their known
// fronts, such as the (3, 9) here, and all the numbers of dice that the expression can't tell apart.
#include "odds/walk/walk.hpp"

#include <algorithm>
#include <utility>

#include "odds/walk/states.hpp"

namespace radice::exact {
namespace {

using words::Word;

/// Most weights have no more words than this, and a product with one of those needs no loop.
constexpr std::size_t kShort = 4;

class Walk {
 public:
  Walk(const WalkedPools& pools, End end, const BigInt& start_denominator, Expressions& all,
       PartialSubstitution& substitution)
      : pools_(pools),
        end_(end),
        all_(all),
        budget_(all.budget()),
        substitution_(substitution),
        placing_(pools.sources, end, pools.place, all),
        denominator_(start_denominator * placing_.denominator()),
        now_(std::max(static_cast<std::size_t>(denominator_.limbs()), kShort)),
        next_(now_.width),
        results_(denominator_.limbs(), budget_) {}

  Distribution run(const Distribution& start) {
    const double starts = start.length() * cost::real(placing_.starts().size());
    budget_.require_room(cost::table_bytes(2 * starts, denominator_.limbs()));
    budget_.spend(starts * cost::kNewOutcome + cost::products(starts, start.limbs(), denominator_.limbs()));
    for (std::size_t i = 0; i < start.size(); ++i) {
      for (const auto& [unplaced, weight] : placing_.starts()) {
        (start.weights[i] * weight)
            .copy_words({next_.weight(next_.group_of({.open = start.outcomes[i]}), unplaced), next_.width});
      }
    }
    budget_.repeat(placing_.faces(), [&](std::size_t) {
      if (!collect()) return;
      const Expression face = placing_.advance();
      substitution_.come_to(face, end_, pools_.names, placing_.ahead());
      std::size_t part = 0;
      std::uint32_t group = States::kNone;
      budget_.repeat(now_.groups.size(), [&](std::size_t) {
        if (group == States::kNone) {
          group = now_.open_parts[part++].last;
          ++part_stamp_;
          has_many_fronts_ = now_.groups[group].earlier != States::kNone;
        }
        move_on(now_.groups[group]);
        group = now_.groups[group].earlier;
      });
    });
    collect();
    substitution_.finish();
    return results_.finish(std::move(denominator_));
  }

 private:
  /// Where the dice of one list `shown` take the expression that is being moved, if `stamp` is the present one.
  struct Target {
    std::uint32_t stamp = 0;
    std::uint32_t group = 0;
  };

  /// What they make of its open part, if `stamp` is that part's.
  struct Folded {
    std::uint32_t stamp = 0;
    Expression open;
  };

  /// Makes the next states the present ones. Those that no longer read a pool are results, whatever their unplaced
  /// dice show. It gives whether any other is left.
  [[gnu::noinline]] bool collect() {
    std::swap(now_, next_);
    next_.clear();
    bool goes_on = false;
    for (const States::StateGroup& group : now_.groups) {
      if (all_.reads_held_pool(group.expression.open)) {
        goes_on = true;
        continue;
      }
      BigInt& sum = results_.at(substitution_.folder().whole(group.expression));
      for (std::uint32_t state = group.last; state != States::kNone; state = now_.states[state].earlier) {
        const BigInt weight = BigInt::from_words(now_.weight_at(state));
        const BigInt& ways = placing_.ways_ahead(now_.states[state].unplaced);
        budget_.spend(cost::kVisit + cost::products(1, weight.limbs(), ways.limbs()));
        sum.add_product(weight, ways);
      }
    }
    return goes_on;
  }

  /// Moves every state of a group past the present face. The expression is folded once for each number of dice that
  /// show it, however many are unplaced, unless the folding asks how many.
  [[gnu::noinline]] void move_on(const States::StateGroup& group) {
    if (!all_.reads_held_pool(group.expression.open)) return;
    ++stamp_;
    for (std::uint32_t state = group.last; state != States::kNone; state = now_.states[state].earlier) {
      const std::span<const Placing::Move> moves = placing_.moves(now_.states[state].unplaced);
      const std::span<const Word> weight = now_.weight_at(state);
      if (targets_.size() < placing_.lists_shown()) {
        targets_.resize(placing_.lists_shown());
        folded_.resize(placing_.lists_shown());
      }
      const std::size_t states_before = next_.states.size();
      const std::size_t factor_words = spread(group.expression, weight, moves);
      const double states = cost::real(next_.states.size());
      budget_.spend(cost::real(moves.size()) * cost::lookup(states) / 2 +
                    cost::kLimbPair * cost::real(factor_words) * cost::real(weight.size() + 2) +
                    (states - cost::real(states_before)) * (cost::kLookup + cost::real(next_.width)));
      budget_.require_room(next_.bytes());
    }
  }

  /// Makes the moves of one state. It gives the number of words in their factors.
  [[gnu::noinline]] std::size_t spread(const States::Fronted& expression, std::span<const Word> weight,
                                       std::span<const Placing::Move> moves) {
    std::size_t factor_words = 0;
    for (const Placing::Move& move : moves) {
      Target& target = targets_[move.shown];
      if (target.stamp != stamp_) target = target_of(expression, move);
      Word* sum = next_.weight(target.group, move.after);
      const std::span<const Word> factor(placing_.words() + move.first_word, move.words);
      if (next_.width == kShort && factor.size() == 1) {
        limbs::add_multiple(sum, weight.data(), kShort, words::Wide{factor[0]});
      } else {
        words::add_product(sum, next_.width, weight, factor);
      }
      factor_words += move.words;
    }
    return factor_words;
  }

  [[gnu::noinline]] Target target_of(const States::Fronted& expression, const Placing::Move& move) {
    const List shown = placing_.shown(move);
    const std::uint32_t alike = substitution_.alike().first_alike(expression.open, shown, move.shown);
    Target& target = targets_[alike];
    if (target.stamp == stamp_) return target;
    Folded& folded = folded_[alike];
    if (folded.stamp != part_stamp_) {
      folded.open = substitution_.after({shown, move.shown, placing_.sizes(move.after), move.after, shown.back() != 0},
                                        expression.open, has_many_fronts_ || alike != move.shown);
      folded.stamp = substitution_.depends_on_sizes() ? 0 : part_stamp_;
    }
    budget_.spend(cost::kLookup + cost::lookup(cost::real(next_.groups.size())));
    const std::uint32_t group = next_.group_of(substitution_.folder().with_open(expression, folded.open));
    return target = {folded.stamp == 0 ? 0 : stamp_, group};
  }

  const WalkedPools& pools_;
  End end_;
  Expressions& all_;
  Budget& budget_;
  PartialSubstitution& substitution_;
  Placing placing_;
  BigInt denominator_;
  States now_;
  States next_;
  std::vector<Target> targets_;
  std::uint32_t stamp_ = 0;
  std::vector<Folded> folded_;
  std::uint32_t part_stamp_ = 0;
  bool has_many_fronts_ = false;
  Tally results_;
};

/// How much more an expression asks about the highest dice than about the lowest. Of `p kh3kl1`, only `kh3` counts.
int leaning_to_top(const Expressions& all, Expression expression) {
  if (all.is_known(expression)) return 0;
  const Head head = all.head(expression);
  const List parts = all.parts(expression);
  all.budget().spend(cost::kLookup + cost::kItem * cost::real(parts.size()));
  int leaning = 0;
  if (head.form == Form::keep && all.form(parts[0]) != Form::keep && all.form(parts[0]) != Form::ask_pool) {
    leaning = std::get<Selection>(modifiers_of(*head.origin)[head.detail].kind).end == End::highest ? 1 : -1;
  } else if (head.form == Form::ranks && all.form(parts[0]) == Form::name) {
    leaning = Ranks::of(head, parts).end == End::highest ? 1 : -1;
  }
  for (const Expression part : parts) leaning += leaning_to_top(all, part);
  return leaning;
}

}  // namespace

Distribution walked(const Distribution& start, const WalkedPools& pools, Expressions& all,
                    PartialSubstitution& substitution) {
  // Dice of different sizes become alike on the way down.
  const auto is_mixed = [](const std::vector<PoolSource>& sources) { return sources.size() > 1; };
  const int leaning = (start.empty() ? 0 : leaning_to_top(all, start.outcomes.back())) +
                      (std::ranges::any_of(pools.sources, is_mixed) ? 1 : 0);
  return Walk(pools, leaning >= 0 ? End::highest : End::lowest, start.denominator, all, substitution).run(start);
}

}  // namespace radice::exact
