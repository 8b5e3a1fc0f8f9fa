#pragma once

#include "odds/expressions/substitution.hpp"
#include "odds/walk/alike_counts.hpp"
#include "odds/walk/partial_fold.hpp"

namespace radice::exact {

/// One step of the walk for an expression: it puts `join(the dice that show this face, p)` for each held pool p, which
/// then means only the dice that are still to be shown, and folds what that changes.
class PartialSubstitution final : public Substitution {
 public:
  /// How many dice of each pool show the face, and how many each has left after it. Equal lists have equal numbers.
  struct Shown {
    List dice;
    std::uint32_t dice_number = 0;
    List left;
    std::uint32_t left_number = 0;
    /// Whether no pool has any dice left. It must be the same for equal `dice_number`s.
    bool is_last = false;
  };

  explicit PartialSubstitution(Expressions& all) : Substitution(all), folder_(all), alike_(all) {
    changes_held_pools_ = true;
  }

  /// Starts on a face of a walk from `end`. `ahead` has, for each pool, the range of the dice that show later faces.
  /// The names must outlive their use here.
  void come_to(Expression face, End end, std::span<const NameId> pools, std::span<const Range> ahead);
  /// What is left of an expression that reads no held pools but those. If it `may_come_again`, that is remembered.
  [[nodiscard]] Expression after(const Shown& shown, Expression expression, bool may_come_again);
  /// Whether the last result of `after` holds only for that list of dice left.
  [[nodiscard]] bool depends_on_sizes() const { return folder_.has_read_sizes; }
  /// Ends the walk.
  void finish();

  [[nodiscard]] PartialFolder& folder() { return folder_; }
  [[nodiscard]] AlikeCounts& alike() { return alike_; }

 private:
  /// What a part of an expression became at this face.
  struct Result {
    std::uint64_t key = 0;
    std::uint32_t left_number = 0;
    bool is_found = false;
    bool depends_on_sizes = false;
    Expression becomes;
  };

  [[nodiscard]] Expression rebuilt(Expression expression) override;
  [[nodiscard]] Expression fold(const Head& head, std::span<Expression> parts) override;
  [[nodiscard]] std::optional<bool> truth(Expression test) override;
  [[nodiscard]] bool can_be_copied(Expression value, Expression body) override;

  [[nodiscard]] std::optional<std::uint32_t> circumstance_of(Expression expression);
  [[nodiscard]] std::uint32_t place_of_result(std::uint64_t key, std::uint32_t left_number);
  [[nodiscard]] Expression rebuilt_afresh(Expression expression);
  [[nodiscard]] Expression rest_of_pool(Expression name);
  [[nodiscard]] Expression each_of(const Head& head, List parts);
  [[nodiscard]] Expression called(const Head& rule, List parts);
  [[nodiscard]] Expression followed(const Head& rule, Expression call, Expression body);

  PartialFolder folder_;
  AlikeCounts alike_;
  Expression face_;
  std::span<const Range> ahead_;
  const Shown* shown_ = nullptr;
  HashIndex places_;
  std::vector<Result> results_;
  /// How many calls of `rebuilt_afresh` are under way.
  int depth_ = 0;
};

}  // namespace radice::exact
