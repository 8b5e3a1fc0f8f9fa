#include "notation/spelling.hpp"

#include <algorithm>

#include "model/questions.hpp"

namespace radice {
namespace {

using StretchKind = Spelling::Stretch::Kind;

/// `spell_briefly` cuts brackets that were written with more characters than this.
constexpr std::uint32_t kLongestBrief = 40;

std::string_view sign_of(Operator op) {
  switch (op) {
    case Operator::add:
      return " + ";
    case Operator::subtract:
      return " - ";
    case Operator::multiply:
      return " * ";
    case Operator::divide:
      return " / ";
    case Operator::floor_divide:
      return " // ";
    case Operator::remainder:
      return " % ";
    case Operator::power:
      break;
  }
  return " ^ ";
}

std::string_view opening_of(Function function) {
  switch (function) {
    case Function::negate:
      return "-";
    case Function::floor:
      return "floor(";
    case Function::ceil:
      return "ceil(";
    case Function::round:
      return "round(";
    case Function::abs:
      break;
  }
  return "abs(";
}

/// Whether the node's spelling ends in a name, which the letters after it would join.
bool ends_in_name(const Node& node) {
  const auto* unary = node.as<Unary>();
  return (unary != nullptr ? *unary->operand : node).as<Name>() != nullptr;
}

class Speller {
 public:
  Speller(const Formula& formula, bool brief) : formula_(formula), brief_(brief) {}

  void node(const Node& node) {
    const Node* shown = match(node.kind, [&](const auto& kind) { return write(node, kind); });
    const Count* count = short_count(node);
    if (count == nullptr || !has_labelled_target(*count)) label(node);
    if (shown != nullptr) end_stretch(StretchKind::formula, shown);
  }

  /// A block without its brackets.
  void contents(const Block& block) {
    for (const Definition& definition : block.definitions) {
      match(definition, [&](const auto& kind) { define(kind); });
      add("; ");
    }
    node(*block.result);
    if (!block.given) return;
    add(" given ");
    node(*block.given);
  }

  [[nodiscard]] Spelling finish() {
    end_stretch(StretchKind::formula, nullptr);
    return std::move(out_);
  }

  bool leaves_out_sweeps = false;

 private:
  /// What the last modifier ended in, which decides whether the next needs a space before it.
  enum class Ending : std::uint8_t { firm, no_condition, name };

  void add(std::string_view text) { out_.text += text; }
  void end_stretch(StretchKind kind, const Node* shown) { out_.stretches.push_back({out_.text.size(), kind, shown}); }

  void add_as(StretchKind kind, std::string_view text) {
    end_stretch(StretchKind::formula, nullptr);
    add(text);
    end_stretch(kind, nullptr);
  }

  void label(const Node& node) {
    if (!node.label.empty()) add_as(StretchKind::label, concat({"[", node.label, "]"}));
  }

  static bool has_labelled_target(const Count& count) { return count.test && !count.test->target->label.empty(); }

  void enclose(const Node& whole, std::string_view opening, FunctionRef<void()> inside) {
    add(opening);
    if (brief_ && whole.span.end - whole.span.start > kLongestBrief) {
      add("…");
    } else {
      inside();
    }
    if (opening != "-") add(opening == "{" ? "}" : ")");
  }

  void separated(std::span<const Node> nodes, std::string_view separator) {
    for (const Node& each : nodes) {
      if (&each != nodes.data()) add(separator);
      node(each);
    }
  }

  void list(const Node& whole, std::string_view opening, std::span<const Node> nodes) {
    enclose(whole, opening, [&] { separated(nodes, ", "); });
  }

  void names(const std::vector<std::uint32_t>& indexes, bool in_brackets) {
    if (in_brackets) add("(");
    for (std::size_t i = 0; i < indexes.size(); ++i)
      add(concat({i > 0 ? ", " : "", formula_.names[indexes[i]].spelling}));
    if (in_brackets) add(")");
  }

