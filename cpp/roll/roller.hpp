#pragma once

#include <optional>
#include <span>
#include <vector>

#include "notation/tree.hpp"
#include "roll/face_source.hpp"
#include "roll/modify.hpp"
#include "roll/roll.hpp"

namespace radice {

/// Rolls formulas. It keeps its memory from one roll to the next.
///
/// A source may not know a face yet. The roller then goes on through all that does not depend on that face, so that
/// the source is asked for every die that the formula is sure to need.
class Roller {
 public:
  /// Starts the count of dice and steps afresh. Rolls between two resets share the limit on dice.
  void reset() { dice_ = steps_ = 0; }

  /// False if a face was not known.
  bool run(const Formula& formula, FaceSource& source);

  [[nodiscard]] const Roll& roll() const { return roll_; }
  /// A measure of the work since the last reset: nodes, and dice for each time that they were looked at.
  [[nodiscard]] std::int64_t steps() const { return steps_; }

 private:
  using Value = std::optional<Fraction>;

  Value evaluate(const Node& node);
  Value compute(const Node& node);
  Value fold_parts(const Node& node);
  Value term(const Node& node);
  Value group(const Node& node);
  /// Applies a node's modifiers to `terms` or, if there are none, to its entries, and then gives its total.
  Value finish(const Node& node, std::span<const Node* const> terms, const Faces& faces, bool known);
  Value tally(const Node& node, std::span<const Node* const> terms, Value target);
  void choose(const Node& node, std::span<const Node* const> terms, const Modifier& modifier, Fraction amount);
  void drop_dice_under(const Node& node);
  std::optional<std::int64_t> throw_die(const Node& node, const Faces& faces);
  void spend(std::size_t steps, Span place);

  const Formula* formula_ = nullptr;
  FaceSource* source_ = nullptr;
  Roll roll_;
  std::vector<RolledDie> spare_;
  std::vector<Candidate> candidates_;
  std::int64_t dice_ = 0;
  std::int64_t steps_ = 0;
};

}  // namespace radice
