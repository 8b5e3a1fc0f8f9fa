// The outside of a text: chat commands, [[ ]], repeats, lists and definitions.
#include "notation/parser.hpp"

#include "notation/final_words.hpp"
#include "notation/grammar.hpp"
#include "notation/review.hpp"

namespace radice {
namespace {

void skip_command(Cursor& in) {
  in.place = in.past_spaces(in.place);
  if (in.eat("/roll") || in.eat("!roll")) return;
  const bool die_follows = (in.peek(2) == 'd' || in.peek(2) == 'w') && is_digit(in.peek(3));
  if ((in.sees("/r") || in.sees("!r")) && (!is_letter(in.peek(2)) || die_follows)) in.place += 2;
}

/// If the text is in [[ ]], narrows the cursor to the inside.
void enter_wrapper(Cursor& in) {
  skip_command(in);
  in.skip_spaces();
  const std::uint32_t opening = in.place;
  if (!in.eat("[[")) return;
  bool in_label = false;
  std::uint32_t closing = in.place;
  for (; closing < in.end && (in_label || in.at(closing) != ']' || in.at(closing + 1) != ']'); ++closing) {
    in_label = in.at(closing) == '[' || (in_label && in.at(closing) != ']');
  }
  if (closing == in.end)
    fail(Code::syntax, {opening, opening + 2}, {"This [[ is never closed. Add ]] after the formula."});
  in.end = closing;
  skip_command(in);
}

void read_repeats(Cursor& in, Formula& formula, Script& script) {
  in.skip_spaces();
  std::uint32_t digits = 0;
  while (is_digit(in.peek(digits))) ++digits;
  if (digits == 0 || in.peek(digits) != '#') return;
  const Node times = in.eat_number();
  ++in.place;
  if (times.number.numerator == 0) fail(Code::invalid, times.span, {"Repeat a roll 1 or more times, as in 6#4d6kh3."});
  formula.repeats = static_cast<std::uint32_t>(std::min<std::int64_t>(times.number.numerator, kMaxRepeats + 1));
  if (!script.several) script.several = in.since(times.span.start);
}

/// Reads `name = value;` if it is here.
bool read_definition(Cursor& in, Grammar& grammar, Formula& formula) {
  in.skip_spaces();
  const Span span = in.token();
  const std::u16string_view word = in.word();
  const std::uint32_t sign = in.past_spaces(span.end);
  if (word.empty() || in.at(sign) != '=' || in.at(sign + 1) == '=' || grammar.sees_die() || grammar.find_name(word))
    return false;
  if (is_one_of(word, kFunctionWords) || is_one_of(word, kAdvantageWords)) {
    fail(Code::syntax, span, {in.quote(span), " has a meaning of its own. Choose another name."});
  }
  if (grammar.names.size() == kMaxNames)
    fail(Code::limit, span, {"There are more than ", grouped(kMaxNames), " names. Use fewer."});
  in.place = sign + 1;
  formula.definitions.push_back({to_utf8(in.typed(span)), grammar.expression()});
  grammar.names.emplace_back(word);
  const bool ended = in.eat(";");
  in.skip_spaces();
  if (in.at_end()) {
    fail(Code::syntax, span,
         {in.quote(span), " is defined, but nothing is rolled. Add what to roll: …; ", in.brief(span)});
  }
  if (!ended) grammar.unexpected();
  return true;
}

void read_formula(Cursor& in, Formula& formula, std::uint32_t text_end) {
  Grammar grammar(in, formula);
  while (read_definition(in, grammar, formula)) {
  }
  formula.body = grammar.expression();
  if (const std::uint32_t semicolon = in.place; in.eat(";")) {
    in.skip_spaces();
    if (!in.at_end()) in.place = semicolon;
    if (!in.at_end() && formula.body.kind == Node::Kind::compare && formula.body.parts[0].kind == Node::Kind::name) {
      fail(Code::syntax, formula.body.parts[0].span, {"This name is already defined. Choose another."});
    }
  }
  read_final_words(in, grammar, formula);
  if (in.at_end() && in.end < text_end) {
    in.place = in.end + 2;
    in.end = text_end;
    in.skip_spaces();
    read_final_words(in, grammar, formula);
    if (!in.at_end())
      fail(Code::syntax, in.token(), {"Only a comment can follow ]]. Move the ]] to the end of the formula."});
  }
  if (!in.at_end() && in.peek() != ',') grammar.unexpected();
}

/// `1d6*1,5` could be a decimal comma, or a list whose second roll is 5.
void refuse_comma_in_number(const Cursor& in) {
  std::uint32_t stop = in.place + 1;
  while (is_digit(in.at(stop))) ++stop;
  const char16_t next = in.at(in.past_spaces(stop));
  if (!is_digit(in.at(in.place - 1)) || stop == in.place + 1 || next == '#' || next == 'd' || next == 'w') return;
  fail(Code::ambiguous, {in.place - 1, stop},
       {"Is this one number or a list? Write decimals with a point (1.5) and thousands with no comma, or put a space "
        "after "
        "the comma for two rolls."});
}

}  // namespace

Script parse(std::u16string_view text) {
  if (text.size() > kMaxFormulaLength) {
    fail(Code::limit, {"The formula is longer than ", grouped(kMaxFormulaLength), " characters. Shorten it."});
  }
  Cursor in(text);
  const std::uint32_t text_end = in.end;
  enter_wrapper(in);
  in.skip_spaces();
  if (in.at_end()) fail(Code::syntax, {0, text_end}, {"There is no formula. Type one, such as 2d6+3."});
  Script script;
  std::uint64_t rolls = 0;
  std::uint64_t characters = 0;
  while (true) {
    Formula& formula = *script.formulas.emplace_back(std::make_unique<Formula>());
    const std::uint32_t start = in.place;
    read_repeats(in, formula, script);
    read_formula(in, formula, text_end);
    formula.span = in.since(start);
    formula.comment = in.take_comments();
    review(formula, in);
    rolls += formula.repeats;
    characters += std::uint64_t{formula.repeats} * (in.place - start);
    if (rolls > kMaxRepeats || characters > 100 * kMaxFormulaLength) {
      fail(Code::limit, formula.span,
           {"This asks for more than ", grouped(kMaxRepeats),
            " rolls, or for too many of a long formula. Repeat it less."});
    }
    if (in.at_end()) return script;
    refuse_comma_in_number(in);
    if (!script.several) script.several = in.token();
    ++in.place;
  }
}

}  // namespace radice
