// The grammar of operators: reads one level of brackets as a flat list.
#include <array>

#include "notation/grammar.hpp"
#include "notation/level.hpp"

namespace radice {

Node Grammar::expression() {
  std::vector<Item> items;
  Item next;
  do {
    signed_operand(next);
    if (!items.empty() && could_count(items.back(), next) && sees_modifier()) {
      // A modifier after the target shows that this is a count.
      attach_count(items.back().node, std::move(next));
      modifiers(items.back().node);
    } else {
      items.push_back(std::move(next));
    }
    last_operand_ = items.back().node.span;
    last_was_number_ = items.back().node.kind == Node::Kind::number;
    next = {};
  } while (joint(next, items.back().node));
  return build_level(std::move(items), in_, formula_.notes);
}

void Grammar::signed_operand(Item& item) {
  in_.skip_spaces();
  item.start = in_.place;
  for (; in_.peek() == '+' || in_.peek() == '-'; in_.skip_spaces()) {
    item.negative = item.negative != (in_.peek() == '-');
    ++in_.place;
  }
  item.node = operand();
  while (label(item.node)) item.node.span.end = in_.place;
}

bool Grammar::joint(Item& next, const Node& before) {
  using enum Operator;
  static constexpr std::array<std::pair<std::string_view, Operator>, 8> kSigns{{{"+", add},
                                                                                {"-", subtract},
                                                                                {"**", power},
                                                                                {"^", power},
                                                                                {"*", multiply},
                                                                                {"//", floor_divide},
                                                                                {"/", divide},
                                                                                {"%", remainder}}};
  in_.skip_spaces();
  const std::uint32_t start = in_.place;
  next.relation = in_.eat("!=") ? Relation::unequal : in_.eat_relation();
  if (!next.relation && times_letter(before)) next.op = multiply;
  for (const auto& [sign, op] : kSigns) {
    if (in_.place == start && in_.eat(sign)) next.op = op;
  }
  next.joint = in_.since(start);
  return in_.place > start;
}

bool Grammar::times_letter(const Node& before) {
  if (in_.peek() != 'x') return false;
  const std::uint32_t start = in_.place;
  in_.place = in_.past_spaces(start + 1);
  const bool spaced = in_.after_space();
  const bool has_factor = in_.sees_number() || in_.peek() == '(' || in_.peek() == '{' || sees_die() ||
                          (spaced && (find_name(in_.word()) || is_one_of(in_.word(), kFunctionWords)));
  in_.place = has_factor ? start + 1 : start;
  if (has_factor && before.kind == Node::Kind::number) {
    fail(Code::ambiguous, {before.span.start, in_.place},
         {"Is ", in_.quote({before.span.start, in_.place}), " a repeat or a product? Write ", before.spelling,
          "# at the start to roll ", before.spelling, " times, or ", before.spelling, "* to multiply."});
  }
  return has_factor;
}

void Grammar::unexpected() {
  const Span token = in_.token();
  const std::string what = in_.quote(token);
  const char16_t sign = in_.peek();
  if (sign == '(' && last_was_number_) {
    const std::string number = in_.brief(last_operand_);
    fail(Code::ambiguous, {last_operand_.start, token.end},
         {"Is ", number,
          " an average from a stat block, or a factor? Leave it out to roll what is in the brackets, or write ", number,
          "*(…) to multiply."});
  }
  if (sign == ')' || sign == '}' || sign == ']') {
    fail(Code::syntax, token, {"This ", what, " closes nothing. Remove it, or open its bracket earlier."});
  }
  if (sign == ';')
    fail(Code::syntax, token, {"A semicolon only ends a definition, as in a = 1d6; a+a. Separate rolls with a comma."});
  if (sees_die() && !in_.after_space()) {
    fail(Code::syntax, token,
         {"Put an operator such as + before ", what, ", or the number of dice in brackets: (1d4)d6."});
  }
  if (in_.sees_number() || sign == '(' || sign == '{' || sees_die() || find_name(in_.word())) {
    fail(Code::syntax, token,
         {"Nothing joins ", what,
          " to what comes before. Put an operator such as + or * between them, or remove the space."});
  }
  if (sees_modifier()) {
    fail(Code::syntax, token, {what, " works on dice, so it goes straight after them, as in 4d6kh3+2 or 1d6!+2."});
  }
  if (sign == 'x') fail(Code::syntax, token, {"Give a number after x to multiply, or write ! to explode."});
  fail(Code::syntax, token,
       {what, " is not part of the dice language",
        is_letter(sign)
            ? " here. The modifiers are kh, kl, dh, dl, r, ro, !, !!, !o, !p, min and max. For a comment, put # first."
            : ". Remove it, or put # before it to start a comment."});
}

}  // namespace radice
