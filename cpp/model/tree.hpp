#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/function_ref.hpp"
#include "core/text.hpp"
#include "model/bounds.hpp"
#include "model/faces.hpp"
#include "model/type.hpp"
#include "model/value.hpp"

// The tree of a formula, with one struct for each kind of node. The parts of each are rolled in the order of its
// fields. Code that handles nodes uses `match`, so a new kind fails to compile until all of it handles that kind.
namespace radice {

struct Node;
struct PoolQuestion;
using Child = std::unique_ptr<Node>;

enum class Relation : std::uint8_t { equal, unequal, less, at_most, greater, at_least };
enum class Operator : std::uint8_t { add, subtract, multiply, divide, floor_divide, remainder, power };
enum class Function : std::uint8_t { negate, floor, ceil, round, abs };
enum class End : std::uint8_t { lowest, highest };

// Modifiers. modifiers.hpp says what each does to dice.

/// A test of a die's value, such as `>=5`.
struct Condition {
  Relation relation = Relation::equal;
  /// Left out, it is the lowest face for a reroll and the highest for an explosion.
  Child target;
};

/// `kh3`, `kl1`, `dh1` or `dl1`.
struct Selection {
  /// Whether the dice at `end` are the ones kept, or the ones dropped.
  bool keeps = true;
  End end = End::highest;
  Child amount;
};

/// A reroll or an explosion: a die that meets any of the conditions has another thrown for it.
struct Rethrow {
  /// What becomes of the new die. It takes the old one's place (`r`), joins the pool (`!`) or adds to the old (`!!`).
  enum class Effect : std::uint8_t { replace, extra_die, compound };

  struct Style {
    Effect effect = Effect::replace;
    /// Whether the new die's face is tested in turn. It is not in `ro` and `!o`.
    bool repeats = true;
    /// How much less than its face the new die is worth: 1 in `!p`.
    std::int64_t penalty = 0;

    friend bool operator==(const Style&, const Style&) = default;
  };

  Style style;
  std::vector<Condition> conditions;
  /// If there is one, the most dice that this modifier throws for the whole term.
  Child cap;
};

/// A modifier that is only letters, or letters and a whole number. It gives its own standard spelling and its reading
/// in words, and says whether each die takes it alone. So the grammar, the checks and the printers need not know it.
template <typename Kind>
concept SimpleModifier = requires(const Kind& kind) {
  { kind.letters() } -> std::same_as<std::string>;
  { kind.words() } -> std::same_as<std::string>;
  { Kind::kActsOnEachDie } -> std::convertible_to<bool>;
};

/// One that has such a `number`. Only dice of numbers may take it.
template <typename Kind>
concept NumberedModifier = SimpleModifier<Kind> && requires(Kind kind) { kind.number; };

/// `min3` bounds each die at the lowest end, and `max5` at the highest.
struct Clamp {
  static constexpr bool kActsOnEachDie = true;

  [[nodiscard]] std::string letters() const { return concat({end == End::lowest ? "min" : "max", number}); }
  [[nodiscard]] std::string words() const {
    return concat({end == End::lowest ? "raise any lower die to " : "lower any higher die to ", number});
  }

  End end = End::lowest;
  std::int64_t number = 0;
};

/// Each die in turn is rerolled while it equals an earlier one that is kept.
struct Unique {
  static constexpr bool kActsOnEachDie = false;

  [[nodiscard]] static std::string letters() { return "u"; }
  [[nodiscard]] static std::string words() { return "reroll any die for as long as it equals an earlier one"; }
};

/// `s` and `sd` change only the order of the dice in a roll's text.
struct Sort {
  static constexpr bool kActsOnEachDie = true;

  [[nodiscard]] std::string letters() const { return descending ? "sd" : "s"; }
  [[nodiscard]] std::string words() const {
    return descending ? "list them from the highest" : "list them from the lowest";
  }

  bool descending = false;
};

struct Modifier {
  /// A short spelling that people also use for something else, and that review.cpp may therefore doubt.
  enum class Written : std::uint8_t { plainly, as_one_letter, with_minus };

  using Kind = std::variant<Selection, Rethrow, Clamp, Unique, Sort>;