  void define(const NameDefinition& definition) {
    names(definition.names, definition.names.size() > 1);
    add(" = ");
    node(*definition.value);
  }

  void define(const RuleDefinition& definition) {
    add(formula_.rules[definition.rule].spelling);
    names(formula_.rules[definition.rule].parameters, true);
    add(" = ");
    node(*definition.body);
  }

  void define(const SweepDefinition& definition) {
    const Sweep& sweep = formula_.sweeps[definition.sweep];
    add(concat({formula_.names[sweep.name].spelling, " = ",
                leaves_out_sweeps ? "\n" : concat({sweep.first, "..", sweep.last})}));
  }

  // Each `write` gives the node that a roll's text shows after it, if there is one.

  const Node* write(const Node&, const Constant& constant) {
    if (constant.value.is_word()) {
      add_as(StretchKind::word, constant.spelling);
    } else {
      add(constant.spelling);
    }
    return nullptr;
  }

  const Node* write(const Node&, const Name& name) {
    add(formula_.names[name.index].spelling);
    return nullptr;
  }

  const Node* write(const Node& whole, const Tuple& tuple) {
    list(whole, "(", tuple.parts);
    return nullptr;
  }

  const Node* write(const Node&, const Arithmetic& arithmetic) {
    for (std::size_t i = 0; i < arithmetic.operands.size(); ++i) {
      if (i > 0) add(sign_of(arithmetic.operators[i - 1]));
      node(arithmetic.operands[i]);
    }
    return nullptr;
  }

  const Node* write(const Node& whole, const Unary& unary) {
    list(whole, opening_of(unary.function), {unary.operand.get(), 1});
    return nullptr;
  }

  const Node* write(const Node& whole, const Extreme& extreme) {
    list(whole, extreme.end == End::lowest ? "min(" : "max(", extreme.operands);
    return nullptr;
  }

  const Node* write(const Node&, const Compare& compare) {
    node(*compare.left);
    add(concat({" ", radice::sign_of(compare.relation), " "}));
    node(*compare.right);
    return nullptr;
  }

  const Node* write(const Node&, const Logic& logic) {
    separated(logic.operands, logic.needs_all ? " and " : " or ");
    return nullptr;
  }

  const Node* write(const Node&, const Not& negation) {
    add("not ");
    node(*negation.operand);
    return nullptr;
  }

  const Node* write(const Node& whole, const If& branch) {
    enclose(whole, "if(", [&] {
      for (std::size_t i = 0; i < branch.tests.size(); ++i) {
        node(branch.tests[i]);
        add(", ");
        node(branch.results[i]);
        add(", ");
      }
      node(branch.results.back());
    });
    return nullptr;
  }

  const Node* write(const Node& whole, const Block& block) {
    enclose(whole, "(", [&] { contents(block); });
    return nullptr;
  }

  const Node* write(const Node& whole, const Call& call) {
    list(whole, formula_.rules[call.rule].spelling + "(", call.arguments);
    return call.recursive ? nullptr : &whole;
  }

  const Node* write(const Node& whole, const Count& count) {
    if (count.written_after) return modified(*count.pool, &whole);
    enclose(whole, "count(", [&] {
      node(*count.pool);
      if (!count.test) return;
      add(concat({" ", radice::sign_of(count.test->relation), " "}));
      node(*count.test->target);
      ending_ = Ending::name;
      conditions("f", count.failures);
      ending_ = Ending::firm;
    });
    return &whole;
  }

  const Node* write(const Node& whole, const Ask& ask) {
    list(whole, concat({ask.question->name, "("}), ask.pools);
    return &whole;
  }

  const Node* write(const Node& whole, const Dice&) { return modified(whole, nullptr); }
  const Node* write(const Node& whole, const Keep&) { return modified(whole, nullptr); }

