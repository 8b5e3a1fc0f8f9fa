#include "entropy/roll_scanner.hpp"

namespace radice {
namespace {

using Kind = RollToken::Kind;

bool is_separator(char16_t unit) {
  switch (unit) {
    case ' ':
    case ',':
    case ';':
    case '"':
    case '(':
    case ')':
    case '[':
    case ']':
    case '{':
    case '}':
      return true;
    default:
      return false;
  }
}

}  // namespace

std::uint32_t RollScanner::skip_line() {
  while (place_ < text_.size() && at(place_) != '\n') ++place_;
  return place_;
}

std::uint32_t RollScanner::broken_cell() const {
  for (const std::u16string_view name : {u"#N/A", u"#DIV/0!", u"#VALUE!", u"#REF!", u"#NUM!", u"#NAME?", u"#NULL!"}) {
    if (text_.substr(place_).starts_with(name)) return static_cast<std::uint32_t>(name.size());
  }
  return 0;
}

void RollScanner::skip_separators() {
  while (place_ < text_.size()) {
    const char16_t unit = at(place_);
    if (unit == '#' && broken_cell() == 0) {
      const char16_t after = at(place_ + 1);
      saw_heading_ |= after == ',' || after == ';' || after == '"' || text_.substr(place_ + 1).starts_with('\t');
      skip_line();
      continue;
    }
    if (unit == '\n') {
      if (!text_.substr(place_).starts_with(u"\r\n")) ++line_;
      fresh_line_ = true;
    } else if (!is_separator(unit) && (unit != '-' || signs_)) {
      return;
    }
    ++place_;
  }
}

RollToken::Kind RollScanner::scan_number() {
  while (is_digit(at(place_))) ++place_;
  if (at(place_) != '.' || !is_digit(at(place_ + 1))) return RollToken::Kind::digits;
  for (++place_; is_digit(at(place_));) ++place_;
  return RollToken::Kind::decimal;
}

RollToken RollScanner::next() {
  skip_separators();
  RollToken token{.span = {place_, place_}, .line = line_, .starts_line = std::exchange(fresh_line_, false)};
  if (place_ >= text_.size()) return token;
  const char16_t first = at(place_);
  place_ += first == '#' ? broken_cell() : 1;
  if (is_digit(first)) {
    token.kind = scan_number();
  } else if (is_letter(first)) {
    token.kind = Kind::word;
    while (is_letter(at(place_))) ++place_;
  } else if (first >= u'⚀' && first <= u'⚅') {
    token.kind = Kind::pips;
  } else if (signs_ && (first == '+' || first == '-')) {
    token.kind = Kind::sign;
    if (at(place_) == '1') ++place_;
    if (at(place_ - 1) == '1' && at(place_) == '.' && at(place_ + 1) == '0') {
      for (++place_; at(place_) == '0';) ++place_;
    }
  } else {
    token.kind = Kind::other;
    if (first >= 0xD800 && first <= 0xDBFF && place_ < text_.size()) ++place_;
  }
  token.span.end = place_;
  return token;
}

std::optional<std::string> coin_tosses(std::u16string_view word) {
  std::string letters;
  for (const char16_t typed : word) letters += fold(typed) < 0x80 ? static_cast<char>(fold(typed)) : '?';
  if (letters == "heads" || letters == "head") return "h";
  if (letters == "tails" || letters == "tail") return "t";
  if (letters.find_first_not_of("ht") == std::string::npos) return letters;
  return std::nullopt;
}

}  // namespace radice
