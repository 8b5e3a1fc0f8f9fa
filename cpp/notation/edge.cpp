#include "notation/edge.hpp"

#include <algorithm>

#include "model/modifiers.hpp"
#include "notation/grammar/nodes.hpp"

namespace radice {
namespace {

/// A term of d20s, with the count that is made of it, if there is one.
struct D20Test {
  Dice* dice = nullptr;
  Count* count = nullptr;
};

/// Each of the two d20s is rerolled and clamped before one is kept. Only the one that is kept explodes.
std::size_t place_of_keep(const Dice& dice) {
  return static_cast<std::size_t>(std::ranges::find_if_not(dice.modifiers, replaces_values) - dice.modifiers.begin());
}

/// The keep or drop that leaves one of two dice, if these are such.
const Selection* edge_of(const Dice& dice) {
  const std::size_t place = place_of_keep(dice);
  if (literal_number(*dice.count) != Fraction{2} || place == dice.modifiers.size()) return nullptr;
  const auto* selection = std::get_if<Selection>(&dice.modifiers[place].kind);
  return selection != nullptr && literal_number(*selection->amount) == Fraction{1} ? selection : nullptr;
}

/// The first single d20 or, with `or_pair`, the first that has an edge already, whichever comes sooner.
D20Test first_d20(Node& node, bool or_pair) {
  auto* count = node.as<Count>();
  auto* dice = (count != nullptr ? *count->pool : node).as<Dice>();
  if (dice != nullptr && dice->sides.size && literal_number(*dice->sides.size) == Fraction{20} &&
      (literal_number(*dice->count) == Fraction{1} || (or_pair && edge_of(*dice) != nullptr)))
    return {dice, count};
  D20Test found;
  for_each_child_to_change(node, [&](Node& part) {
    if (found.dice == nullptr) found = first_d20(part, or_pair);
  });
  return found;
}

void roll_twice(D20Test test, End end, Span word) {
  const std::size_t place = place_of_keep(*test.dice);
  *test.dice->count = whole_node(2, test.dice->count->span);
  test.dice->modifiers.insert(test.dice->modifiers.begin() + static_cast<std::ptrdiff_t>(place),
                              {.kind = Selection{true, end, child(whole_node(1, word))}, .span = word});
  if (test.count != nullptr && test.count->written_after && place <= *test.count->written_after)
    ++*test.count->written_after;
}

}  // namespace

bool give_advantage(Node& root, End end, Span word) {
  const D20Test test = first_d20(root, false);
  if (test.dice != nullptr) roll_twice(test, end, word);
  return test.dice != nullptr;
}

EdgeOutcome apply_edge(Node& root, End end, std::vector<TextEdit>& edits) {
  const D20Test test = first_d20(root, true);
  if (test.dice == nullptr) return EdgeOutcome::none;
  Dice& dice = *test.dice;
  const std::size_t place = place_of_keep(dice);
  const Selection* earlier = edge_of(dice);
  if (earlier != nullptr && leaves_highest(*earlier) == (end == End::highest)) return EdgeOutcome::already;
  edits.push_back({dice.count->span, earlier == nullptr ? "2" : "1"});
  if (earlier == nullptr) {
    const std::uint32_t after = (place == 0 ? dice.sides.size->span : dice.modifiers[place - 1].span).end;
    edits.push_back({{after, after}, end == End::highest ? "kh1" : "kl1"});
    roll_twice(test, end, {after, after});
    return EdgeOutcome::applied;
  }
  edits.push_back({.span = dice.modifiers[place].span});
  *dice.count = whole_node(1, dice.count->span);
  dice.modifiers.erase(dice.modifiers.begin() + static_cast<std::ptrdiff_t>(place));
  if (test.count != nullptr && test.count->written_after && place < *test.count->written_after)
    --*test.count->written_after;
  return EdgeOutcome::applied;
}

}  // namespace radice