  const Node* write(const Node& whole, const DeckDraw& draw) {
    enclose(whole, "draw(", [&] {
      node(*draw.count);
      add(", ");
      draw.pool ? node(*draw.pool) : die(draw.sides);
    });
    return &whole;
  }

  const Node* write(const Node& whole, const Group& group) {
    list(whole, "{", group.entries);
    return nullptr;
  }

  const Node* write(const Node& whole, const Repeat& repeat) {
    enclose(whole, "{", [&] {
      node(*repeat.times);
      add(" of ");
      node(*repeat.entry);
    });
    return &whole;
  }

  const Node* write(const Node& whole, const ForEach& each) {
    enclose(whole, "{", [&] { loop(each, false); });
    return &whole;
  }

  void loop(const ForEach& each, bool over_subsets) {
    node(*each.entry);
    if (!each.pool) return;
    add(" for ");
    names(each.names, each.names.size() > 1);
    add(over_subsets ? " in subsets(" : " in ");
    node(*each.pool);
    if (over_subsets) add(")");
    if (!each.filter) return;
    add(" where ");
    node(*each.filter);
  }

  const Node* write(const Node& whole, const Choice& choice) {
    add(choice.end == End::highest ? "best(" : "least(");
    for (const Option& option : choice.options) {
      if (&option != choice.options.data()) add(", ");
      loop(option, option.over_subsets);
    }
    add(")");
    return &whole;
  }

  const Node* write(const Node& whole, const Mean& mean) {
    list(whole, "mean(", {mean.operand.get(), 1});
    return &whole;
  }

  const Node* write(const Node&, const Series& series) {
    node(*series.first);
    for (const auto& [sign, part] : {std::pair{"..", series.last.get()}, {":", series.copies.get()}}) {
      if (part == nullptr) continue;
      add(sign);
      node(*part);
    }
    return nullptr;
  }

  const Node* write(const Node& whole, const Join& join) {
    enclose(whole, join.braced ? "{" : "join(", [&] { separated(join.parts, join.braced ? " + " : ", "); });
    return nullptr;
  }

  void die(const Sides& sides) {
    add(sides.size ? "d" : sides.faces.name(formula_.words));
    if (sides.size) node(*sides.size);
  }

  /// Writes a pool with its modifiers and, where it was written among them, the test of the count `counted`.
  const Node* modified(const Node& pool, const Node* counted) {
    const Node* shown = &pool;
    const auto* keep = pool.as<Keep>();
    const Node& first = keep != nullptr ? *keep->pool : pool;
    if (const auto* dice = pool.as<Dice>()) {
      node(*dice->count);
      die(dice->sides);
    } else {
      match(first.kind, [&](const auto& kind) { write(first, kind); });
      const auto* join = first.as<Join>();
      if (first.as<DeckDraw>() != nullptr) shown = &first;
      if (join != nullptr && join->braced) shown = nullptr;
    }
    const std::span<const Modifier> modifiers = modifiers_of(pool);
    const Count* count = counted != nullptr ? counted->as<Count>() : nullptr;
    ending_ = is_term_or_group(pool) ? Ending::firm : Ending::name;
    for (std::size_t i = 0; i <= modifiers.size(); ++i) {
      if (count != nullptr && place_among(modifiers, *count) == i) test(*counted, *count);
      if (i < modifiers.size()) modifier(modifiers[i], modifiers.subspan(i + 1));
    }
    ending_ = Ending::firm;
    return shown;
  }

  /// Where the modifier after a count has joined the one before it, the count goes first, so that one still follows it.
  static std::size_t place_among(std::span<const Modifier> modifiers, const Count& count) {
    const std::size_t earlier = count.written_after.value_or(0);
    if (earlier == 0) return 0;
    const auto* rethrow = std::get_if<Rethrow>(&modifiers[earlier - 1].kind);
    const bool joined =
        rethrow != nullptr && rethrow->conditions.size() > 1 && modifiers[earlier - 1].span.end > count.test_span.end;
    return earlier - (joined ? 1 : 0);
  }

