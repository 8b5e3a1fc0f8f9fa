#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/formula.hpp"
#include "notation/grammar/constants.hpp"
#include "notation/grammar/level.hpp"
#include "notation/grammar/scope.hpp"
#include "notation/scanner.hpp"
#include "notation/variables.hpp"

namespace radice {

/// What all the formulas of one text share while it is read.
struct Reading {
  /// Moves past spaces and `#` comments, which it keeps.
  void skip_spaces();
  void add_comment(Span span);

  SourceText& source;
  VariableValues& variables;
  Scanner in;
  /// The comments of the formula that is being read.
  std::string comment;
};

/// Reads one formula in Radice's notation, by recursive descent. From the loosest part to the tightest:
///
///     block       definitions, an expression, and perhaps `given` and a test            blocks.cpp
///     expression  levels joined by `or`, `and` and `not`                                expressions.cpp
///     level       operands joined by arithmetic and comparisons                         expressions.cpp, level.cpp
///     operand     a number, word, name, call, variable or bracket                       operands.cpp
///                 or a group, or dice                                                   groups.cpp, dice.cpp
///     modifier    what follows dice or another pool                                     modifiers.cpp
///
/// It only builds the tree. model/check.hpp and notation/review.hpp judge it afterwards.
class Grammar {
 public:
  Grammar(Reading& reading, Formula& formula)
      : reading_(reading), in_(reading.in), source_(reading.source), formula_(formula), scope_(formula, source_) {}

  /// Reads the formula into its `root`, up to whatever can't go on it, and stops there.
  void read_root();
  /// Fails with the best guess at why the text here can't follow a formula. In advice.cpp.
  [[noreturn]] void unexpected() const;

  [[nodiscard]] const Scope& scope() const { return scope_; }

 private:
  // blocks.cpp
  [[nodiscard]] Node block_contents();
  [[nodiscard]] Node brackets();
  [[nodiscard]] Node variable();
  [[nodiscard]] std::optional<Definition> definition();
  [[nodiscard]] Definition name_definition(const std::vector<Span>& names);
  [[nodiscard]] Definition rule_definition(Span name, const std::vector<Span>& parameters);
  [[nodiscard]] Definition sweep_definition(Span name, const Node& first);
  void refuse_swallowed_repeat(bool after_definitions) const;

  // expressions.cpp
  [[nodiscard]] Node expression() { return logic(false); }
  [[nodiscard]] Node logic(bool needs_all);
  [[nodiscard]] Node negation();
  [[nodiscard]] std::vector<Item> level(bool in_count);
  [[nodiscard]] bool joint(Item& next, const std::vector<Item>& before);
  [[nodiscard]] bool times_letter(const std::vector<Item>& before);
  /// Moves past `and`, `or`, `given` or `cap`, unless it begins the final words of the formula.
  [[nodiscard]] bool eat_keyword(std::string_view word);

  // operands.cpp
  [[nodiscard]] Node operand();
  [[nodiscard]] Node number();
  [[nodiscard]] Node named();
  [[nodiscard]] Node function_call(Span name);
  [[nodiscard]] Node pool_call(Span name);
  [[nodiscard]] Node rule_call(Span name, std::uint32_t rule);
  [[nodiscard]] Value word();
  /// A number, a bracket or a variable and, if `or_name`, a name: what a size, an amount or a target may be.
  [[nodiscard]] std::optional<Node> small_operand(bool or_name);
  [[nodiscard]] std::vector<Node> arguments();
  void labels(Node& node);
  /// Each opening bracket is read by `open`, which gives its place for `close`.
  [[nodiscard]] Span open();
  void close(Span opening);
  void descend(Span place);

  // groups.cpp
  [[nodiscard]] Node group();
  [[nodiscard]] Node series_from(Node first);
  /// `subsets(…)` may be the loop's source only if there is an `over_subsets` to say so.
  [[nodiscard]] ForEach loop(const std::vector<Span>& names, bool* over_subsets = nullptr);
  [[nodiscard]] Node choice(End end);

  // dice.cpp
  [[nodiscard]] Node dice(Node count);
  [[nodiscard]] Faces listed_faces();
  [[nodiscard]] Value listed_face(bool in_tuple);

  // modifiers.cpp
  void modifiers(Node& term);
  void selections(Node& pool);
  [[nodiscard]] Modifier modifier(const Node& term);
  [[nodiscard]] std::int64_t number_after(Span letters);
  [[nodiscard]] Selection spoken_selection();
  [[nodiscard]] Child amount();
  [[nodiscard]] Rethrow rethrow(Rethrow::Style style);
  [[nodiscard]] Condition condition();
  void failure(Node& term);

  // advice.cpp
  [[noreturn]] void no_operand() const;
  [[noreturn]] void unknown_word(Span span) const;
  void advise_on_joined_word(const Scanner& at) const;

  Reading& reading_;
  Scanner& in_;
  SourceText& source_;
  Formula& formula_;
  Scope scope_;
  Constants constants_;
  /// The brackets that are open, and the powers in a row that lead to here.
  int depth_ = 0;
  int powers_ = 0;
  /// Whether the definitions outside brackets are over, so that final words may come.
  bool in_result_ = false;
  /// The operand read last, for errors.
  struct {
    Span span;
    bool is_number = false;
    bool is_name = false;
  } last_operand_;
};

}  // namespace radice
