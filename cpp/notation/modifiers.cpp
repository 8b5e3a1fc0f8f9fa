// The grammar of what follows dice: keep, drop, reroll, explode, clamp and failures.
#include <array>

#include "notation/grammar.hpp"

namespace radice {
namespace {

using enum Modifier::Kind;

struct Shorthand {
  std::string_view text;
  Modifier::Kind kind;
};

// Where one starts another, the longer is first.
constexpr std::array<Shorthand, 17> kShorthands{{{"kh", keep_highest},
                                                 {"kl", keep_lowest},
                                                 {"k", keep_highest},
                                                 {"dh", drop_highest},
                                                 {"dl", drop_lowest},
                                                 {"d", drop_lowest},
                                                 {"rr", reroll},
                                                 {"ro", reroll_once},
                                                 {"r", reroll},
                                                 {"min", minimum},
                                                 {"mi", minimum},
                                                 {"max", maximum},
                                                 {"ma", maximum},
                                                 {"!!", compound},
                                                 {"!o", explode_once},
                                                 {"!p", penetrate},
                                                 {"!", explode}}};

const Shorthand* shorthand_at(const Cursor& in, std::uint32_t place) {
  for (const Shorthand& shorthand : kShorthands) {
    std::uint32_t matched = 0;
    while (matched < shorthand.text.size() && in.at(place + matched) == static_cast<char16_t>(shorthand.text[matched]))
      ++matched;
    if (matched == shorthand.text.size()) return &shorthand;
  }
  return nullptr;
}

bool starts_condition(char16_t unit) {
  return is_digit(unit) || unit == '=' || unit == '<' || unit == '>' || unit == u'≥' || unit == u'≤' || unit == u'≠';
}

/// Neighbouring rerolls, or explosions, of one kind act as one condition.
void add_modifier(Node& term, Modifier modifier) {
  if (term.modifiers.empty() || modifier.conditions.empty() || term.modifiers.back().kind != modifier.kind) {
    term.modifiers.push_back(std::move(modifier));
    return;
  }
  Modifier& last = term.modifiers.back();
  last.conditions.push_back(modifier.conditions.front());
  last.span.end = modifier.span.end;
  last.bare = last.bare || modifier.bare;
}

}  // namespace

/// Letters are modifiers only if all of them are: otherwise they are a word, such as "radiant" or "kobold".
bool Grammar::spells_modifiers(std::uint32_t from) const {
  for (std::size_t read = 0; is_letter(in_.at(from)) && read < kMaxModifiers; ++read) {
    const char16_t next = in_.at(from + 1);
    if (in_.at(from) == 'x' && !is_letter(next)) return true;
    if (in_.at(from) == 'f') return starts_condition(next);
    if (in_.at(from) == 'c') return (next == 's' || next == 'f') && !is_letter(in_.at(from + 2));
    const Shorthand* shorthand = shorthand_at(in_, from);
    if (shorthand == nullptr || (shorthand->text == "d" && !is_digit(next) && next != '(')) return false;
    from += static_cast<std::uint32_t>(shorthand->text.size());
  }
  return true;
}

bool Grammar::sees_modifier() {
  const std::uint32_t start = in_.place;
  const std::uint32_t first = in_.past_spaces(start);
  const char16_t sign = in_.at(first);
  in_.place = sign == '-' || sign == ',' ? in_.past_spaces(first + 1) : first;
  const std::u16string_view word = in_.word();
  const bool die = in_.after_space() && sees_die();
  in_.place = start;
  if (sign == '!') return true;
  if (word.empty() || die) return false;
  if (sign == '-')
    return !find_name(word) && (word[0] == 'l' || word[0] == 'h') && (word.size() == 1 || is_digit(word[1]));
  if (is_one_of(word, "keep drop keeping dropping"))
    return sign != ',' || in_.at(in_.past_spaces(in_.past_spaces(first + 1) + 4)) != '=';
  return sign != ',' && sign != 'x' && spells_modifiers(first);
}

void Grammar::modifiers(Node& term) {
  for (std::size_t read = 0;; ++read) {
    while (label(term)) term.span.end = in_.place;
    if (!sees_modifier()) return;
    in_.skip_spaces();
    if (term.kind == Node::Kind::group && in_.sees("!=")) return;
    Modifier modifier{.span = {in_.place, in_.place}};
    if (read == kMaxModifiers)
      fail(Code::limit, in_.token(), {"These dice have more than ", grouped(kMaxModifiers), " modifiers. Use fewer."});
    if (in_.peek() == 'f') {
      failure(term);
    } else {
      if (!spoken_selection(modifier)) short_modifier(modifier, term);
      modifier.span.end = in_.place;
      if (term.kind == Node::Kind::group && !modifier.selects()) {
        fail(Code::syntax, modifier.span,
             {"A group can only keep, drop or count. Put ", in_.quote(modifier.span),
              " after the dice inside the braces."});
      }
      add_modifier(term, std::move(modifier));
    }
    term.span.end = in_.place;
  }
}

/// "drop lowest", "keep highest 3", "keep the 3 highest", "drop 1".
bool Grammar::spoken_selection(Modifier& modifier) {
  if (in_.eat(",")) in_.skip_spaces();
  if (!is_one_of(in_.word(), "keep drop keeping dropping")) return false;
  const bool keeps = in_.peek() == 'k';
  const auto eat_any = [&](std::string_view words) {
    const std::uint32_t before = in_.place;
    in_.place = in_.past_spaces(before);
    const bool found = is_one_of(in_.word(), words);
    in_.place = found ? in_.token().end : before;
    return found;
  };
  in_.place = in_.token().end;
  eat_any("the");
  const bool number_first = is_digit(in_.at(in_.past_spaces(in_.place)));
  if (number_first) amount(modifier);
  const bool high = eat_any("highest high higher best");
  const bool low = !high && eat_any("lowest low lower worst");
  if (!number_first && !high && !low) {
    fail(Code::syntax, in_.since(modifier.span.start), {"Say which dice, as in “keep highest 3” or “drop lowest”."});
  }
  if (!number_first) amount(modifier);
  if (eat_any("two three four five six seven eight nine ten")) {
    fail(Code::syntax, in_.since(modifier.span.start), {"Write the number of dice in digits, as in “keep highest 3”."});
  }
  eat_any("die dice");
  if (keeps) {
    modifier.kind = low ? keep_lowest : keep_highest;
  } else {
    modifier.kind = high ? drop_highest : drop_lowest;
  }
  return true;
}

void Grammar::short_modifier(Modifier& modifier, const Node& term) {
  const std::uint32_t start = in_.place;
  const std::string before = in_.brief({term.span.start, start});
  if (in_.peek() == 'c') {
    fail(Code::ambiguous, {start, start + 2},
         {"Foundry counts with ", in_.quote({start, start + 2}), ", but Roll20 only highlights. To count, write ",
          before, ">=8, and f1 after it to subtract failures. For the plain total, write ", before, "."});
  }
  if (in_.eat("!=")) {
    in_.skip_spaces();
    const std::string target = in_.brief(in_.token());
    fail(Code::ambiguous, {start, start + 2},
         {"After dice, != could explode or compare. Write ", before, "!", target, " to explode, or ", before, "<>",
          target, " for “not equal”."});
  }
  if (in_.eat("-")) {
    in_.skip_spaces();
    modifier.kind = in_.peek() == 'l' ? drop_lowest : drop_highest;
    ++in_.place;
  } else if (const Shorthand* shorthand = shorthand_at(in_, start)) {
    modifier.kind = shorthand->kind;
    modifier.bare = shorthand->text == "d" || shorthand->text == "r";
    in_.place += static_cast<std::uint32_t>(shorthand->text.size());
  }
  if (modifier.selects()) {
    amount(modifier);
  } else if (modifier.clamps()) {
    const Span word = in_.since(start);
    in_.place = in_.past_spaces(in_.place);
    const auto bound = in_.eat_whole();
    if (!bound) fail(Code::syntax, word, {"Give a whole number after ", in_.quote(word), ", as in 2d6min3."});
    modifier.bound = *bound;
  } else {
    modifier.conditions.push_back(condition().value_or(Condition{}));
  }
}

void Grammar::amount(Modifier& modifier) {
  const std::uint32_t start = in_.place;
  if (is_digit(in_.at(in_.past_spaces(start)))) in_.place = in_.past_spaces(start);
  if (in_.peek() == '(') {
    modifier.amount = std::make_unique<Node>(enclosed(Node::Kind::brackets, start));
  } else {
    modifier.amount = std::make_unique<Node>(in_.sees_number() ? in_.eat_number() : whole_node(1, {start, start}));
  }
}

std::optional<Condition> Grammar::condition() {
  const std::uint32_t start = in_.place;
  if (!starts_condition(in_.peek())) return std::nullopt;
  const Relation relation = in_.eat_relation().value_or(Relation::equal);
  in_.place = in_.past_spaces(in_.place);
  const auto target = in_.eat_whole();
  if (!target) {
    fail(Code::syntax, in_.since(start),
         {"A condition needs a whole number, as in ro<=2 or !>=9. To compare instead, put a space before the sign."});
  }
  return Condition{relation, target};
}

void Grammar::failure(Node& term) {
  const std::uint32_t start = in_.place++;
  const Condition failing = condition().value_or(Condition{});
  if (!term.count)
    fail(Code::syntax, in_.since(start), {"Failures are taken from a count. Put one first, as in 7d10>=6f1."});
  term.count->failures.push_back(failing);
}

}  // namespace radice
