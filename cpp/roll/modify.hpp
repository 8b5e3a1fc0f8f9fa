#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/function_ref.hpp"
#include "notation/tree.hpp"
#include "roll/roll.hpp"

// What each modifier does to dice that have been rolled.
namespace radice {

/// Throws one more die of a term. Nothing if its face is not known yet.
using Throw = FunctionRef<std::optional<std::int64_t>()>;

/// Applies a reroll or an explosion to each kept die in turn. False if a face is not known yet: then `throw_die` has
/// been asked for the next die of every chain. `spare` is working space.
[[nodiscard]] bool extend(const Modifier& modifier, const Faces& faces, std::vector<RolledDie>& dice,
                          std::vector<RolledDie>& spare, Throw throw_die);

void clamp(const Modifier& modifier, std::vector<RolledDie>& dice);

/// A die or a group's entry that a keep or drop chooses among.
struct Candidate {
  Fraction value;
  bool* dropped = nullptr;
};

/// Marks those that go. Of equal values, the earlier stays.
void select(Modifier::Kind kind, std::int64_t amount, std::span<const Candidate> candidates);

}  // namespace radice
