// The grammar of operands: numbers, names, brackets, calls, groups and dice.
#include <algorithm>

#include "notation/grammar.hpp"

namespace radice {
namespace {

using Kind = Node::Kind;

}  // namespace

Node whole_node(std::int64_t number, Span span) {
  return {.span = span, .number = {number}, .spelling = concat({number})};
}

std::optional<std::uint32_t> Grammar::find_name(std::u16string_view word) const {
  const auto found = std::ranges::find(names, word);
  if (found == names.end()) return std::nullopt;
  return static_cast<std::uint32_t>(found - names.begin());
}

bool Grammar::sees_die() {
  if (in_.peek() != 'd' && in_.peek() != 'w') return false;
  if (in_.peek(1) == 'f') return in_.peek(2) != '_' && !is_digit(in_.peek(2)) && spells_modifiers(in_.place + 2);
  if (find_name(in_.word())) return false;
  const char16_t size = in_.at(in_.past_spaces(in_.place + 1));
  return is_digit(size) || size == '%' || size == '(' || size == '{';
}

Node Grammar::operand() {
  const std::uint32_t start = in_.place;
  if (sees_die()) return dice(whole_node(1, {start, start}));
  if (in_.peek() == '{') {
    Node group = enclosed(Kind::group, start);
    modifiers(group);
    return group;
  }
  if (is_letter(in_.peek())) return named();
  if (in_.peek() != '(' && !in_.sees_number()) no_operand();
  Node node = in_.peek() == '(' ? enclosed(Kind::brackets, start) : in_.eat_number();
  if (node.kind == Kind::number && in_.sees(",000")) {
    fail(Code::ambiguous, {start, in_.place + 4},
         {"Is this one number or two? Leave out the comma for one, or put a space after it for two."});
  }
  const std::uint32_t stop = in_.place;
  in_.place = in_.past_spaces(stop);
  if (sees_die()) return dice(std::move(node));
  if (in_.place == stop && is_one_of(in_.word(), "d w")) {
    fail(Code::syntax, {start, stop + 1}, {"Give the sides of the die after the d, as in 2d6."});
  }
  in_.place = stop;
  return node;
}

void Grammar::no_operand() {
  const Span token = in_.token();
  if (in_.at_end())
    fail(Code::syntax, token, {"The formula stops short. Add a number or dice at the end, or remove the last sign."});
  fail(Code::syntax, token,
       {"A number or dice should come here, not ", in_.quote(token), ". Add one, as in 2d6+3, or remove it."});
}

Node Grammar::named() {
  const Span span = in_.token();
  const std::u16string_view word = in_.word();
  in_.place = span.end;
  if (const auto index = find_name(word)) {
    return {.kind = Kind::name, .span = span, .index = *index, .spelling = formula_.definitions[*index].name};
  }
  const std::string name = in_.brief(span);
  if (is_one_of(word, "d w")) fail(Code::syntax, span, {"Give the sides of the die after the d, as in d6."});
  if (!is_one_of(word, kFunctionWords)) {
    const bool called = in_.peek() == '(';
    fail(Code::syntax, span,
         {in_.quote(span),
          called ? " is not a function. Use floor, ceil, round, abs, min, max or if."
                 : concat({" has no value. Put a number in its place, or define it first: ", name, " = 3; …"})});
  }
  in_.skip_spaces();
  if (in_.peek() != '(') fail(Code::syntax, span, {"Put brackets after ", name, ", around what it works on."});
  Node call = enclosed(word == u"if" ? Kind::branch : Kind::call, span.start);
  if (call.kind == Kind::branch) {
    if (call.parts.size() != 3) fail(Code::syntax, call.span, {"Give if three parts: if(test, yes, no)."});
    return call;
  }
  constexpr std::array<std::u16string_view, 7> kWords{u"", u"floor", u"ceil", u"round", u"abs", u"min", u"max"};
  call.function = static_cast<Function>(std::ranges::find(kWords, word) - kWords.begin());
  if (call.function < Function::min && call.parts.size() != 1) {
    fail(Code::syntax, call.span, {"Give ", name, " one value, as in ", name, "(3d6/2)."});
  }
  return call;
}

Node Grammar::enclosed(Kind kind, std::uint32_t start) {
  const Span opening{in_.place, in_.place + 1};
  const std::string_view closing = kind == Kind::group ? "}" : ")";
  if (++depth_ > kMaxBrackets)
    fail(Code::limit, opening, {"Brackets nest more than ", kMaxBrackets, " deep. Use fewer."});
  ++in_.place;
  Node node{.kind = kind};
  do {
    node.parts.push_back(expression());
  } while (kind != Kind::brackets && in_.eat(","));
  if (!in_.eat(closing)) {
    if (in_.peek() == ',')
      fail(Code::syntax, in_.token(), {"Round brackets hold one value. For a group, write {a, b}."});
    if (!in_.at_end() && in_.peek() != ')' && in_.peek() != '}') unexpected();
    fail(Code::syntax, opening, {"This bracket is never closed. Add ", closing, " where it should end."});
  }
  --depth_;
  node.span = in_.since(start);
  return node;
}

Node Grammar::dice(Node count) {
  Node term{.kind = Kind::dice, .span = count.span};
  term.parts.push_back(std::move(count));
  in_.place = in_.past_spaces(in_.place + 1);
  if (in_.eat("f")) {
    term.faces = {Faces::Kind::fate, {-1, 1}};
  } else if (in_.eat("%")) {
    term.faces = {Faces::Kind::percentile, {1, 100}};
  } else if (in_.peek() == '{') {
    term.faces = custom_faces();
  } else {
    term.parts.push_back(in_.peek() == '(' ? enclosed(Kind::brackets, in_.place) : in_.eat_number());
  }
  term.span.end = in_.place;
  modifiers(term);
  return term;
}

Faces Grammar::custom_faces() {
  const std::uint32_t start = in_.place++;
  const auto unreadable = [&] {
    fail(Code::syntax, in_.token(), {"List the faces as whole numbers in braces, as in d{-1,0,1} or d{0..9}."});
  };
  const auto face = [&] {
    in_.skip_spaces();
    const auto number = in_.eat_whole();
    if (!number) unreadable();
    in_.skip_spaces();
    return number.value_or(0);
  };
  std::vector<Run> runs;
  std::int64_t sides = 0;
  do {
    const std::int64_t first = face();
    const std::int64_t last = in_.eat("..") ? face() : first;
    if (last < first)
      fail(Code::invalid, in_.since(start), {"A span of faces runs upwards. Write ", last, "..", first, "."});
    runs.push_back({first, last});
    sides = Fraction::whole(sides + runs.back().size(), in_.since(start)).numerator;
  } while (in_.eat(","));
  if (!in_.eat("}")) unreadable();
  return Faces(std::move(runs));
}

bool Grammar::label(Node& node) {
  const std::uint32_t start = in_.past_spaces(in_.place);
  if (in_.at(start) != '[') return false;
  in_.place = start + 1;
  while (!in_.at_end() && in_.peek() != ']' && in_.peek() != '[') ++in_.place;
  const std::string words = one_line(in_.typed(in_.since(start + 1)));
  if (!in_.eat("]") || words.empty()) {
    fail(Code::syntax, in_.since(start),
         {"A label is text in one pair of square brackets, as in 2d6[fire]. To group, use ( )."});
  }
  node.label += concat({node.label.empty() ? "" : ", ", words});
  return true;
}

}  // namespace radice
