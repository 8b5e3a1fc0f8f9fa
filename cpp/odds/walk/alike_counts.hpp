#pragma once

#include <array>
#include <span>
#include <vector>

#include "odds/expressions/expressions.hpp"

namespace radice::exact {

/// Finds the numbers of dice on one face that an expression can't tell apart, so that it is folded once for all of
/// them.
///
/// Four 6s are as good as three to `p kh3`, two are as good as one to `run(p)`, and `count(p=1)` sees no 6 at all. So
/// an expression has a limit for each pool, past which more dice on the face change nothing.
class AlikeCounts {
 public:
  explicit AlikeCounts(Expressions& all) : all_(all), clamped_(all.budget()) {}

  /// The names must outlive their use here.
  void come_to(Expression face, std::span<const NameId> pools);
  /// `dice` has how many dice of each pool show the face, and may have more items, which are always told apart.
  /// `number` numbers such lists. This gives the number of the first list that was no different to the expression.
  [[nodiscard]] std::uint32_t first_alike(Expression expression, List dice, std::uint32_t number);
  /// Ends a walk. The next may number its lists in another way.
  void finish();

 private:
  /// A limit for each of the first pools. The others have none.
  using Limits = std::array<std::uint8_t, 8>;
  static constexpr std::int64_t kNoLimit = 255;
  static constexpr std::uint32_t kUnknown = 0xFFFF'FFFF;

  /// The expressions that have the same limits share one of these.
  struct Sight {
    Limits limits{};
    /// For the number of each list of dice, what `first_alike` gives.
    std::vector<std::uint32_t> first_alike;
  };
  /// The place of an expression's sight, if `stamp` is that of the present face.
  struct Place {
    std::uint32_t stamp = 0;
    std::uint32_t sight = 0;
  };

  [[nodiscard]] std::uint32_t sight_of(Expression expression);
  void find_sight(Expression expression);
  void find_first_alike(std::uint32_t sight, List dice, std::uint32_t number);
  /// Needs that whatever reads the expression tells apart no more than `copies` entries with the face.
  [[nodiscard]] Limits limits_of(Expression expression, std::int64_t copies);
  /// That number for the pools that are its parts.
  [[nodiscard]] std::int64_t copies_in_pool(const Head& head, List parts, std::int64_t copies);

  Expressions& all_;
  Expression face_;
  std::span<const NameId> pools_;
  std::uint32_t stamp_ = 0;
  std::vector<Place> places_;
  HashIndex sight_index_;
  std::vector<Sight> sights_;
  /// The lists of dice cut down to the limits of a sight, and the number of the first that came to each.
  ListTable clamped_;
  std::vector<std::uint32_t> firsts_;
  std::vector<Outcome> list_;
};

}  // namespace radice::exact
