#include "notation/reading.hpp"

#include <algorithm>

#include "model/modifiers.hpp"
#include "model/questions.hpp"

namespace radice {
namespace {

std::string test_words(Relation relation, const std::string& target) {
  switch (relation) {
    case Relation::equal:
      return target;
    case Relation::unequal:
      return "not " + target;
    case Relation::less:
      return "under " + target;
    case Relation::at_most:
      return target + " or less";
    case Relation::greater:
      return "over " + target;
    case Relation::at_least:
      break;
  }
  return target + " or more";
}

std::string step_words(Operator op, const std::string& operand) {
  switch (op) {
    case Operator::add:
      return " plus " + operand;
    case Operator::subtract:
      return " minus " + operand;
    case Operator::multiply:
      return " times " + operand;
    case Operator::divide:
      return " divided by " + operand;
    case Operator::floor_divide:
      return concat({" divided by ", operand, " and rounded down"});
    case Operator::remainder:
      return " modulo " + operand;
    case Operator::power:
      break;
  }
  return " to the power of " + operand;
}

std::string rethrow_words(const Rethrow::Style& style, const std::string& faces) {
  const char* how_often = style.repeats ? ", again and again" : ", once";
  switch (style.effect) {
    case Rethrow::Effect::replace:
      return style.repeats ? "reroll any die for as long as it is " + faces
                           : concat({"reroll any die that is ", faces, how_often});
    case Rethrow::Effect::compound:
      return concat({"roll again and add to any die that is ", faces, how_often});
    case Rethrow::Effect::extra_die:
      break;
  }
  if (style.penalty == 0) return concat({"roll an extra die for each that is ", faces, how_often});
  return concat({"roll an extra die, worth ", style.penalty, " less, for each that shows ", faces, how_often});
}

/// "a", "a and b", "a, b and c".
std::string and_list(const std::vector<std::string>& items) {
  std::string out;
  for (std::size_t i = 0; i < items.size(); ++i)
    out += (i == 0 ? "" : i + 1 == items.size() ? " and " : ", ") + items[i];
  return out;
}

const Node* inside_plain_brackets(const Node& node) {
  const auto* block = node.as<Block>();
  return block != nullptr && block->definitions.empty() && !block->given ? block->result.get() : nullptr;
}

bool is_negative_number(const Node& node) {
  const auto* unary = node.as<Unary>();
  return unary != nullptr && unary->function == Function::negate && literal_number(*unary->operand);
}

bool has_series(const Group& group) {
  return std::ranges::any_of(group.entries, [](const Node& entry) { return entry.as<Series>() != nullptr; });
}

class Narrator {
 public:
  explicit Narrator(const Formula& formula) : formula_(formula) {}

  [[nodiscard]] std::string sentences() const {
    const Block& block = formula_.block();
    std::string out;
    for (const Definition& definition : block.definitions) out += concat({"Let ", defined(definition), ". "});
    if (block.given) out += concat({"Start again until ", claim(*block.given), ". "});
    const Node& result = *block.result;
    const auto* arithmetic = result.as<Arithmetic>();
    const bool rolls_first = is_term_or_group(without_count(arithmetic != nullptr ? arithmetic->operands[0] : result));
    const char* otherwise = formula_.root.type.is_only_number() ? "The total is: " : "The result is: ";
    return concat({out, rolls_first ? "Roll " : otherwise, words(result), "."});
  }

 private:
  [[nodiscard]] std::string words(const Node& node) const {
    std::string out = match(node.kind, [&](const auto& kind) { return of(node, kind); });
    return node.label.empty() ? out : concat({out, " [", node.label, "]"});
  }

  /// In brackets, if its own words could run into those around it.
  [[nodiscard]] std::string part(const Node& node) const {
    if (const Node* inner = inside_plain_brackets(node); inner != nullptr && node.label.empty()) return part(*inner);
    const bool plain = node.as<Constant>() != nullptr || node.as<Name>() != nullptr || node.as<Tuple>() != nullptr ||
                       (node.as<Dice>() != nullptr && modifiers_of(node).empty()) || is_negative_number(node);
    return plain ? words(node) : concat({"(", words(node), ")"});
  }

  [[nodiscard]] std::string listed(const std::vector<Node>& nodes) const {
    std::vector<std::string> items;
    items.reserve(nodes.size());
    for (const Node& node : nodes) items.push_back(part(node));
    return and_list(items);
  }

