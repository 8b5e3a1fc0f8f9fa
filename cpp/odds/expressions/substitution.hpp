#pragma once

#include <optional>

#include "odds/expressions/expressions.hpp"

namespace radice::exact {

/// Puts values in the place of names, and simplifies what they change. No step drops a die that would be rolled.
class Substitution {
 public:
  explicit Substitution(Expressions& all) : all_(all) {}
  Substitution(const Substitution&) = delete;
  Substitution& operator=(const Substitution&) = delete;
  virtual ~Substitution() = default;

  /// The expression with `value` for `name`. Needs a value that rolls nothing, and reads no name defined inside.
  [[nodiscard]] Expression with(NameId name, Expression value, Expression expression);
  /// The same for several names in a row, from `first`.
  [[nodiscard]] Expression with(NameId first, List values, Expression expression);
  /// The expression with an answer for each of the questions, all of which read one of the `pools`.
  [[nodiscard]] Expression with_answers(std::span<const NameId> pools, List questions, List answers,
                                        Expression expression);
  /// The expression with every part in its simplest form.
  [[nodiscard]] Expression simplified(Expression expression);

 protected:
  using Meaning = std::optional<Expression>;

  [[nodiscard]] const Expression* meaning_of(NameId name) const;
  /// Gives the name a meaning, or none, and gives back the one that it had.
  Meaning set(NameId name, Meaning meaning);
  [[nodiscard]] Expression changed(Expression expression);
  [[nodiscard]] Expression changed_with(NameId name, Meaning meaning, Expression expression);
  /// The body of a rule, with these arguments for its parameters. With none, they are left as they are.
  [[nodiscard]] Expression changed_body(const Head& rule, Expression body, List arguments);

  // The walk overrides these four, as it also knows the ranges of the dice that are still to be shown.

  /// What an expression that reads a name with a meaning becomes.
  [[nodiscard]] virtual Expression rebuilt(Expression expression);
  [[nodiscard]] virtual Expression fold(const Head& head, std::span<Expression> parts);
  /// Whether a test is sure to hold, or sure not to.
  [[nodiscard]] virtual std::optional<bool> truth(Expression test);
  /// Whether a definition's value is to be put wherever `body` reads its name.
  [[nodiscard]] virtual bool can_be_copied(Expression value, Expression body);

  Expressions& all_;
  /// How many tests that are not yet decided stand between the whole and the part that is being changed.
  int open_tests_ = 0;
  /// Whether to go wherever a held pool is read, though its name has no meaning.
  bool changes_held_pools_ = false;

 private:
  [[nodiscard]] Expression changed_branch(const Head& head, List parts);
  [[nodiscard]] Expression changed_let(const Head& head, List parts);
  [[nodiscard]] Expression changed_for_each(const Head& head, List parts);
  /// Folds the parts on the stack from `first` on, and takes them off it.
  [[nodiscard]] Expression folded_from(const Head& head, std::size_t first);

  /// What each name means at present, if anything.
  std::vector<Meaning> meanings_;
  List questions_;
  List answers_;
  bool everywhere_ = false;
  /// The parts of the expressions that are being made.
  std::vector<Expression> stack_;
};

}  // namespace radice::exact
