#pragma once

#include <span>

#include "odds/walk/ranges.hpp"
#include "odds/walk/ranks.hpp"

namespace radice::exact {

/// Folds expressions whose pools are known in part.
///
/// Each rule puts what is known in front of what is still open, and forgets as much of the former as it can. If p has
/// shown two 6s and its other dice are lower, `p kh3 + count(p=6)` becomes `14 + p kh1`, where p now means those other
/// dice. Two things follow. Rolls that leave the same expression merge. And the open part is often the same for many
/// of them, so it is folded once for all.
///
/// The rules are in two files: partial_values.cpp has those that give a value, and partial_pools.cpp those that give a
/// pool. A form with no rule is still right, as it folds once its pools are wholly known. It is only slower.
class PartialFolder {
 public:
  /// A pool as its known entries, each followed by its number, and a pool of the others.
  struct Split {
    List known;
    Expression open;
  };

  /// An expression as what is known at its front, and the open part behind that: `14 + p kh1`, or the greater of 3 and
  /// `sets(p)`. `head` is that of the sum or the `furthest`. It is plain if there is no front, and `open` is then all.
  struct Fronted {
    Head head;
    Expression known;
    Expression open;
  };

  explicit PartialFolder(Expressions& all) : ranges(all), nothing(all.make({Form::entries}, {})), all_(all) {}

  /// As `folded` in fold.hpp. Needs parts that this has folded.
  [[nodiscard]] Expression fold(const Head& head, std::span<Expression> parts);
  [[nodiscard]] Split split(Expression pool) const;
  /// One pool of these entries, each followed by its number, and of the pool `more`.
  [[nodiscard]] Expression joined(std::vector<Expression> entries, Expression more);
  /// What the expression becomes when its open part becomes `open`, which this must have folded.
  [[nodiscard]] Fronted with_open(const Fronted& fronted, Expression open);
  [[nodiscard]] Expression whole(const Fronted& fronted);
  /// Whether a test is sure to hold, or sure not to.
  [[nodiscard]] std::optional<bool> truth(Expression test);

  Ranges ranges;
  /// The empty pool.
  const Expression nothing;
  /// The end from which the dice are being shown.
  End walk_end = End::highest;
  /// The held pools, and how many dice each has still to show.
  std::span<const NameId> pools;
  List sizes;
  /// It is set when a rule reads `sizes`. Until then, all that has been folded is right for any sizes.
  bool has_read_sizes = false;

 private:
  [[nodiscard]] Expression plainly(const Head& head, std::span<Expression> parts);
  [[nodiscard]] Expression sum(const Node* origin, std::span<Expression> parts);
  [[nodiscard]] Expression sum(const Node* origin, Expression a, Expression b);
  [[nodiscard]] bool has_known_term(Expression expression) const;
  [[nodiscard]] bool can_be_added(Expression expression);
  [[nodiscard]] Expression minus(const Head& head, std::span<Expression> parts);
  [[nodiscard]] Expression chain(const Head& head, std::span<Expression> parts);
  [[nodiscard]] Expression with_front_near(Expression side, const Range& other);
  [[nodiscard]] Expression comparison(const Head& head, std::span<Expression> parts);
  [[nodiscard]] Expression branch(const Head& head, std::span<Expression> parts);
  [[nodiscard]] Expression extreme(const Head& head, std::span<Expression> parts);
  [[nodiscard]] Expression furthest(End end, List parts);
  [[nodiscard]] Fronted against(const Head& head, Expression best, Expression rivals);
  [[nodiscard]] bool can_win(End end, const MaybeRange& rival, Expression best) const;
  [[nodiscard]] Fronted fronted(Expression expression);
  void gather_rivals(End end, Expression part, Expression& best);
  [[nodiscard]] Expression total(const Head& head, Expression pool);
  [[nodiscard]] Expression total_of_open(const Head& head, Expression pool);
  [[nodiscard]] Expression count(const Head& head, std::span<Expression> parts);

  [[nodiscard]] Expression pool_of(std::vector<Expression> entries, List others);
  [[nodiscard]] bool has_size(Expression pool) const;
  /// Needs `has_size`.
  [[nodiscard]] std::int64_t size_of(Expression pool);
  [[nodiscard]] List from_end(End end, List known, std::vector<Expression>& room) const;
  [[nodiscard]] Expression keep(const Head& head, std::span<Expression> parts);
  [[nodiscard]] Expression ranked(Ranks ranks, Expression pool);
  [[nodiscard]] Expression answer(const Head& head, std::span<Expression> parts);
  [[nodiscard]] Expression pairs(const Head& head, Expression first, Expression second);

  Expressions& all_;
  /// Room for the lists of one rule at a time, so that a move need not ask for memory. They are a machine's memory,
  /// the indexes of the rivals in a `furthest`, the parts that are still open, and the entries among those.
  std::vector<Outcome> memory_;
  std::vector<std::uint32_t> rivals_;
  std::vector<Expression> open_;
  std::vector<Expression> open_entries_;
};

}  // namespace radice::exact