  [[nodiscard]] std::string names(const std::vector<std::uint32_t>& indexes) const {
    std::vector<std::string> items;
    items.reserve(indexes.size());
    for (const std::uint32_t index : indexes) items.push_back(formula_.names[index].spelling);
    return and_list(items);
  }

  /// A test as a statement: "n is 20".
  [[nodiscard]] std::string claim(const Node& node) const {
    if (const auto* compare = node.as<Compare>()) {
      return concat({part(*compare->left), " is ", test_words(compare->relation, part(*compare->right))});
    }
    if (const Count* count = short_count(node);
        count != nullptr && count->test && count->failures.empty() && is_one_plain_die(*count->pool)) {
      return concat({words(*count->pool), " is ", test_words(count->test->relation, part(*count->test->target))});
    }
    if (const auto* negation = node.as<Not>()) return "it is not so that " + inner_claim(*negation->operand);
    const auto* logic = node.as<Logic>();
    if (logic == nullptr) return part(node) + " is not 0";
    std::string out;
    for (const Node& operand : logic->operands)
      out += (out.empty() ? "" : logic->needs_all ? " and " : " or ") + inner_claim(operand);
    return out;
  }

  [[nodiscard]] std::string inner_claim(const Node& node) const {
    const Node* inner = inside_plain_brackets(node);
    if (inner != nullptr) return inner_claim(*inner);
    return node.as<Logic>() != nullptr ? concat({"(", claim(node), ")"}) : claim(node);
  }

  [[nodiscard]] std::string yes_or_no(const Node& test) const {
    return concat({"1 if ", claim(test), ", otherwise 0"});
  }

  /// What follows "Let".
  [[nodiscard]] std::string defined(const Definition& definition) const {
    return match(
        definition,
        [&](const NameDefinition& name) {
          return concat({names(name.names), name.names.size() > 1 ? " be the parts of " : " be ", words(*name.value)});
        },
        [&](const RuleDefinition& written) {
          const Rule& rule = formula_.rules[written.rule];
          return concat({"the rule ", rule.spelling, rule.parameters.empty() ? "" : ", for any ",
                         names(rule.parameters), rule.parameters.empty() ? " give " : ", give ", words(*written.body)});
        },
        [&](const SweepDefinition& written) {
          const Sweep& sweep = formula_.sweeps[written.sweep];
          return concat({names({sweep.name}), " be each number from ", sweep.first, " to ", sweep.last, " in turn"});
        });
  }

  [[nodiscard]] std::string any_of(const std::vector<Condition>& conditions, const std::string& usual) const {
    std::string out;
    for (const auto& [relation, target] : conditions) {
      out += concat({out.empty() ? "" : " or ", test_words(relation, target ? part(*target) : usual)});
    }
    return out;
  }

  [[nodiscard]] std::string step(const Modifier& modifier, const Faces& faces) const {
    return match(
        modifier.kind,
        [&](const Selection& selection) {
          const bool one = literal_number(*selection.amount) == Fraction{1};
          return concat({selection.keeps ? "keep the " : "drop the ",
                         selection.end == End::highest ? "highest" : "lowest",
                         one ? "" : " " + part(*selection.amount)});
        },
        [&](const Rethrow& rethrow) {
          std::string usual = explodes(rethrow) ? "its highest face" : "its lowest face";
          if (faces.sides() > 0) usual = concat({explodes(rethrow) ? faces.highest() : faces.lowest()});
          return concat({rethrow_words(rethrow.style, any_of(rethrow.conditions, usual)),
                         rethrow.cap ? concat({" but no more than ", part(*rethrow.cap), " in all"}) : ""});
        },
        [](const SimpleModifier auto& simple) { return simple.words(); });
  }

  [[nodiscard]] std::string steps(const Node& node, const Faces& faces) const {
    std::string out;
    for (const Modifier& modifier : modifiers_of(node)) out += ", " + step(modifier, faces);
    return out;
  }

  [[nodiscard]] std::string sum_words(const std::vector<Node>& operands, const std::vector<Operator>& operators) const {
    const Node& first = operands[0];
    // Steps that start the formula need no brackets: "4 dice of 6 sides, keep the highest 3, plus 2".
    const bool has_steps = short_count(first) != nullptr || (is_term_or_group(first) && !modifiers_of(first).empty());
    std::string out = has_steps ? words(first) + "," : part(first);
    for (std::size_t i = 1; i < operands.size(); ++i) out += step_words(operators[i - 1], part(operands[i]));
    return out;
  }

