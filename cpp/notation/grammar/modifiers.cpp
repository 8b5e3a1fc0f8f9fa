// The grammar of what follows dice: keep, drop, reroll, explode, clamp, unique, sort and failures.
#include "model/limits.hpp"
#include "notation/grammar/grammar.hpp"
#include "notation/grammar/lookahead.hpp"
#include "notation/grammar/nodes.hpp"

namespace radice {
namespace {

void limit_modifiers(std::size_t read, const Scanner& in) {
  if (read < kMaxModifiers) return;
  fail(Code::limit, in.token(), {"These dice have more than ", grouped(kMaxModifiers), " modifiers. Use fewer."});
}

/// Foundry and Roll20 both have `cs` and `cf`, and disagree on them.
[[noreturn]] void refuse_cs(const Node& term, Scanner in) {
  const SourceText& source = in.source();
  const Span letters{in.place(), in.place() + 2};
  const std::string dice = source.brief({term.span.start, letters.start});
  in.skip(2);
  const bool has_sign = in.sees_any(u"=<>");
  while (starts_condition(in)) in.skip();
  std::string test = concat({has_sign ? "" : "=", source.brief(in.since(letters.end))});
  if (in.place() == letters.end) {
    // With no condition, `cf` means a 1 and `cs` the highest face.
    const auto* written = without_count(term).as<Dice>();
    const bool has_size = written != nullptr && written->sides.size && source.folded_at(letters.start + 1) == 's';
    test += has_size ? source.brief(written->sides.size->span) : "1";
  }
  fail(Code::ambiguous, letters,
       {"Foundry counts with ", source.quote(letters), ", but Roll20 only highlights. To count, write ", dice, test,
        ", and f1 after it to subtract failures. For the plain total, write ", dice, "."});
}

[[noreturn]] void refuse_unequal_after_dice(const Node& term, const Scanner& in) {
  const std::string dice = in.source().brief({term.span.start, in.place()});
  const std::string token = in.source().brief(in.ahead(2).past_spaces().token());
  const std::string target = token == "(" ? "(…)" : token;
  fail(Code::ambiguous, {in.place(), in.place() + 2},
       {"After dice, != could explode or compare. Write ", dice, "!", target, " to explode, or ", dice, "<>", target,
        " for “not equal”."});
}

}  // namespace

void Grammar::modifiers(Node& term) {
  const bool is_dice = without_count(term).as<Dice>() != nullptr;
  for (std::size_t read = 0; labels(term), sees_modifier(in_, scope_); ++read) {
    reading_.skip_spaces();
    if (!is_dice && in_.sees("!=")) return;
    limit_modifiers(read, in_);
    if (in_.peek() == 'f') {
      failure(term);
    } else if (in_.peek() == 'c') {
      refuse_cs(term, in_);
    } else {
      Modifier next = modifier(term);
      if (!is_dice && !std::holds_alternative<Selection>(next.kind)) {
        fail(Code::syntax, next.span,
             {"A group can only keep, drop or count. Put ", source_.quote(next.span),
              " after the dice inside the braces."});
      }
      add_modifier(term, std::move(next));
    }
    extend_to(term, in_.place());
  }
}

void Grammar::selections(Node& pool) {
  for (std::size_t read = 0; labels(pool), sees_selection(in_, scope_); ++read) {
    in_.skip_spaces();
    limit_modifiers(read, in_);
    add_modifier(pool, modifier(pool));
    extend_to(pool, in_.place());
  }
}

Modifier Grammar::modifier(const Node& term) {
  const std::uint32_t start = in_.place();
  Modifier out;
  if (in_.eat(",")) reading_.skip_spaces();
  if (in_.sees("!=")) refuse_unequal_after_dice(term, in_);
  if (in_.sees_word(kKeepWords)) {
    out.kind = spoken_selection();
  } else if (in_.eat("-")) {
    in_.skip_spaces();
    const End end = in_.peek() == 'l' ? End::lowest : End::highest;
    in_.skip();
    out = {.kind = Selection{false, end, amount()}, .written = Modifier::Written::with_minus};
  } else {
    const Shorthand* shorthand = shorthand_at(in_);
    if (shorthand == nullptr) unexpected();
    in_.eat(shorthand->text);
    if (shorthand->text == "d" || shorthand->text == "r") out.written = Modifier::Written::as_one_letter;
    match(
        shorthand->meaning,
        [&](std::pair<bool, End> selection) { out.kind = Selection{selection.first, selection.second, amount()}; },
        [&](Rethrow::Style style) { out.kind = rethrow(style); },
        [&](Shorthand::MakeSimple make) { out.kind = make(); });
    match(out.kind, [&](NumberedModifier auto& kind) { kind.number = number_after(in_.since(start)); }, [](auto&) {});
  }
  out.span = in_.since(start);
  return out;
}

/// The whole number after the letters of a modifier.
std::int64_t Grammar::number_after(Span letters) {
  in_.skip_spaces();
  if (const std::optional<std::int64_t> written = in_.eat_whole()) return *written;
  const std::optional<Fraction> number = sees_variable(in_) ? constants_.value_of(variable()) : std::nullopt;
  if (!number || !number->is_whole())
    fail(Code::syntax, letters, {"Give a whole number after ", source_.quote(letters), ", as in 2d6min3."});
  return number->numerator;
}

/// "drop lowest", "keep highest 3", "keep the 3 highest", "drop 1".
Selection Grammar::spoken_selection() {
  const std::uint32_t start = in_.place();
  const auto eat_next = [&](std::string_view words) {
    Scanner next = in_.past_spaces();
    const bool found = next.eat_word(words);
    if (found) in_ = next;
    return found;
  };
  Selection selection{.keeps = in_.peek() == 'k'};
  eat_next(kKeepWords);
  eat_next("the");
  if (is_digit(in_.past_spaces().peek())) selection.amount = amount();
  const bool high = eat_next("highest high higher best");
  const bool low = !high && eat_next("lowest low lower worst");
  if (!selection.amount && !high && !low) {
    fail(Code::syntax, in_.since(start), {"Say which dice, as in “keep highest 3” or “drop lowest”."});
  }
  if (!selection.amount) selection.amount = amount();
  if (eat_next("two three four five six seven eight nine ten")) {
    fail(Code::syntax, in_.since(start), {"Write the number of dice in digits, as in “keep highest 3”."});
  }
  eat_next("die dice");
  selection.end = high || (selection.keeps && !low) ? End::highest : End::lowest;
  return selection;
}

Child Grammar::amount() {
  const std::uint32_t start = in_.place();
  if (is_digit(in_.past_spaces().peek())) in_.skip_spaces();
  std::optional<Node> written = small_operand(false);
  return child(written ? std::move(*written) : whole_node(1, {start, start}));
}

Rethrow Grammar::rethrow(Rethrow::Style style) {
  Rethrow out{.style = style};
  out.conditions.push_back(condition());
  const Scanner before = in_;
  in_.skip_spaces();
  if (!(in_.sees("cap") && is_digit(in_.peek(3)) && in_.eat("cap")) && !eat_keyword("cap")) {
    in_ = before;
    return out;
  }
  const Span word = in_.since(in_.place() - 3);
  in_.skip_spaces();
  std::optional<Node> cap = small_operand(true);
  if (!cap || sees_die(in_, scope_)) {
    fail(Code::syntax, word,
         {"Give a number, a name or a bracket after “cap”, as in 4d6ro1 cap 2 or 4d6ro1 cap (1d4)."});
  }
  out.cap = child(std::move(*cap));
  return out;
}

/// A condition that is left out has no target.
Condition Grammar::condition() {
  const std::uint32_t start = in_.place();
  if (!starts_condition(in_) && in_.peek() != '(' && !sees_variable(in_)) return {};
  Condition out{.relation = in_.eat_relation().value_or(Relation::equal)};
  in_.skip_spaces();
  const std::uint32_t target = in_.place();
  if (const std::optional<std::int64_t> number = in_.eat_whole()) {
    out.target = child(whole_node(*number, in_.since(target)));
  } else if (std::optional<Node> computed = in_.sees_number() ? std::nullopt : small_operand(true)) {
    out.target = child(std::move(*computed));
  } else {
    fail(Code::syntax, in_.since(start),
         {"A condition needs a whole number, a name or a bracket, as in ro<=2 or !>=9. To compare instead, put a space "
          "before the sign."});
  }
  return out;
}

void Grammar::failure(Node& term) {
  const std::uint32_t start = in_.place();
  in_.skip();
  Condition failing = condition();
  auto* count = term.as<Count>();
  if (count == nullptr) {
    fail(Code::syntax, in_.since(start), {"Failures are taken from a count. Put one first, as in 7d10>=6f1."});
  }
  count->failures.push_back(std::move(failing));
}

}  // namespace radice
