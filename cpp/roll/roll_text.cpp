#include "roll/roll_text.hpp"

#include <span>

namespace radice {
namespace {

void append_number(std::string& out, std::int64_t number) {
  if (number < 0 || number >= 100) {
    out += std::to_string(number);
    return;
  }
  if (number >= 10) out += static_cast<char>('0' + number / 10);
  out += static_cast<char>('0' + number % 10);
}

void append_marks(std::string& out, bool dropped, int counted) {
  if (dropped) out += 'd';
  if (counted != 0) out += counted > 0 ? '*' : 'f';
}

void append_dice(std::string& out, std::span<const RolledDie> dice) {
  for (std::size_t i = 0; i < dice.size();) {
    if (i > 0) out += ", ";
    const RolledDie& die = dice[i];
    // Wraps rather than overflows, where a die was clamped between two rounds of compounding.
    std::uint64_t shown = 0;
    do {
      if (dice[i].compounded) out += '+';
      append_number(out, dice[i].face);
      if (dice[i].exploded) out += '!';
      shown += static_cast<std::uint64_t>(dice[i].face);
      ++i;
    } while (i < dice.size() && dice[i].compounded);
    if (shown != static_cast<std::uint64_t>(die.value)) out += concat({"→", die.value});
    if (die.rerolled) out += 'r';
    append_marks(out, die.dropped, die.counted);
  }
}

void append_entries(std::string& out, const Node& group, const Roll& roll) {
  for (const Node& entry : group.parts) {
    if (&entry != group.parts.data()) out += ", ";
    const RolledNode& rolled = roll.nodes[entry.id];
    out += rolled.value.text();
    append_marks(out, rolled.dropped, rolled.counted);
  }
}

}  // namespace

std::string roll_text(const Spelling& spelling, const Roll& roll) {
  std::string out;
  out.reserve(spelling.text.size() + 64);
  std::size_t copied = 0;
  for (const auto& [place, node] : spelling.slots) {
    const bool is_term = node->kind == Node::Kind::dice;
    if (!roll.nodes[node->id].reached || (!is_term && (node->pooled || (node->modifiers.empty() && !node->count))))
      continue;
    out.append(spelling.text, copied, place - copied);
    copied = place;
    out += " [";
    if (is_term) {
      append_dice(out, roll.terms[node->index].dice);
    } else {
      append_entries(out, *node, roll);
    }
    out += ']';
  }
  out.append(spelling.text, copied);
  out += " = ";
  out += roll.total.text();
  return out;
}

}  // namespace radice