  /// A pool that a keep or a count goes on to work on, and that is therefore not "added up".
  [[nodiscard]] std::string entries(const Node& pool) const {
    const auto* group = pool.as<Group>();
    if (group == nullptr) return words(pool);
    if (has_series(*group)) return listed(group->entries);
    return concat({group->entries.size() > 1 ? "the totals of " : "the total of ", listed(group->entries)});
  }

  [[nodiscard]] std::string within(const Node& pool) const {
    return pool.as<Group>() != nullptr ? concat({"(", entries(pool), ")"}) : part(pool);
  }

  static std::string of(const Node&, const Constant& constant) { return constant.spelling; }
  [[nodiscard]] std::string of(const Node&, const Name& name) const { return formula_.names[name.index].spelling; }

  [[nodiscard]] std::string of(const Node&, const Tuple& tuple) const {
    std::string out;
    for (const Node& each : tuple.parts) out += (out.empty() ? "(" : ", ") + part(each);
    return out + ")";
  }

  [[nodiscard]] std::string of(const Node&, const Arithmetic& arithmetic) const {
    return sum_words(arithmetic.operands, arithmetic.operators);
  }

  [[nodiscard]] std::string of(const Node& node, const Unary& unary) const {
    const std::string operand = part(*unary.operand);
    switch (unary.function) {
      case Function::negate:
        return (is_negative_number(node) ? "-" : "minus ") + operand;
      case Function::floor:
        return operand + " rounded down";
      case Function::ceil:
        return operand + " rounded up";
      case Function::round:
        return operand + " rounded to the nearest";
      case Function::abs:
        break;
    }
    return operand + " without its sign";
  }

  [[nodiscard]] std::string of(const Node&, const Extreme& extreme) const {
    return (extreme.end == End::lowest ? "the least of " : "the greatest of ") + listed(extreme.operands);
  }

  [[nodiscard]] std::string of(const Node& node, const Compare&) const { return yes_or_no(node); }
  [[nodiscard]] std::string of(const Node& node, const Logic&) const { return yes_or_no(node); }
  [[nodiscard]] std::string of(const Node& node, const Not&) const { return yes_or_no(node); }

  [[nodiscard]] std::string of(const Node&, const If& branch) const {
    std::string out;
    for (std::size_t i = 0; i < branch.tests.size(); ++i) {
      out += concat({"if ", claim(branch.tests[i]), ", then ", part(branch.results[i]), ", otherwise "});
    }
    return out + part(branch.results.back());
  }

  [[nodiscard]] std::string of(const Node& node, const Block& block) const {
    if (inside_plain_brackets(node) != nullptr) return node.label.empty() ? words(*block.result) : part(*block.result);
    std::string out;
    for (const Definition& definition : block.definitions) out += concat({"let ", defined(definition), "; "});
    if (block.given) out += concat({"start again until ", claim(*block.given), "; "});
    return concat({out, "then ", words(*block.result)});
  }

  [[nodiscard]] std::string of(const Node&, const Call& call) const {
    return concat({"what ", formula_.rules[call.rule].spelling, " gives", call.arguments.empty() ? "" : " for ",
                   listed(call.arguments)});
  }

  [[nodiscard]] std::string of(const Node&, const Count& count) const {
    if (!count.test) return "how many there are in " + within(*count.pool);
    const std::string test = test_words(count.test->relation, part(*count.test->target));
    const std::string less = count.failures.empty() ? "" : ", less one for each that is " + any_of(count.failures, "");
    if (count.written_after) return concat({entries(*count.pool), ", count each that is ", test, less});
    return concat({"how many of ", within(*count.pool), " are ", test, less});
  }

  [[nodiscard]] std::string of(const Node&, const Ask& ask) const {
    std::string out;
    const std::string_view pattern = ask.question->words;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
      out += pattern[i] == '%' ? within(ask.pools[pattern[++i] == '1' ? 0 : 1]) : std::string(1, pattern[i]);
    }
    return out;
  }

