#include "notation/grammar/lookahead.hpp"

#include <array>

#include "model/limits.hpp"
#include "model/questions.hpp"
#include "notation/variables.hpp"

namespace radice {
namespace {

using Effect = Rethrow::Effect;
using Style = Rethrow::Style;

template <SimpleModifier auto kKind>
Modifier::Kind simple() {
  return kKind;
}

// Where one starts another, the longer is first. A keep or drop is (whether it keeps, which end).
constexpr auto kShorthands = std::to_array<Shorthand>({
    {"kh", std::pair{true, End::highest}},
    {"kl", std::pair{true, End::lowest}},
    {"k", std::pair{true, End::highest}},
    {"dh", std::pair{false, End::highest}},
    {"dl", std::pair{false, End::lowest}},
    {"d", std::pair{false, End::lowest}},
    {"rr", Style{.effect = Effect::replace}},
    {"ro", Style{.effect = Effect::replace, .repeats = false}},
    {"r", Style{.effect = Effect::replace}},
    {"min", simple<Clamp{End::lowest}>},
    {"mi", simple<Clamp{End::lowest}>},
    {"max", simple<Clamp{End::highest}>},
    {"ma", simple<Clamp{End::highest}>},
    {"!!", Style{.effect = Effect::compound}},
    {"!o", Style{.effect = Effect::extra_die, .repeats = false}},
    {"!p", Style{.effect = Effect::extra_die, .penalty = 1}},
    {"!", Style{.effect = Effect::extra_die}},
    {"u", simple<Unique{}>},
    {"sa", simple<Sort{}>},
    {"sd", simple<Sort{.descending = true}>},
    {"s", simple<Sort{}>},
});

bool is_keep_or_drop(const Shorthand& shorthand) { return shorthand.text[0] == 'k' || shorthand.text[0] == 'd'; }

bool starts_amount(const Scanner& in) { return is_digit(in.peek()) || in.peek() == '(' || sees_variable(in); }

/// Letters are modifiers only if all of them are: otherwise they are a word, such as "radiant" or "kobold". `u` and `s`
/// count only `against_dice`, with no space before the letters, so that "miss" is a word too.
bool spells_modifiers(Scanner in, bool against_dice) {
  for (std::size_t read = 0; is_letter(in.peek()) && read < kMaxModifiers; ++read) {
    const Scanner next = in.ahead(1);
    if (in.peek() == 'x' && !is_letter(next.peek())) return true;
    if (in.peek() == 'f') return starts_condition(next);
    if (in.peek() == 'c') return next.sees_any(u"sf") && !is_letter(in.peek(2));
    const Shorthand* shorthand = shorthand_at(in);
    if (shorthand == nullptr || (in.sees_any(u"us") && !against_dice)) return false;
    if (shorthand->text == "d" && !(against_dice ? starts_amount(next) : is_digit(next.peek()) || next.peek() == '(')) {
      return false;
    }
    in.skip(static_cast<std::uint32_t>(shorthand->text.size()));
  }
  return true;
}

bool sees_fate_die(const Scanner& in, bool against_dice) {
  return in.sees_any(u"dw") && in.peek(1) == 'f' && in.peek(2) != '_' && !is_digit(in.peek(2)) &&
         spells_modifiers(in.ahead(2), against_dice);
}

/// Moves past a label, a word in quotes, a comment or a variable, whose insides mean nothing to the grammar.
bool skip_opaque(Scanner& in) {
  if (in.peek() == '"') {
    static_cast<void>(in.eat_quoted());
  } else if (sees_variable(in)) {
    static_cast<void>(eat_variable(in, Dialect::radice));
  } else if (in.sees_any(u"[#")) {
    in.skip_to(in.peek() == '[' ? u"]" : u"\n");
  } else {
    return false;
  }
  return true;
}

}  // namespace

const PoolQuestion* question_named(std::u16string_view folded) {
  for (const PoolQuestion& question : pool_questions()) {
    if (is_one_of(folded, question.name)) return &question;
  }
  return nullptr;
}

bool sees_pool_word(const Scanner& in) {
  return in.sees_word("count join draw best least mean") || question_named(in.word()) != nullptr;
}

bool sees_built_in_call(const Scanner& in, const Scope& scope) {
  const Scope::Entry* own = scope.find(in.word());
  if (own != nullptr && own->is_rule) return false;
  return (own != nullptr ? in.past_token() : in.past_token().past_spaces()).peek() == '(';
}

const Shorthand* shorthand_at(const Scanner& in) {
  for (const Shorthand& shorthand : kShorthands) {
    // In `sdl1` and `sd1`, the d belongs to a drop.
    if (shorthand.text == "sd" && (in.ahead(2).sees_any(u"lh") || starts_amount(in.ahead(2)))) continue;
    if (in.sees(shorthand.text)) return &shorthand;
  }
  return nullptr;
}

bool starts_condition(const Scanner& in) { return is_digit(in.peek()) || in.sees_any(u"=<>≥≤≠"); }

bool sees_die(const Scanner& in, const Scope& scope) {
  if (!in.sees_any(u"dw")) return false;
  if (in.peek(1) == 'f') return sees_fate_die(in, false);
  if (scope.find(in.word()) != nullptr) return false;
  const Scanner size = in.ahead(1).past_spaces();
  return is_digit(size.peek()) || size.sees_any(u"%({");
}

bool sees_die_as_operand(const Scanner& in, const Scope& scope) {
  if (sees_die(in, scope)) return true;
  return in.sees_any(u"dw") && scope.find(in.word()) == nullptr &&
         (sees_fate_die(in, true) || sees_variable(in.ahead(1)));
}

bool sees_modifier(const Scanner& in, const Scope& scope) {
  const Scanner first = in.past_spaces();
  const char16_t sign = first.peek();
  if (sign == '!') return true;
  const Scanner letters = first.sees_any(u"-,") ? first.ahead(1).past_spaces() : first;
  const std::u16string_view word = letters.word();
  if (word.empty() || (letters.after_space() && sees_die(letters, scope))) return false;
  if (sign == '-')
    return scope.find(word) == nullptr && letters.sees_any(u"lh") && (word.size() == 1 || is_digit(word[1]));
  // After a comma, `keep = 3; …` begins the next formula of a list.
  if (is_one_of(word, kKeepWords)) return sign != ',' || letters.ahead(4).past_spaces().peek() != '=';
  return sign != ',' && sign != 'x' && spells_modifiers(first, !first.after_space());
}

bool sees_selection(const Scanner& in, const Scope& scope) {
  Scanner letters = in.past_spaces();
  if (!is_letter(letters.peek()) || !sees_modifier(in, scope)) return false;
  if (letters.sees_word(kKeepWords)) return true;
  for (const Shorthand* shorthand = shorthand_at(letters); shorthand != nullptr && is_keep_or_drop(*shorthand);
       shorthand = shorthand_at(letters)) {
    letters.skip(static_cast<std::uint32_t>(shorthand->text.size()));
    if (!is_letter(letters.peek())) return true;
  }
  return false;
}

std::optional<std::vector<Span>> eat_name_list(Scanner& in, const Scope& scope) {
  Scanner ahead = in;
  if (!ahead.eat("(")) return std::nullopt;
  std::vector<Span> names;
  for (ahead.skip_spaces(); !ahead.eat(")"); ahead.skip_spaces()) {
    if (!names.empty() && !ahead.eat(",")) return std::nullopt;
    ahead.skip_spaces();
    if (ahead.word().empty() || sees_die(ahead, scope)) return std::nullopt;
    names.push_back(ahead.token());
    ahead = ahead.past_token();
  }
  in = ahead;
  return names;
}

std::vector<Span> eat_loop_names(Scanner& in, const Scope& scope) {
  Scanner ahead = in;
  if (!ahead.eat_word("for")) return {};
  ahead.skip_spaces();
  std::vector<Span> names = eat_name_list(ahead, scope).value_or(std::vector<Span>());
  if (names.empty() && !ahead.word().empty() && !sees_die(ahead, scope)) {
    names.push_back(ahead.token());
    ahead = ahead.past_token();
  }
  ahead.skip_spaces();
  if (names.empty() || !ahead.eat_word("in")) return {};
  in = ahead;
  return names;
}

std::vector<Span> loop_names_ahead(Scanner in, const Scope& scope) {
  assert(in.sees_any(u"{(,"));
  in.skip();
  for (int depth = 0; !in.at_end() && (depth > 0 || !in.sees_any(u",)}"));) {
    if (skip_opaque(in)) continue;
    if (in.sees_any(u"({")) ++depth;
    if (in.sees_any(u")}")) --depth;
    if (depth == 0) {
      if (std::vector<Span> names = eat_loop_names(in, scope); !names.empty()) return names;
    }
    in = in.past_token();
  }
  return {};
}

}  // namespace radice