  Kind kind;
  Span span;
  Written written = Written::plainly;
};

// Nodes that give one value.

/// A number or a word.
struct Constant {
  Value value;
  std::string spelling;
};

/// Reads `Formula::names[index]`. It is a pool if that is.
struct Name {
  std::uint32_t index = 0;
};

struct Tuple {
  std::vector<Node> parts;
};

/// Operands of one precedence, taken from left to right. `operators[i]` stands before `operands[i + 1]`.
struct Arithmetic {
  std::vector<Node> operands;
  std::vector<Operator> operators;
};

struct Unary {
  Function function = Function::negate;
  Child operand;
};

/// `min(…)` or `max(…)`.
struct Extreme {
  End end = End::highest;
  std::vector<Node> operands;
};

/// Gives 1 or 0.
struct Compare {
  Relation relation = Relation::equal;
  Child left;
  Child right;
};

/// `and` needs all its operands to hold, and `or` any. It gives 1 or 0, and stops at the operand that decides.
struct Logic {
  bool needs_all = true;
  std::vector<Node> operands;
};

struct Not {
  Child operand;
};

/// Gives `results[i]` for the first of `tests` that holds, or else the last result. Only what is reached is rolled.
struct If {
  std::vector<Node> tests;
  std::vector<Node> results;
};

/// `a = value;` has one name. `(a, b) = value;` has one for each part of a tuple.
struct NameDefinition {
  std::vector<std::uint32_t> names;
  Child value;
};

/// Where `Formula::rules[rule]` is written. Nothing is rolled here: its body is rolled at each call.
struct RuleDefinition {
  std::uint32_t rule = 0;
  Child body;
};

/// Where `Formula::sweeps[sweep]` is written. The caller gives its name a value before the roll begins.
struct SweepDefinition {
  std::uint32_t sweep = 0;
};

using Definition = std::variant<NameDefinition, RuleDefinition, SweepDefinition>;

/// Round brackets, or the whole formula. The definitions are rolled, and then any `given`; if that fails, they are
/// rolled again. The result is one value, even if `result` is a pool.
struct Block {
  std::vector<Definition> definitions;
  Child given;
  Child result;
};

/// A call of `Formula::rules[rule]`. It gives one value, even if the rule's body is a pool.
struct Call {
  std::uint32_t rule = 0;
  std::vector<Node> arguments;
  /// Whether the rule calls itself here. `check` makes sure that this is its last act.
  bool recursive = false;
};

/// How many of a pool pass the test, less those that meet any of the failures. With no test, how many there are.
struct Count {
  Child pool;
  std::optional<Condition> test;
  /// The target of each is there.
  std::vector<Condition> failures;
  /// For `5d10>=8!` and the like: how many of the pool's modifiers stand before the sign, though the count applies
  /// after them all. Nothing for `count(…)`.
  std::optional<std::size_t> written_after;
  Span test_span;
};

/// A question of model/questions.hpp, such as `run(p)` or `without(a, b)`. Its row says whether it gives a pool.
struct Ask {
  const PoolQuestion* question = nullptr;
  std::vector<Node> pools;
};

// Nodes that give a pool. Wherever one value is needed, a pool stands for its total.

/// The faces of dice or of a deck: known, or from 1 to a computed `size`.
struct Sides {
  Child size;
  Faces faces;
};

/// Roll20's `cs` and `cf`, which mark a die whose face meets the test, and change no total.
struct CriticalMark {
  bool success = true;
  Relation relation = Relation::equal;
  std::int64_t target = 0;
  /// If the target is rolled, this name holds it.
  std::optional<std::uint32_t> name;
};

/// A dice term, such as `4d6r1kh3`. Its pool is the dice kept, at their final values.
struct Dice {
  Child count;
  Sides sides;
  std::vector<Modifier> modifiers;
  std::vector<CriticalMark> marks;
  /// Its place in `Formula::terms`.
  std::uint32_t term = 0;
};

/// `draw(count, deck)`. The deck is the faces of one plain die, or else the entries of `pool`.
struct DeckDraw {
  Child count;
  Sides sides;
  Child pool;
  std::uint32_t term = 0;
};

/// `{a, b}`. Each entry is one value, but for a `Series`, which stands for all of its own.
struct Group {
  std::vector<Node> entries;
};

/// `{times of entry}`.
struct Repeat {
  Child times;
  Child entry;
};

/// `{entry for names in pool where filter}`. It goes through the pool in the order of `Value`. There may be no filter.
struct ForEach {
  std::vector<std::uint32_t> names;
  Child pool;
  Child filter;
  Child entry;
};

/// `first..last`, `first..last:copies` or `first:copies`. It stands only in a group, or after `in`.
struct Series {
  Child first;
  Child last;
  Child copies;
};

/// `join(a, b)`. A part that is not a pool is one entry.
struct Join {
  std::vector<Node> parts;
  /// Written as a sum of dice in braces, before a keep or drop: `{2d6+1d8}kh2`.
  bool braced = false;
};

/// Keeps and drops after any pool but a dice term, which has its own. Every modifier here is a `Selection`.
struct Keep {
  Child pool;
  std::vector<Modifier> modifiers;
};

// Nodes that need the odds. Each gives one value.

/// One option of a choice as it is written: `entry`, or `entry for names in pool where filter`. A plain option has
/// only an entry. A loop takes each different value of the pool once, from the lowest up.
struct Option : ForEach {
  /// Written `in subsets(pool)`. The one name then takes each different sub-pool.
  bool over_subsets = false;
};

/// `best(…)` takes the option with the highest mean, and `least(…)` the lowest. Only that option is rolled.
struct Choice {
  End end = End::highest;
  std::vector<Option> options;
  /// `check` gives these two: the names from outside that the means depend on, and the rule that an option calls again.
  std::vector<std::uint32_t> reads;
  std::optional<std::uint32_t> rule;
};

/// `mean(operand)`, which rolls nothing.
struct Mean {
  Child operand;
  /// As for a `Choice`.
  std::vector<std::uint32_t> reads;
};

struct Node {
  /// The node as that kind, or null.
  template <class Kind>
  [[nodiscard]] const Kind* as() const {
    return std::get_if<Kind>(&kind);
  }
  template <class Kind>
  [[nodiscard]] Kind* as() {
    return std::get_if<Kind>(&kind);
  }