  [[nodiscard]] std::string of(const Node& node, const Dice& term) const {
    const Faces& faces = term.sides.faces;
    const bool one = literal_number(*term.count) == Fraction{1};
    const std::string dice = one ? "die" : "dice";
    std::string kind;
    if (term.sides.size) {
      kind = concat({dice, " with as many sides as ", part(*term.sides.size)});
    } else if (faces.kind() == Faces::Kind::custom) {
      kind = concat({dice, " with the faces ", faces.name(formula_.words).substr(1)});
    } else if (faces.kind() == Faces::Kind::numbered) {
      kind = concat({one ? "" : dice + " of ", faces.sides(), one ? "-sided die" : " sides"});
    } else {
      kind = concat({faces.kind() == Faces::Kind::fate ? "Fate " : "percentile ", dice,
                     faces.counts_up() ? "" : " with four blanks"});
    }
    const auto* count = term.count->as<Constant>();
    if (count == nullptr) return concat({"as many ", kind, " as ", part(*term.count), steps(node, faces)});
    return concat({one ? "one" : count->spelling, " ", kind, steps(node, faces)});
  }

  [[nodiscard]] std::string of(const Node&, const DeckDraw& draw) const {
    if (draw.pool) return concat({part(*draw.count), " drawn from ", within(*draw.pool)});
    const Faces& faces = draw.sides.faces;
    std::string deck = concat({"the cards ", faces.lowest(), " to ", faces.highest()});
    if (!faces.counts_up() || !faces.symbols().empty())
      deck = "the deck " + faces.name(formula_.words).substr(faces.kind() == Faces::Kind::custom ? 1 : 0);
    if (draw.sides.size) deck = "the cards 1 to " + part(*draw.sides.size);
    return concat({part(*draw.count), " drawn from ", deck});
  }

  [[nodiscard]] std::string of(const Node& node, const Group& group) const {
    return has_series(group) ? "a pool of " + entries(node) : entries(node) + ", added up";
  }

  [[nodiscard]] std::string of(const Node&, const Repeat& repeat) const {
    const bool once = literal_number(*repeat.times) == Fraction{1};
    return concat({part(*repeat.entry), ", ", once ? "once" : part(*repeat.times) + " times afresh"});
  }

  [[nodiscard]] std::string of(const Node&, const ForEach& each) const {
    return concat({part(*each.entry), " for each ", names(each.names), " in ", within(*each.pool),
                   each.filter ? " where " + claim(*each.filter) : ""});
  }

  [[nodiscard]] std::string of(const Node&, const Series& series) const {
    const std::string first = part(*series.first);
    std::string values = series.last ? concat({"the numbers from ", first, " to ", part(*series.last)}) : first;
    if (!series.copies) return values;
    const bool one = literal_number(*series.copies) == Fraction{1};
    return concat({part(*series.copies), one ? " copy of " : " copies of ", series.last ? "each of " : "", values});
  }

  [[nodiscard]] std::string of(const Node&, const Join& join) const {
    if (!join.braced) return "one pool of " + listed(join.parts);
    if (join.parts.size() == 1) return "one pool of " + words(join.parts[0]);
    return "one pool of " + sum_words(join.parts, std::vector(join.parts.size(), Operator::add));
  }

  [[nodiscard]] std::string of(const Node& node, const Keep& keep) const {
    return entries(*keep.pool) + steps(node, {});
  }

  [[nodiscard]] std::string of(const Node&, const Choice& choice) const {
    std::string options;
    for (const Option& option : choice.options) {
      options += concat({options.empty() ? "" : ", or ", part(*option.entry)});
      if (!option.pool) continue;
      options += concat({" for any ", option.over_subsets ? "part " : "", names(option.names),
                         option.over_subsets ? " of " : " in ", within(*option.pool),
                         option.filter ? " where " + claim(*option.filter) : ""});
    }
    return concat(
        {"a choice of ", options, ", whichever has the ", choice.end == End::highest ? "highest" : "lowest", " mean"});
  }

  [[nodiscard]] std::string of(const Node&, const Mean& mean) const { return "the mean of " + part(*mean.operand); }

  const Formula& formula_;
};

}  // namespace

std::string reading(const Formula& formula) {
  if (formula.known) return concat({"The output “", formula.comment, "” of an AnyDice program."});
  return Narrator(formula).sentences();
}

std::string reading(const Script& script) {
  if (!script.formulas.empty() && script.formulas.front()->known)
    return concat({"An AnyDice program with ", counted(script.formulas.size(), "output", "outputs"), "."});
  std::string out;
  for (const auto& formula : script.formulas) {
    out += concat({out.empty() ? "" : " Separately: ", reading(*formula)});
    if (formula->repeats > 1) out += concat({" Do so ", grouped(formula->repeats), " times."});
  }
  return out;
}

}  // namespace radice
