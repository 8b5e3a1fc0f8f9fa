#include "notation/spelling.hpp"

#include <array>

namespace radice {
namespace {

using Kind = Node::Kind;

template <class Enum, std::size_t Size>
std::string_view word_for(Enum value, const std::array<std::string_view, Size>& words) {
  return words[static_cast<std::size_t>(value)];
}

constexpr std::array<std::string_view, 6> kRelations{"=", "<>", "<", "<=", ">", ">="};
constexpr std::array<std::string_view, 7> kOperators{" + ", " - ", " * ", " / ", " // ", " % ", " ^ "};
constexpr std::array<std::string_view, 7> kFunctions{"-", "floor(", "ceil(", "round(", "abs(", "min(", "max("};
constexpr std::array<std::string_view, 12> kModifiers{"kh", "kl", "dh", "dl", "r",   "ro",
                                                      "!",  "!o", "!p", "!!", "min", "max"};

class Speller {
 public:
  explicit Speller(bool outline) : outline_(outline) {}

  void node(const Node& node) {
    switch (node.kind) {
      case Kind::number:
      case Kind::name:
        out.text += node.spelling;
        break;
      case Kind::dice:
        dice(node);
        break;
      case Kind::group:
        list("{", node, "}");
        break;
      case Kind::brackets:
        list("(", node, ")");
        break;
      case Kind::call:
        list(word_for(node.function, kFunctions), node, node.function == Function::negate ? "" : ")");
        break;
      case Kind::branch:
        list("if(", node, ")");
        break;
      default:
        joined(node);
    }
    if (node.has_dice()) modifiers(node);
    if (!node.label.empty() && (!node.count || node.count->target->label.empty())) label(node);
    if (node.has_dice()) out.slots.push_back({out.text.size(), &node});
  }

  Spelling out;

 private:
  void label(const Node& node) { out.text += concat({"[", node.label, "]"}); }

  void list(std::string_view opening, const Node& parent, std::string_view closing) {
    out.text += opening;
    if (outline_ && parent.span.end - parent.span.start > 40) {
      out.text += "…";
    } else {
      for (const Node& part : parent.parts) {
        if (&part != parent.parts.data()) out.text += ", ";
        node(part);
      }
    }
    out.text += closing;
  }

  void joined(const Node& parent) {
    for (const Node& part : parent.parts) {
      if (&part != parent.parts.data()) {
        out.text += parent.kind == Kind::chain ? std::string(word_for(part.op, kOperators))
                                               : concat({" ", word_for(parent.relation, kRelations), " "});
      }
      node(part);
    }
  }

  void dice(const Node& term) {
    node(term.parts[0]);
    out.text += term.parts.size() == 1 ? term.faces.name() : "d";
    if (term.parts.size() > 1) node(term.parts[1]);
  }

  /// Adds a sign or a word. After a condition that was left out, or a name, a space keeps it from joining them.
  void sign(std::string_view text) {
    const bool joins =
        after_name_ || (after_default_ && std::string_view("r!<>=").find(text.front()) != std::string_view::npos);
    out.text += concat({joins ? " " : "", text});
    after_default_ = after_name_ = false;
  }

  void conditions(std::string_view word, const std::vector<Condition>& all) {
    for (const auto& [relation, target] : all) {
      sign(word);
      after_default_ = !target;
      if (target)
        out.text +=
            concat({relation == Relation::equal && *target >= 0 ? "" : word_for(relation, kRelations), *target});
    }
  }

  void count(const Node& term, const Count& count) {
    if (!count.target->label.empty()) label(term);
    sign(word_for(count.relation, kRelations));
    node(*count.target);
    const Node& target = count.target->kind == Kind::call ? count.target->parts[0] : *count.target;
    after_name_ = target.kind == Kind::name;
    conditions("f", count.failures);
  }

  void modifiers(const Node& term) {
    for (std::size_t i = 0; i <= term.modifiers.size(); ++i) {
      // Where the modifier after a count joined the one before it, the count goes first, so that one still follows it.
      if (term.count && count_place(term, *term.count) == i) count(term, *term.count);
      if (i == term.modifiers.size()) break;
      const Modifier& modifier = term.modifiers[i];
      const std::string_view word = word_for(modifier.kind, kModifiers);
      conditions(word, modifier.conditions);
      if (modifier.conditions.empty()) sign(word);
      if (modifier.amount) node(*modifier.amount);
      if (modifier.clamps()) out.text += concat({modifier.bound});
    }
    after_default_ = after_name_ = false;
  }

  static std::size_t count_place(const Node& term, const Count& count) {
    const bool straddled = count.written_at > 0 && term.modifiers[count.written_at - 1].conditions.size() > 1 &&
                           term.modifiers[count.written_at - 1].span.end > count.span.end;
    return count.written_at - (straddled ? 1 : 0);
  }

  bool outline_;
  bool after_default_ = false;
  bool after_name_ = false;
};

}  // namespace

Spelling spell(const Formula& formula) {
  Speller speller(false);
  for (const Definition& definition : formula.definitions) {
    speller.out.text += definition.name + " = ";
    speller.node(definition.value);
    speller.out.text += "; ";
  }
  speller.node(formula.body);
  return std::move(speller.out);
}

std::string spell_term(const Node& term) {
  Speller speller(true);
  speller.node(term);
  return std::move(speller.out.text);
}

}  // namespace radice
