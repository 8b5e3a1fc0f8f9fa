#include "notation/final_words.hpp"

#include "notation/notes.hpp"

namespace radice {
namespace {

constexpr std::string_view kRuleWords =
    "reroll* re explod* compound* penetrat* acing plus minus times add adding added subtract* multipl* divid* "
    "half halv* doubl* tripl* quadrupl* twice thrice squared keep keeping kept drop dropping dropped discard* highest "
    "lowest best worst min max minimum maximum maximi* minimi* floor ceil abs rounded rounding crit "
    "adv advantage dis disadv disadvantage";

bool is_single_d20(const Node& node) {
  const auto is = [](const Node& part, std::int64_t number) {
    return part.kind == Node::Kind::number && part.number == Fraction{number};
  };
  return node.kind == Node::Kind::dice && node.parts.size() == 2 && is(node.parts[0], 1) && is(node.parts[1], 20);
}

bool give_advantage(Node& node, Modifier::Kind keep, Span word) {
  if (is_single_d20(node)) {
    node.parts[0] = whole_node(2, node.parts[0].span);
    node.modifiers.insert(node.modifiers.begin(),
                          {.kind = keep, .span = word, .amount = std::make_unique<Node>(whole_node(1, word))});
    if (node.count) ++node.count->written_at;
    return true;
  }
  for (const Node* child : node.children()) {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): the children of a node that is not const.
    if (give_advantage(const_cast<Node&>(*child), keep, word)) return true;
  }
  return false;
}

void give_advantage(Formula& formula, const Cursor& in, Span word) {
  const auto keep = in.at(word.start) == 'a' ? Modifier::Kind::keep_highest : Modifier::Kind::keep_lowest;
  for (Definition& definition : formula.definitions) {
    if (give_advantage(definition.value, keep, word)) return;
  }
  if (give_advantage(formula.body, keep, word)) return;
  fail(Code::invalid, word,
       {in.quote(word), " needs a single d20 to roll twice. For other dice, write {2d6, 2d6}kh1 or {2d6, 2d6}kl1."});
}

/// Whether a comma here starts another formula, rather than more words.
bool starts_formula(Cursor& in, Grammar& grammar) {
  const std::uint32_t comma = in.place;
  in.place = in.past_spaces(comma + 1);
  const std::u16string_view word = in.word();
  const bool found = word.empty() || grammar.sees_die() || is_one_of(word, kFunctionWords) ||
                     in.at(in.past_spaces(in.token().end)) == '=';
  in.place = comma;
  return found;
}

bool is_part_of_roll(Cursor& in, Grammar& grammar) {
  const std::u16string_view word = in.word();
  const Span token = in.token();
  for (std::uint32_t place = token.start; place < token.end; ++place) {
    const char16_t unit = in.at(place);
    if (is_digit(unit) || std::u16string_view(u"+*^<>=≥≤≠½¼¾²³").find(unit) != std::u16string_view::npos) return true;
  }
  if (is_one_of(word, "round")) {
    in.place = in.past_spaces(token.end);
    const bool direction = is_one_of(in.word(), "up down");
    in.place = token.start;
    return direction;
  }
  return !word.empty() && (is_one_of(word, kRuleWords) || grammar.sees_die() || grammar.find_name(word));
}

bool starts_words(Cursor& in, Grammar& grammar) {
  if (!in.after_space()) return is_one_of(in.word(), kAdvantageWords);
  if (in.peek() != '(') return is_letter(in.peek()) && !grammar.sees_die();
  ++in.place;
  const bool prose = is_letter(in.peek()) && !grammar.sees_die() && !grammar.find_name(in.word()) &&
                     !is_one_of(in.word(), kFunctionWords);
  --in.place;
  return prose;
}

}  // namespace

void read_final_words(Cursor& in, Grammar& grammar, Formula& formula) {
  if (!starts_words(in, grammar)) return;
  std::vector<Span> tokens;
  for (; !in.at_end() && in.peek() != '#' && (in.peek() != ',' || !starts_formula(in, grammar));
       in.place = in.past_spaces(tokens.back().end)) {
    tokens.push_back(in.token());
  }
  const std::uint32_t stop = in.place;
  const auto last_is = [&](std::string_view words) {
    if (tokens.empty()) return false;
    in.place = tokens.back().start;
    return is_one_of(in.word(), words);
  };
  if (last_is(kAdvantageWords)) {
    give_advantage(formula, in, tokens.back());
    tokens.pop_back();
    if (last_is("with at")) tokens.pop_back();
  }
  for (const Span token : tokens) {
    in.place = token.start;
    if (!is_part_of_roll(in, grammar)) continue;
    fail(Code::syntax, token,
         {in.quote(token),
          " looks like part of the roll, but stands among words. Write rules as notation straight after the "
          "dice (2d6r1, 2d6!, 4d6kh3, 2d6*2) and adv last, or put # before a comment."});
  }
  if (!tokens.empty()) {
    const Span words{tokens.front().start, tokens.back().end};
    in.add_comment(words);
    add_note(formula.notes, "trailing-text", {in.quote(words), " is taken as a comment, and changes nothing."});
  }
  in.place = stop;
  in.skip_spaces();
}

}  // namespace radice
