#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "core/fraction.hpp"
#include "notation/faces.hpp"

namespace radice {

enum class Relation : std::uint8_t { equal, unequal, less, at_most, greater, at_least };
enum class Operator : std::uint8_t { add, subtract, multiply, divide, floor_divide, remainder, power };
enum class Function : std::uint8_t { negate, floor, ceil, round, abs, min, max };

/// A test of a die's value.
struct Condition {
  Relation relation = Relation::equal;
  /// Left out, it is the lowest face for a reroll and the highest for an explosion.
  std::optional<std::int64_t> target;
};

struct Node;

struct Modifier {
  enum class Kind : std::uint8_t {
    keep_highest,
    keep_lowest,
    drop_highest,
    drop_lowest,
    reroll,
    reroll_once,
    explode,
    explode_once,
    penetrate,
    compound,
    minimum,
    maximum
  };

  [[nodiscard]] bool selects() const { return kind <= Kind::drop_lowest; }
  [[nodiscard]] bool rerolls() const { return kind == Kind::reroll || kind == Kind::reroll_once; }
  [[nodiscard]] bool explodes() const { return kind >= Kind::explode && kind <= Kind::compound; }
  [[nodiscard]] bool adds_dice() const { return explodes() && kind != Kind::compound; }
  [[nodiscard]] bool clamps() const { return kind >= Kind::minimum; }
  [[nodiscard]] bool repeats() const { return kind == Kind::reroll || (explodes() && kind != Kind::explode_once); }

  Kind kind = Kind::keep_highest;
  Span span;
  /// For a keep or a drop: how many.
  std::unique_ptr<Node> amount;
  /// For a reroll or an explosion: a die that meets any of these.
  std::vector<Condition> conditions;
  /// For a clamp.
  std::int64_t bound = 0;
  /// Written as one letter (`d1`, `r1`), which other rollers read otherwise.
  bool bare = false;
};

/// Counts the dice that pass, less those that fail.
struct Count {
  Relation relation = Relation::at_least;
  std::unique_ptr<Node> target;
  std::vector<Condition> failures;
  /// How many modifiers were written before it. It applies after them all.
  std::size_t written_at = 0;
  Span span;
};

struct Node {
  enum class Kind : std::uint8_t {
    number,
    name,      ///< The value of definition `index`.
    dice,      ///< Term `index`. `parts` are the count and, if `faces` are not yet known, the size.
    group,     ///< `parts` are the entries.
    brackets,  ///< Around `parts[0]`.
    chain,     ///< `parts`, left to right, each joined by its `op`.
    call,      ///< `function` of `parts`.
    compare,   ///< `parts[0]` to `parts[1]` by `relation`.
    branch     ///< if(`parts`).
  };

  [[nodiscard]] bool has_dice() const { return kind == Kind::dice || kind == Kind::group; }
  /// Every node directly under this one, in the order that they are rolled.
  [[nodiscard]] std::vector<const Node*> children() const;
  /// The terms whose dice a group keeps or drops from. Empty where its entries' totals act as the dice.
  [[nodiscard]] std::vector<const Node*> pooled_terms() const;

  Kind kind = Kind::number;
  Operator op = Operator::add;
  Function function = Function::negate;
  Relation relation = Relation::equal;
  /// For a group: whether it has `pooled_terms`.
  bool pooled = false;
  Span span;
  /// Its number within the formula, from 0.
  std::uint32_t id = 0;
  std::uint32_t index = 0;
  Fraction number;
  /// A number or a name, as it is written.
  std::string spelling;
  std::string label;
  Faces faces;
  std::vector<Node> parts;
  std::vector<Modifier> modifiers;
  std::optional<Count> count;
};

struct Definition {
  std::string name;
  Node value;
};

struct Formula {
  std::vector<Definition> definitions;
  Node body;
  /// Its dice terms, in the order that they are rolled. They point into the tree, below `body` or at it.
  std::vector<const Node*> terms;
  std::uint32_t nodes = 0;
  bool labelled = false;
  std::uint32_t repeats = 1;
  Span span;
  std::string comment;
  std::vector<Note> notes;
};

/// All that a text asks for.
struct Script {
  /// The one formula. Fails with `invalid` for a repeat or a list.
  [[nodiscard]] const Formula& single() const;

  std::vector<std::unique_ptr<Formula>> formulas;
  /// Where the text first asks for more than one roll.
  std::optional<Span> several;
};

}  // namespace radice
