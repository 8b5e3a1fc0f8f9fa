#include "roll/modify.hpp"

#include <algorithm>

#include "core/sort.hpp"
#include "notation/rules.hpp"

namespace radice {
namespace {

/// Follows the chain that starts at `dice[origin]`, adding its dice at the end.
bool follow(const Modifier& modifier, const Faces& faces, std::vector<RolledDie>& dice, std::size_t origin,
            Throw throw_die) {
  const bool compounds = modifier.kind == Modifier::Kind::compound;
  std::size_t last = origin;
  for (bool again = triggers(modifier, faces, dice[origin].value); again;) {
    const auto face = throw_die();
    if (!face) return false;
    (modifier.rerolls() ? dice[last].rerolled : dice[last].exploded) = true;
    const std::int64_t value =
        Fraction::whole(*face - (modifier.kind == Modifier::Kind::penetrate ? 1 : 0), modifier.span).numerator;
    if (compounds) dice[origin].value = Fraction::whole(dice[origin].value + value, modifier.span).numerator;
    last = dice.size();
    dice.push_back({.face = *face, .value = value, .compounded = compounds});
    again = modifier.repeats() && triggers(modifier, faces, *face);
  }
  return true;
}

}  // namespace

bool extend(const Modifier& modifier, const Faces& faces, std::vector<RolledDie>& dice, std::vector<RolledDie>& spare,
            Throw throw_die) {
  spare.clear();
  bool known = true;
  for (std::size_t i = 0; i < dice.size();) {
    const std::size_t origin = spare.size();
    do {
      spare.push_back(dice[i++]);
    } while (i < dice.size() && dice[i].compounded);
    if (spare[origin].kept()) known = follow(modifier, faces, spare, origin, throw_die) && known;
  }
  dice.swap(spare);
  return known;
}

void clamp(const Modifier& modifier, std::vector<RolledDie>& dice) {
  for (RolledDie& die : dice) {
    if (die.kept()) die.value = clamped(modifier, die.value);
  }
}

void select(Modifier::Kind kind, std::int64_t amount, std::span<const Candidate> candidates) {
  const bool highest = leaves_highest(kind);
  const auto better = [&](std::size_t a, std::size_t b) {
    return highest ? candidates[a].value > candidates[b].value : candidates[a].value < candidates[b].value;
  };
  const std::size_t size = candidates.size();
  const auto left = static_cast<std::size_t>(dice_left(kind, amount, static_cast<std::int64_t>(size)));
  if (size > 12) {
    const auto order = sorted_order(size, better);
    for (std::size_t rank = left; rank < size; ++rank) *candidates[order[rank]].dropped = true;
    return;
  }
  // A handful is ranked by counting, which needs no memory.
  for (std::size_t i = 0; i < size; ++i) {
    std::size_t rank = 0;
    for (std::size_t other = 0; other < size; ++other)
      rank += (other < i ? !better(i, other) : better(other, i)) ? 1U : 0U;
    if (rank >= left) *candidates[i].dropped = true;
  }
}

}  // namespace radice
