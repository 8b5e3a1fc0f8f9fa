// Compiled for top speed, as every roll that is read passes through it.
#include "entropy/reader/roll_scanner.hpp"

#include <algorithm>

namespace radice::reader {
namespace {

constexpr std::int32_t kRanks = 13;

bool is_high_surrogate(char16_t unit) { return unit >= 0xD800 && unit <= 0xDBFF; }

/// The card that one of Unicode's playing cards shows, from the second half of its surrogate pair. They come in rows of
/// 16, from spades to clubs, and each row has a knight between the jack and the queen.
std::optional<std::int32_t> pictured_card(char16_t low) {
  constexpr std::int32_t kKnight = 12;
  const std::int32_t row = (low - 0xDCA0) / 16;
  const std::int32_t rank = (low - 0xDCA0) % 16;
  if (row > 3 || rank < 1 || rank == kKnight || rank > 14) return std::nullopt;
  return (3 - row) * kRanks + (rank > kKnight ? rank - 1 : rank);
}

}  // namespace

RollText::RollText(std::u16string_view text, const RollSource& source)
    : text_(text),
      signs_(std::ranges::any_of(source.dice(), [](const Die& die) { return die.kind == Die::Kind::fate; })),
      cards_(source.kind() == RollSource::Kind::cards) {}

std::uint32_t RollText::line_of(std::uint32_t place) const {
  std::uint32_t line = 1;
  for (std::uint32_t i = 0; i < place; ++i) line += at(i) == '\n' && !text_.substr(i).starts_with(u"\r\n") ? 1U : 0U;
  return line;
}

std::uint32_t RollText::broken_cell_at(std::uint32_t place) const {
  if (at(place) != '#') return 0;
  for (const std::u16string_view name : {u"#N/A", u"#DIV/0!", u"#VALUE!", u"#REF!", u"#NUM!", u"#NAME?", u"#NULL!"}) {
    if (text_.substr(place).starts_with(name)) return static_cast<std::uint32_t>(name.size());
  }
  return 0;
}

std::optional<std::uint32_t> RollText::decimal_comma_in(Span cell) const {
  std::uint32_t comma = cell.start;
  while (comma < cell.end && is_digit(at(comma))) ++comma;
  if (comma == cell.start || comma + 1 >= cell.end || at(comma) != ',') return std::nullopt;
  return slice({comma + 1, cell.end}).find_first_not_of(u'0') == std::u16string_view::npos ? std::optional(comma)
                                                                                           : std::nullopt;
}

/// The length of the separator at a place, or 0 if there is none.
std::uint32_t RollText::separator_at(std::uint32_t place) const {
  constexpr std::u16string_view kSeparators = u" \n,;|/\"()[]{}•◦▪‣·・。\u20E3";
  const char16_t unit = at(place);
  if (is_digit(unit)) return 0;
  if (kSeparators.find(unit) != std::u16string_view::npos || (unit == '-' && !signs_)) return 1;
  const char16_t before = place == 0 ? u'\n' : at(place - 1);
  const char16_t after = at(place + 1);
  // A full stop ends a list, but ".5" and "..." are not rolls. A star is a bullet only where it stands alone.
  if (unit == '.') return !is_space(before) && before != '.' && !is_digit(after) && after != '.' ? 1 : 0;
  if (unit == '*') return before == '\n' && after == ' ' ? 1 : 0;
  return text_.substr(place).starts_with(u"🎲") ? 2 : 0;
}

std::optional<RollToken> RollText::card_at(std::uint32_t place) const {
  const bool ten = at(place) == '1' && at(place + 1) == '0';
  const std::size_t rank = std::u16string_view(u"a23456789tjqk").find(ten ? u't' : at(place));
  if (rank == std::u16string_view::npos) return std::nullopt;
  std::uint32_t end = place + (ten ? 2 : 1);
  const bool spaced = text_.substr(end).starts_with(' ');
  if (spaced) ++end;
  const std::size_t suit = std::u16string_view(u"cdhs♣♦♥♠♧♢♡♤").find(at(end++));
  if (suit == std::u16string_view::npos || (spaced && is_letter(at(end)))) return std::nullopt;
  return RollToken{RollToken::Kind::symbol, {place, end}, static_cast<std::int32_t>(suit % 4 * kRanks + rank + 1)};
}

std::optional<RollToken> RollText::symbol_at(std::uint32_t place) const {
  const auto symbol = [&](std::uint32_t end, std::int32_t face) {
    return RollToken{RollToken::Kind::symbol, {place, end}, face};
  };
  const char16_t first = at(place);
  if (cards_) {
    if (const auto face = first == 0xD83C ? pictured_card(at(place + 1)) : std::nullopt)
      return symbol(place + 2, *face);
    const auto card = card_at(place);
    // "Adam" starts with the ace of diamonds, but is a word, as no card follows.
    const bool word = card && is_letter(first) && is_letter(at(card->span.end)) && !card_at(card->span.end);
    return word ? std::nullopt : card;
  }
  if (first >= u'⚀' && first <= u'⚅') return symbol(place + 1, first - u'⚀' + 1);
  if (text_.substr(place).starts_with(u"🔟")) return symbol(place + 2, 10);
  if (!signs_ || (first != '+' && first != '-')) return std::nullopt;
  // A Fate die's face may be written as +, +1 or +1.0.
  std::uint32_t end = place + 1;
  if (at(end) == '1') ++end;
  if (at(end - 1) == '1' && at(end) == '.' && at(end + 1) == '0') {
    for (++end; at(end) == '0';) ++end;
  }
  return symbol(end, first == '+' ? 1 : -1);
}

RollToken RollText::next(Span& rest) const {
  std::uint32_t place = rest.start;
  for (std::uint32_t length = 0; place < rest.end && (length = separator_at(place)) > 0;) place += length;
  if (place >= rest.end) return {.span = {rest.end, rest.end}};
  const auto pass = [&](auto wanted) {
    while (place < rest.end && wanted(at(place))) ++place;
  };
  const char16_t first = at(place);
  RollToken token{.kind = RollToken::Kind::other, .span = {place, place}};
  if (const auto symbol = cards_ || !is_digit(first) ? symbol_at(place) : std::nullopt;
      symbol && symbol->span.end <= rest.end) {
    token = *symbol;
    place = token.span.end;
  } else if (is_digit(first)) {
    token.kind = RollToken::Kind::digits;
    pass(is_digit);
    if (place + 1 < rest.end && at(place) == '.' && is_digit(at(place + 1))) {
      token.kind = RollToken::Kind::decimal;
      ++place;
      pass(is_digit);
    }
  } else if (is_letter(first)) {
    token.kind = RollToken::Kind::word;
    pass(is_letter);
  } else {
    place += std::max(broken_cell_at(place), is_high_surrogate(first) ? 2U : 1U);
  }
  rest.start = token.span.end = std::min(place, rest.end);
  return token;
}

std::optional<std::int64_t> RollText::number_in(const RollToken& token) const {
  const bool numeric = token.kind == RollToken::Kind::digits || token.kind == RollToken::Kind::decimal;
  if (!numeric || token.span.end - token.span.start > 18) return std::nullopt;
  std::int64_t number = 0;
  std::uint32_t place = token.span.start;
  for (; place < token.span.end && is_digit(at(place)); ++place) number = number * 10 + (at(place) - '0');
  while (++place < token.span.end) {
    if (at(place) != '0') return std::nullopt;
  }
  return number;
}

}  // namespace radice::reader
