#include "notation/cursor.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace radice {
namespace {

char16_t fold_sign(char16_t typed) {
  const char16_t unit = fold(typed);
  if (unit == u'×' || unit == u'✕' || unit == u'∗' || unit == u'⋅') return '*';
  if (unit == u'÷' || unit == u'∕') return '/';
  if (unit == u'≧' || unit == u'⩾') return u'≥';
  if (unit == u'≦' || unit == u'⩽') return u'≤';
  // Names ignore case in Latin-1, Greek and Cyrillic too.
  const bool capital =
      (unit >= 0xC0 && unit <= 0xDE) || (unit >= 0x391 && unit <= 0x3A9) || (unit >= 0x410 && unit <= 0x42F);
  return capital ? static_cast<char16_t>(unit + 0x20) : unit;
}

/// Modifiers run together into one long word, which must not be read to its end for each of them.
constexpr std::uint32_t kLongestWord = 100;

bool in_word(char16_t unit) { return is_letter(unit) || is_digit(unit) || unit == '_'; }

}  // namespace

Cursor::Cursor(std::u16string_view text) : end(static_cast<std::uint32_t>(text.size())), text_(text), folded_(text) {
  for (char16_t& unit : folded_) unit = fold_sign(unit);
}

bool Cursor::sees(std::string_view ascii) const {
  for (std::uint32_t i = 0; i < ascii.size(); ++i) {
    if (peek(i) != static_cast<char16_t>(ascii[i])) return false;
  }
  return true;
}

bool Cursor::eat(std::string_view ascii) {
  const bool found = sees(ascii);
  if (found) place += static_cast<std::uint32_t>(ascii.size());
  return found;
}

bool Cursor::eat_word(std::string_view ascii) { return word().size() == ascii.size() && eat(ascii); }

std::optional<Relation> Cursor::eat_relation() {
  using enum Relation;
  if (sees("=>") || sees("=<")) {
    fail(Code::syntax, {place, place + 2}, {"Write this comparison as ", peek(1) == '>' ? ">=." : "<=."});
  }
  if (const char16_t sign = peek(); sign == u'≥' || sign == u'≤' || sign == u'≠') {
    ++place;
    if (sign == u'≠') return unequal;
    return sign == u'≥' ? at_least : at_most;
  }
  static constexpr std::array<std::pair<std::string_view, Relation>, 7> kSigns{
      {{"<=", at_most}, {">=", at_least}, {"<>", unequal}, {"==", equal}, {"=", equal}, {"<", less}, {">", greater}}};
  for (const auto& [sign, relation] : kSigns) {
    if (eat(sign)) return relation;
  }
  return std::nullopt;
}

Node Cursor::eat_number() {
  const std::uint32_t start = place;
  std::string whole;
  std::string decimals;
  for (; is_digit(peek()); ++place) whole += static_cast<char>(peek());
  if (peek() == '.' && is_digit(peek(1))) {
    for (++place; is_digit(peek()); ++place) decimals += static_cast<char>(peek());
  }
  whole.erase(0, whole.find_first_not_of('0'));
  decimals.erase(decimals.find_last_not_of('0') + 1);
  Node node{.span = since(start)};
  if (whole.size() + decimals.size() > 100) Fraction::too_large(node.span);
  node.number = Fraction::of(BigInt::from_decimal(whole + decimals), power(10, decimals.size()), node.span);
  node.spelling = concat({whole.empty() ? "0" : whole, decimals.empty() ? "" : ".", decimals});
  return node;
}

std::optional<std::int64_t> Cursor::eat_whole() {
  const bool negative = peek() == '-';
  const bool has_sign = negative || peek() == '+';
  if (!is_digit(peek(has_sign ? 1 : 0))) return std::nullopt;
  if (has_sign) ++place;
  const Node node = eat_number();
  if (!node.number.is_whole())
    fail(Code::invalid, node.span, {"A face is a whole number. Replace ", node.spelling, " with one."});
  return negative ? -node.number.numerator : node.number.numerator;
}

void Cursor::skip_spaces() {
  for (place = past_spaces(place); peek() == '#'; place = past_spaces(place)) {
    const std::uint32_t start = ++place;
    while (!at_end() && peek() != '\n') ++place;
    if (start > commented_to_) add_comment(since(start));
    commented_to_ = std::max(commented_to_, place);
  }
}

std::uint32_t Cursor::past_spaces(std::uint32_t where) const {
  while (is_space(at(where))) ++where;
  return where;
}

std::u16string_view Cursor::word() const {
  if (!is_letter(peek())) return {};
  std::uint32_t length = 1;
  while (length < kLongestWord && in_word(peek(length))) ++length;
  return std::u16string_view(folded_).substr(place, length);
}

Span Cursor::token() const {
  if (at_end()) return {end, end};
  std::uint32_t length = 1;
  while (length < kLongestWord && in_word(peek()) && in_word(peek(length))) ++length;
  if (peek(length) >= 0xDC00 && peek(length) <= 0xDFFF) ++length;
  return {place, place + length};
}

std::string Cursor::brief(Span span) const { return span.end - span.start > 40 ? "…" : one_line(typed(span)); }

void Cursor::add_comment(Span span) {
  const std::string words = one_line(typed(span));
  if (!words.empty()) comments_ += concat({comments_.empty() ? "" : " ", words});
}

std::string Cursor::take_comments() { return std::exchange(comments_, {}); }

bool is_one_of(std::u16string_view word, std::string_view words) {
  for (std::size_t start = 0; start < words.size();) {
    const std::size_t stop = std::min(words.find(' ', start), words.size());
    std::string_view one = words.substr(start, stop - start);
    const bool stem = one.ends_with('*');
    if (stem) one.remove_suffix(1);
    if (std::ranges::equal(stem ? word.substr(0, one.size()) : word, one)) return true;
    start = stop + 1;
  }
  return false;
}

}  // namespace radice
