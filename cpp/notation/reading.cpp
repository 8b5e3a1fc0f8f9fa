#include "notation/reading.hpp"

#include <array>

namespace radice {
namespace {

using Kind = Node::Kind;

std::string words(const Node& node);

/// In brackets, if its own words could run into those around it.
std::string part(const Node& node) {
  const Node& inner = node.kind == Kind::brackets && node.label.empty() ? node.parts[0] : node;
  if (&inner != &node) return part(inner);
  const bool plain =
      node.kind == Kind::number || node.kind == Kind::name ||
      (node.kind == Kind::dice && node.modifiers.empty() && !node.count) ||
      (node.kind == Kind::call && node.function == Function::negate && node.parts[0].kind == Kind::number);
  return plain ? words(node) : concat({"(", words(node), ")"});
}

std::string listed(const std::vector<Node>& nodes) {
  std::string out;
  for (const Node& node : nodes) {
    if (!out.empty()) out += &node == &nodes.back() ? " and " : ", ";
    out += part(node);
  }
  return out;
}

std::string test(Relation relation, const std::string& target) {
  constexpr std::array<const char*, 6> kBefore{"", "not ", "under ", "", "over ", ""};
  constexpr std::array<const char*, 6> kAfter{"", "", "", " or less", "", " or more"};
  const auto index = static_cast<std::size_t>(relation);
  return concat({kBefore[index], target, kAfter[index]});
}

std::string any_of(const std::vector<Condition>& conditions, const std::string& otherwise) {
  std::string out;
  for (const auto& [relation, target] : conditions) {
    out += concat({out.empty() ? "" : " or ", test(relation, target ? concat({*target}) : otherwise)});
  }
  return out;
}

std::string modifier_words(const Modifier& modifier, const Faces& faces) {
  constexpr std::array<std::pair<const char*, const char*>, 12> kAround{{
      {"keep the highest", ""},
      {"keep the lowest", ""},
      {"drop the highest", ""},
      {"drop the lowest", ""},
      {"reroll any die for as long as it is", ""},
      {"reroll any die that is", ", once"},
      {"roll an extra die for each that is", ", again and again"},
      {"roll an extra die for each that is", ", once"},
      {"roll an extra die, worth 1 less, for each that shows", ", again and again"},
      {"roll again and add to any die that is", ", again and again"},
      {"raise any lower die to", ""},
      {"lower any higher die to", ""},
  }};
  const auto [before, after] = kAround[static_cast<std::size_t>(modifier.kind)];
  if (modifier.clamps()) return concat({before, " ", modifier.bound});
  if (modifier.amount) return modifier.amount->spelling == "1" ? before : concat({before, " ", part(*modifier.amount)});
  std::string face = modifier.rerolls() ? "its lowest face" : "its highest face";
  if (faces.sides() > 0) face = concat({modifier.rerolls() ? faces.lowest() : faces.highest()});
  return concat({before, " ", any_of(modifier.conditions, face), after});
}

std::string dice_words(const Node& term) {
  const bool one = term.parts[0].kind == Kind::number && term.parts[0].spelling == "1";
  const std::string dice = one ? "die" : "dice";
  std::string kind;
  if (term.parts.size() > 1) {
    kind = concat({dice, " with as many sides as ", part(term.parts[1])});
  } else if (term.faces.kind() == Faces::Kind::custom) {
    kind = concat({dice, " with the faces ", term.faces.name().substr(1)});
  } else if (term.faces.kind() == Faces::Kind::numbered) {
    kind = concat({one ? "" : dice + " of ", term.faces.sides(), one ? "-sided die" : " sides"});
  } else {
    kind = concat({term.faces.kind() == Faces::Kind::fate ? "Fate " : "percentile ", dice});
  }
  if (term.parts[0].kind != Kind::number) return concat({"as many ", kind, " as ", part(term.parts[0])});
  return concat({one ? "one" : term.parts[0].spelling, " ", kind});
}

std::string pool_words(const Node& node) {
  std::string out;
  if (node.kind == Kind::dice) {
    out = dice_words(node);
  } else if (node.pooled) {
    out = concat({"one pool of ", words(node.parts[0])});
  } else {
    out = concat({node.parts.size() > 1 ? "the totals of " : "the total of ", listed(node.parts)});
  }
  for (const Modifier& modifier : node.modifiers) out += concat({", ", modifier_words(modifier, node.faces)});
  if (!node.count) return node.kind == Kind::group && node.modifiers.empty() ? out + ", added up" : out;
  out += concat({", count each that is ", test(node.count->relation, part(*node.count->target))});
  if (!node.count->failures.empty()) out += concat({", less one for each that is ", any_of(node.count->failures, "")});
  return out;
}

std::string chain_words(const Node& chain) {
  constexpr std::array<const char*, 7> kJoints{" plus ",       " minus ",  " times ",          " divided by ",
                                               " divided by ", " modulo ", " to the power of "};
  const Node& first = chain.parts[0];
  // Steps that start the formula need no brackets: "4 dice of 6 sides, keep the highest 3, plus 2".
  const bool steps = first.has_dice() && (first.count || !first.modifiers.empty());
  std::string out = steps ? words(first) + "," : part(first);
  for (std::size_t i = 1; i < chain.parts.size(); ++i) {
    const Node& next = chain.parts[i];
    out += concat({kJoints[static_cast<std::size_t>(next.op)], part(next),
                   next.op == Operator::floor_divide ? " and rounded down" : ""});
  }
  return out;
}

std::string call_words(const Node& call) {
  constexpr std::array<std::pair<const char*, const char*>, 7> kAround{{{"minus ", ""},
                                                                        {"", " rounded down"},
                                                                        {"", " rounded up"},
                                                                        {"", " rounded to the nearest"},
                                                                        {"", " without its sign"},
                                                                        {"the least of ", ""},
                                                                        {"the greatest of ", ""}}};
  if (call.function == Function::negate && call.parts[0].kind == Kind::number) return "-" + words(call.parts[0]);
  const auto [before, after] = kAround[static_cast<std::size_t>(call.function)];
  return concat({before, listed(call.parts), after});
}

std::string claim(const Node& node) {
  if (node.kind != Kind::compare) return concat({part(node), " is not 0"});
  return concat({part(node.parts[0]), " is ", test(node.relation, part(node.parts[1]))});
}

std::string unlabelled(const Node& node) {
  switch (node.kind) {
    case Kind::number:
    case Kind::name:
      return node.spelling;
    case Kind::brackets:
      return node.label.empty() ? words(node.parts[0]) : part(node.parts[0]);
    case Kind::chain:
      return chain_words(node);
    case Kind::call:
      return call_words(node);
    case Kind::compare:
      return concat({"1 if ", claim(node), ", otherwise 0"});
    case Kind::branch:
      return concat({"if ", claim(node.parts[0]), ", then ", part(node.parts[1]), ", otherwise ", part(node.parts[2])});
    default:
      return pool_words(node);
  }
}

std::string words(const Node& node) {
  return node.label.empty() ? unlabelled(node) : concat({unlabelled(node), " [", node.label, "]"});
}

}  // namespace

std::string reading(const Formula& formula) {
  std::string out;
  for (const Definition& definition : formula.definitions) {
    out += concat({"Let ", definition.name, " be ", words(definition.value), ". "});
  }
  const Node& body = formula.body;
  const bool rolls_first = (body.kind == Kind::chain ? body.parts[0] : body).has_dice();
  return concat({out, rolls_first ? "Roll " : "The total is: ", words(body), "."});
}

std::string reading(const Script& script) {
  std::string out;
  for (const auto& formula : script.formulas) {
    out += concat({out.empty() ? "" : " Separately: ", reading(*formula)});
    if (formula->repeats > 1) out += concat({" Do so ", grouped(formula->repeats), " times."});
  }
  return out;
}

}  // namespace radice