  std::variant<Constant, Name, Tuple, Arithmetic, Unary, Extreme, Compare, Logic, Not, If, Block, Call, Count, Ask,
               Dice, DeckDraw, Group, Repeat, ForEach, Series, Join, Keep, Choice, Mean>
      kind;
  /// Its place in the text as the user gave it.
  Span span;
  std::string label;
  /// `check` gives these three: its number within the formula, from 0; what it can come to; and whether rolling it can
  /// throw a die or draw a card.
  std::uint32_t id = 0;
  Type type;
  bool throws = false;
  /// `review` gives this: what its total can come to.
  Bounds bounds;
};

template <class... Handlers>
struct Overloaded : Handlers... {
  using Handlers::operator()...;
};
template <class... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

/// Calls the handler that takes the variant's present kind. It does not compile unless every kind has one.
template <class Variant, class... Handlers>
decltype(auto) match(Variant& variant, Handlers&&... handlers) {
  return std::visit(Overloaded{std::forward<Handlers>(handlers)...}, variant);
}

/// Every node directly under this one, in the order that they are rolled. A rule's body is under its block.
void for_each_child(const Node& node, FunctionRef<void(const Node&)> visit);
void for_each_child_to_change(Node& node, FunctionRef<void(Node&)> visit);

/// The sides of a dice term or a draw. Null for any other node.
[[nodiscard]] const Sides* sides_of(const Node& node);

/// The modifiers of a dice term or a `Keep`. Any other node has none.
[[nodiscard]] std::span<const Modifier> modifiers_of(const Node& node);

/// Whether the node is a dice term or a group as written, which modifiers and a count such as `>=8` may follow.
[[nodiscard]] bool is_term_or_group(const Node& node);

/// Whether the node is one die with no modifier, such as `d6`.
[[nodiscard]] bool is_one_plain_die(const Node& node);

/// The count, if the node is a term or group with one such as `>=8`. Otherwise null.
[[nodiscard]] const Count* short_count(const Node& node);

/// The term or group of a `short_count`. Any other node is given back.
[[nodiscard]] const Node& without_count(const Node& node);
const Node& without_count(Node&& node) = delete;

/// The node's value, if it is a number written out. A sign or brackets around it don't count.
[[nodiscard]] std::optional<Fraction> literal_number(const Node& node);

}  // namespace radice
