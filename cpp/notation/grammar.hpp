#pragma once

#include <optional>
#include <string>
#include <vector>

#include "notation/cursor.hpp"
#include "notation/tree.hpp"

namespace radice {

inline constexpr int kMaxBrackets = 200;
inline constexpr std::size_t kMaxModifiers = 1000;
inline constexpr std::size_t kMaxNames = 1000;
inline constexpr std::string_view kFunctionWords = "floor ceil round abs min max if";
inline constexpr std::string_view kAdvantageWords = "adv advantage dis disadvantage";

/// One operand of a level of brackets, with what stands before it.
struct Item {
  /// A comparison joins it if there is a `relation`; otherwise `op` does.
  Operator op = Operator::add;
  std::optional<Relation> relation;
  Span joint;
  /// Its signs come to a minus. They start at `start`.
  bool negative = false;
  std::uint32_t start = 0;
  Node node;
};

/// Reads the expressions of one formula. Its parts are in expressions.cpp, operands.cpp and modifiers.cpp.
class Grammar {
 public:
  Grammar(Cursor& cursor, Formula& formula) : in_(cursor), formula_(formula) {}

  /// Reads up to whatever can't go on an expression, and stops there.
  [[nodiscard]] Node expression();
  /// Fails with the best guess at why the text here can't follow an expression.
  [[noreturn]] void unexpected();

  [[nodiscard]] bool sees_die();
  [[nodiscard]] std::optional<std::uint32_t> find_name(std::u16string_view word) const;

  /// Folded, in the order of the formula's definitions.
  std::vector<std::u16string> names;

 private:
  [[nodiscard]] bool joint(Item& next, const Node& before);
  [[nodiscard]] bool times_letter(const Node& before);
  void signed_operand(Item& item);

  [[nodiscard]] Node operand();
  [[nodiscard]] Node named();
  [[nodiscard]] Node enclosed(Node::Kind kind, std::uint32_t start);
  [[nodiscard]] Node dice(Node count);
  [[nodiscard]] Faces custom_faces();
  [[nodiscard]] bool label(Node& node);
  [[noreturn]] void no_operand();

  [[nodiscard]] bool sees_modifier();
  [[nodiscard]] bool spells_modifiers(std::uint32_t from) const;
  void modifiers(Node& term);
  [[nodiscard]] bool spoken_selection(Modifier& modifier);
  void short_modifier(Modifier& modifier, const Node& term);
  [[nodiscard]] std::optional<Condition> condition();
  void failure(Node& term);
  void amount(Modifier& modifier);

  Cursor& in_;
  Formula& formula_;
  int depth_ = 0;
  /// The operand read last, for errors.
  Span last_operand_;
  bool last_was_number_ = false;
};

[[nodiscard]] Node whole_node(std::int64_t number, Span span);

}  // namespace radice
