#include "notation/rules.hpp"

#include <algorithm>

namespace radice {

void too_many_dice(Span place) {
  fail(Code::limit, place,
       {"This rolls more than ", grouped(kMaxDice), " dice, rerolls and explosions included. Roll fewer."});
}

std::int64_t dice_count(Fraction value, Span place) {
  if (!value.is_whole() || value.numerator < 0) {
    fail(Code::invalid, place,
         {"A number of dice must be whole and not negative, but this is ", value.text(), ". ",
          value.is_whole() ? "Put it in max(0, …)." : "Put it in floor(…)."});
  }
  return value.numerator;
}

Faces sized_faces(const Node& term, Fraction size) {
  if (!size.is_whole() || size.numerator < 1) {
    fail(Code::invalid, term.parts.back().span,
         {"A die can't have ", size.text(), " sides. Give a whole number, 1 or more."});
  }
  Faces faces(Faces::Kind::numbered, {1, size.numerator});
  refuse_endless(term, faces);
  return faces;
}

void refuse_endless(const Node& term, const Faces& faces) {
  for (const Modifier& modifier : term.modifiers) {
    if (!modifier.repeats() || !ValueSet(faces.runs()).without(trigger_set(modifier, faces)).empty()) continue;
    fail(Code::endless, modifier.span,
         {"Every face of this ", faces.kind() == Faces::Kind::custom ? "die" : faces.name(),
          modifier.rerolls() ? " is rerolled" : " explodes",
          ", so the roll would never end. Narrow the condition, or use ",
          modifier.rerolls() ? "ro to reroll once." : "!o to explode once."});
  }
}

ValueSet trigger_set(const Modifier& modifier, const Faces& faces) {
  std::vector<Run> runs;
  for (const Condition& condition : modifier.conditions) {
    const std::int64_t target = condition.target.value_or(default_target(modifier, faces));
    for (const Run run : {Run{-ValueSet::kFar, target - 1}, Run{target, target}, Run{target + 1, ValueSet::kFar}}) {
      if (holds(condition.relation, run.first, target)) runs.push_back(run);
    }
  }
  return ValueSet(std::move(runs));
}

int count_score(const Count& count, Fraction target, Fraction value) {
  const bool fails = std::ranges::any_of(count.failures, [&](const Condition& condition) {
    return holds(condition.relation, value, Fraction{condition.target.value_or(0)});
  });
  return (holds(count.relation, value, target) ? 1 : 0) - (fails ? 1 : 0);
}

}  // namespace radice
