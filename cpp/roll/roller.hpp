#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/function_ref.hpp"
#include "model/formula.hpp"
#include "roll/allowance.hpp"
#include "roll/face_source.hpp"
#include "roll/ranking.hpp"
#include "roll/trace.hpp"

namespace radice {

/// Rolls formulas, and records each roll in a `Trace`. It keeps its memory from one roll to the next.
///
/// A source may not know a face yet, as when someone has still to throw it. Whatever depends on that face is then
/// nothing, and the roller goes on through all that does not. So the source is asked for every die that is sure to be
/// needed, and for no other.
class Roller {
 public:
  /// The chooser must outlive the roller. Without one, a formula that has a choice or a mean can't be rolled.
  explicit Roller(Chooser* chooser = nullptr) : chooser_(chooser) {}

  /// The rolls between two resets share one allowance.
  void reset(std::int64_t most_dice = kMaxDice) { allowance_ = Allowance(most_dice); }

  /// `swept` has a value for each of the formula's sweeps. False if a face was not known.
  bool run(const Formula& formula, FaceSource& source, std::span<const std::int64_t> swept = {});

  [[nodiscard]] const Trace& trace() const { return trace_; }
  [[nodiscard]] const Allowance& allowance() const { return allowance_; }

 private:
  using Known = std::optional<Value>;
  /// A pool's entries, of which some may have been dropped.
  using KnownPool = std::optional<Places>;

  /// What a node gives: `value`, or `entries` if it is a pool whose total is not wanted.
  struct Rolled {
    Known value;
    KnownPool entries;
  };
  enum class Want : std::uint8_t { value, pool };

  // roller.cpp: names, arithmetic, tests and rules.
  Known value(const Node& node) {
    // A constant needs an event only for labels to be added up from.
    const auto* constant = node.as<Constant>();
    return constant != nullptr && !formula_->labelled ? constant->value : visit(node, Want::value).value;
  }
  KnownPool pool(const Node& node) { return visit(node, Want::pool).entries; }
  Rolled visit(const Node& node, Want want);
  Binding hold(const Node& node, bool as_pool);
  void bind(std::span<const std::uint32_t> names, Binding binding);
  bool define(const Block& block);
  void start_again(const Event& attempt);
  [[nodiscard]] std::uint32_t last_event() const { return static_cast<std::uint32_t>(trace_.events.size() - 1); }

  static Rolled of(const Node& node, const Constant& constant, Want want);
  Rolled of(const Node& node, const Name& name, Want want);
  Rolled of(const Node& node, const Tuple& tuple, Want want);
  Rolled of(const Node& node, const Arithmetic& arithmetic, Want want);
  Rolled of(const Node& node, const Unary& unary, Want want);
  Rolled of(const Node& node, const Extreme& extreme, Want want);
  Rolled of(const Node& node, const Compare& comparison, Want want);
  Rolled of(const Node& node, const Logic& logic, Want want);
  Rolled of(const Node& node, const Not& negation, Want want);
  Rolled of(const Node& node, const If& branch, Want want);
  Rolled of(const Node& node, const Block& block, Want want);
  Rolled of(const Node& node, const Call& call, Want want);

  // roller_pools.cpp: groups, and questions about pools.
  Rolled of(const Node& node, const Count& count, Want want);
  Rolled of(const Node& node, const Ask& ask, Want want);
  Rolled of(const Node& node, const Group& group, Want want);
  Rolled of(const Node& node, const Repeat& repeat, Want want);
  Rolled of(const Node& node, const ForEach& each, Want want);
  Rolled of(const Node& node, const Series& series, Want want);
  Rolled of(const Node& node, const Join& join, Want want);
  Rolled of(const Node& node, const Keep& keep, Want want);
  /// Rolls one value, and adds it to `entries`. False if it is not known.
  bool add_entry(std::vector<Entry>& entries, const Node& entry);
  /// Adds a pool's entries, or else one value.
  bool add_entries(std::vector<Entry>& entries, const Node& part, Span place);
  void add_copies(std::vector<Entry>& entries, Places source, Span place);
  /// Records `entries` as the pool of `node`.
  Places record(const Node& node, std::vector<Entry> entries);
  /// Changes an entry, and the entries and the die that it is a copy of. What a name holds is never changed.
  void mark(std::uint32_t entry, bool dropped, std::int8_t counted);

  // roller_choices.cpp: what the chooser is asked.
  Rolled of(const Node& node, const Choice& choice, Want want);
  Rolled of(const Node& node, const Mean& mean, Want want);
  /// What each of the names holds, if all are known.
  std::optional<std::vector<Holding>> holdings(const Node& node, std::span<const std::uint32_t> names);

  // roller_dice.cpp: throwing dice and cards, and the modifiers of a term.
  Rolled of(const Node& node, const Dice& dice, Want want);
  Rolled of(const Node& node, const DeckDraw& draw, Want want);
  /// The faces of a term: its own or, for a computed size, those put in `computed`. Null if they are not known.
  const Faces* faces_of(const Sides& sides, Faces& computed);
  /// The entries of a pool as the cards of a deck, from the lowest up. Null if they are not known.
  const Faces* cards_of(const Node& deck, Faces& computed);
  std::uint32_t start_term(const Node& node, std::uint32_t term, const Faces& faces);
  Rolled finish_term(const Node& node, std::uint32_t thrown, const Faces& faces, Want want);
  std::optional<std::int64_t> throw_another(const Throw& die);
  /// Each applies a modifier to the term `thrown`, if its dice are known. False if the outcome is not.
  bool modify(const Modifier& modifier, const Selection& selection, const Throw* die, std::uint32_t thrown);
  bool modify(const Modifier& modifier, const Rethrow& rethrow, const Throw* die, std::uint32_t thrown);
  /// roller_dice.cpp specializes this for each kind.
  template <SimpleModifier Kind>
  bool modify(const Modifier& modifier, const Kind& kind, const Throw* die, std::uint32_t thrown);
  /// Calls `follow` for each kept die of a term in turn, with the dice up to it. It may add dice after that one.
  void for_each_kept_die(std::uint32_t thrown, FunctionRef<void(std::vector<RolledDie>&, std::size_t)> follow);

  Chooser* chooser_;
  const Formula* formula_ = nullptr;
  FaceSource* source_ = nullptr;
  Allowance allowance_;
  Trace trace_;
  bool face_missing_ = false;
  /// When a rule has called itself, the arguments that it is to start again with.
  std::optional<std::vector<Binding>> next_arguments_;
  /// Working space.
  std::vector<RolledDie> spare_dice_;
  std::vector<Candidate<std::int64_t>> candidates_;
};

}  // namespace radice
