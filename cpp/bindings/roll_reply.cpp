#include "bindings/roll_reply.hpp"

#include <array>

#include "roll/labels.hpp"
#include "roll/roll_text.hpp"

namespace radice::bindings {
namespace {

std::array<double, 1024> outbox_numbers;
std::array<char, 2048> outbox_text;

std::size_t numbers_needed(const Roll& roll) {
  std::size_t count = 3;
  for (const RolledTerm& term : roll.terms) count += 5 * term.dice.size();
  return count;
}

void write_numbers(const Roll& roll, std::size_t text_bytes, double* out) {
  *out++ = numbers_needed(roll);
  *out++ = text_bytes;
  *out++ = roll.total.to_double();
  for (std::size_t term = 0; term < roll.terms.size(); ++term) {
    for (const RolledDie& die : roll.terms[term].dice) {
      *out++ = static_cast<double>(roll.terms[term].sides);
      *out++ = static_cast<double>(die.face);
      *out++ = static_cast<double>(die.value);
      *out++ = term;
      *out++ = (die.dropped ? 1 : 0) + (die.rerolled ? 2 : 0) + (die.exploded ? 4 : 0) + (die.compounded ? 8 : 0) +
               16 * (die.counted + 1);
    }
  }
}

}  // namespace

val roll_reply(const Formula& formula, const Spelling& spelling, const Roll& roll) {
  std::vector<double> numbers(numbers_needed(roll));
  write_numbers(roll, 0, numbers.data());
  Reply reply;
  reply.set("numbers", copied(numbers)).text("text", roll_text(spelling, roll));
  if (!formula.labelled) return reply;
  const val labels = val::array();
  for (const auto& [label, total] : label_totals(formula, roll))
    push(labels, Reply().text("label", std::string(label)).number("total", total));
  return reply.set("labels", labels);
}

val quick_roll_reply(const Formula& formula, const Spelling& spelling, const Roll& roll) {
  if (!formula.labelled && numbers_needed(roll) <= outbox_numbers.size()) {
    const std::string text = roll_text(spelling, roll);
    if (text.size() <= outbox_text.size()) {
      write_numbers(roll, text.copy(outbox_text.data(), text.size()), outbox_numbers.data());
      return val(true);
    }
  }
  return roll_reply(formula, spelling, roll);
}

val outbox_views() {
  return Reply().set("numbers", view<double>(outbox_numbers)).set("bytes", view<char>(outbox_text));
}

}  // namespace radice::bindings