  void test(const Node& whole, const Count& count) {
    if (!count.test) return;
    if (has_labelled_target(count)) label(whole);
    sign(radice::sign_of(count.test->relation));
    target(*count.test->target);
    conditions("f", count.failures);
  }

  void target(const Node& target) {
    node(target);
    ending_ = ends_in_name(target) ? Ending::name : Ending::firm;
  }

  /// Adds a sign or letters, after a space if they would join what is before them.
  void sign(std::string_view text) {
    const bool starts_like_condition = std::string_view("r!<>=").find(text.front()) != std::string_view::npos;
    if (ending_ == Ending::name || (ending_ == Ending::no_condition && starts_like_condition)) add(" ");
    add(text);
    ending_ = Ending::firm;
  }

  void conditions(std::string_view letters, const std::vector<Condition>& all) {
    for (const Condition& condition : all) {
      sign(letters);
      ending_ = Ending::no_condition;
      if (!condition.target) continue;
      const bool is_bare = condition.target->as<Block>() != nullptr || literal_number(*condition.target) >= Fraction{};
      if (condition.relation != Relation::equal || !is_bare) add(radice::sign_of(condition.relation));
      target(*condition.target);
    }
  }

  void modifier(const Modifier& modifier, std::span<const Modifier> later) {
    const bool touches_next = !later.empty() && match(later[0].kind, []<typename Kind>(const Kind&) {
      return SimpleModifier<Kind> && !NumberedModifier<Kind>;
    });
    match(
        modifier.kind,
        [&](const Selection& selection) {
          sign(letters_of(selection));
          node(*selection.amount);
        },
        [&](const Rethrow& rethrow) {
          // With a space before them, the letters `ru` and `rs` would be read as a word.
          if (touches_next && ending_ == Ending::no_condition && rethrow.style.effect == Rethrow::Effect::replace)
            ending_ = Ending::firm;
          conditions(letters_of(rethrow.style), rethrow.conditions);
          if (!rethrow.cap) return;
          add(" cap ");
          node(*rethrow.cap);
          ending_ = touches_next ? Ending::firm : Ending::name;
        },
        [&](const SimpleModifier auto& simple) { sign(simple.letters()); });
  }

  const Formula& formula_;
  bool brief_;
  Ending ending_ = Ending::firm;
  Spelling out_;
};

}  // namespace

std::string_view sign_of(Relation relation) {
  switch (relation) {
    case Relation::equal:
      return "=";
    case Relation::unequal:
      return "<>";
    case Relation::less:
      return "<";
    case Relation::at_most:
      return "<=";
    case Relation::greater:
      return ">";
    case Relation::at_least:
      break;
  }
  return ">=";
}

std::string_view letters_of(const Selection& selection) {
  if (selection.keeps) return selection.end == End::highest ? "kh" : "kl";
  return selection.end == End::highest ? "dh" : "dl";
}

std::string_view letters_of(const Rethrow::Style& style) {
  switch (style.effect) {
    case Rethrow::Effect::replace:
      return style.repeats ? "r" : "ro";
    case Rethrow::Effect::compound:
      return "!!";
    case Rethrow::Effect::extra_die:
      break;
  }
  if (style.penalty > 0) return "!p";
  return style.repeats ? "!" : "!o";
}

Spelling spell(const Formula& formula) {
  Speller speller(formula, false);
  speller.contents(formula.block());
  return speller.finish();
}

std::string spell_without_sweeps(const Formula& formula) {
  Speller speller(formula, false);
  speller.leaves_out_sweeps = true;
  speller.contents(formula.block());
  return speller.finish().text;
}

std::string spell_briefly(const Formula& formula, const Node& node) {
  Speller speller(formula, true);
  speller.node(node);
  return speller.finish().text;
}

}  // namespace radice
