#pragma once

#include <optional>
#include <vector>

#include "notation/grammar/scope.hpp"
#include "notation/scanner.hpp"

// Questions about the text ahead. Each takes a copy of the reader's scanner, and so reads nothing.
//
// No word is reserved, so what a word means can depend on the names in scope: `d6-h` drops the highest die unless there
// is a name h.
namespace radice {

inline constexpr std::string_view kFunctionWords = "floor ceil round abs min max if";
inline constexpr std::string_view kAdvantageWords = "adv advantage dis disadvantage";
inline constexpr std::string_view kKeepWords = "keep drop keeping dropping";

/// The short spelling of a modifier, such as `kh` or `!!`.
struct Shorthand {
  using MakeSimple = Modifier::Kind (*)();

  std::string_view text;
  /// The modifier, without the amount, number or condition that follows.
  std::variant<std::pair<bool, End>, Rethrow::Style, MakeSimple> meaning;
};

/// The question about pools that has this name, or null.
[[nodiscard]] const PoolQuestion* question_named(std::u16string_view folded);
/// Whether a function of pools, such as `count` or `run`, is named here. Unlike kFunctionWords, these may also be
/// names.
[[nodiscard]] bool sees_pool_word(const Scanner& in);

/// Whether the word here is called as the language's own function. A rule of that name comes first. A name of the
/// user's gives way only where a bracket touches it.
[[nodiscard]] bool sees_built_in_call(const Scanner& in, const Scope& scope);

/// The shorthand that starts here, or null.
[[nodiscard]] const Shorthand* shorthand_at(const Scanner& in);

[[nodiscard]] bool starts_condition(const Scanner& in);

/// Whether the `d` or `w` of a die is here.
[[nodiscard]] bool sees_die(const Scanner& in, const Scope& scope);
/// The same where only an operand can stand. It also takes `dFs` and `d@size`, which elsewhere are words.
[[nodiscard]] bool sees_die_as_operand(const Scanner& in, const Scope& scope);

/// Whether a modifier comes next, after any spaces.
[[nodiscard]] bool sees_modifier(const Scanner& in, const Scope& scope);
/// Whether a keep or a drop comes next that may follow any pool, such as a name. That leaves out `-L` and `-H`.
[[nodiscard]] bool sees_selection(const Scanner& in, const Scope& scope);

/// Moves past `(a, b)`, and gives the place of each name. Stays, and gives nothing, if it is anything else.
[[nodiscard]] std::optional<std::vector<Span>> eat_name_list(Scanner& in, const Scope& scope);
/// Moves past `for v in` or `for (a, b) in`, and gives the names. Stays, and gives none, if it is anything else.
[[nodiscard]] std::vector<Span> eat_loop_names(Scanner& in, const Scope& scope);
/// The names after the `for` of the entry that follows this bracket or comma, if it has one. The entry uses them before
/// they are read.
[[nodiscard]] std::vector<Span> loop_names_ahead(Scanner in, const Scope& scope);

}  // namespace radice
