#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "notation/tree.hpp"

namespace radice {

/// A place in a formula's text, which it reads folded (see `fold`). Comments count as spaces, and are collected.
class Cursor {
 public:
  explicit Cursor(std::u16string_view text);

  /// The folded unit `ahead` of here, or 0 past the end.
  [[nodiscard]] char16_t peek(std::uint32_t ahead = 0) const { return at(place + ahead); }
  [[nodiscard]] char16_t at(std::uint32_t where) const { return where < end ? folded_[where] : u'\0'; }
  [[nodiscard]] bool at_end() const { return place >= end; }
  [[nodiscard]] bool sees(std::string_view ascii) const;
  /// Each moves past what it finds. `eat_word` takes only a whole word.
  bool eat(std::string_view ascii);
  bool eat_word(std::string_view ascii);
  [[nodiscard]] std::optional<Relation> eat_relation();
  /// Digits, with or without a decimal point. Needs `sees_number()`.
  [[nodiscard]] Node eat_number();
  /// A whole number, which may have a sign.
  [[nodiscard]] std::optional<std::int64_t> eat_whole();
  void skip_spaces();

  [[nodiscard]] bool sees_number() const { return is_digit(peek()) || (peek() == '.' && is_digit(peek(1))); }
  [[nodiscard]] bool after_space() const { return place > 0 && is_space(at(place - 1)); }
  /// The first place from `where` that is not a space.
  [[nodiscard]] std::uint32_t past_spaces(std::uint32_t where) const;
  /// The word that starts here (a letter, then letters, digits or _), folded. Empty if there is none.
  [[nodiscard]] std::u16string_view word() const;
  [[nodiscard]] Span since(std::uint32_t start) const { return {start, place}; }
  /// The word, number or sign here; empty at the end.
  [[nodiscard]] Span token() const;
  [[nodiscard]] std::u16string_view typed(Span span) const { return text_.substr(span.start, span.end - span.start); }
  [[nodiscard]] std::string quote(Span span) const { return quoted(typed(span)); }
  /// For a suggested spelling: the text, or "…" if it is long.
  [[nodiscard]] std::string brief(Span span) const;

  void add_comment(Span span);
  /// The comments passed since the last call.
  [[nodiscard]] std::string take_comments();

  std::uint32_t place = 0;
  std::uint32_t end;

 private:
  std::u16string_view text_;
  std::u16string folded_;
  std::string comments_;
  std::uint32_t commented_to_ = 0;
};

/// Whether a folded word is one of these, which are separated by spaces. One that ends in * stands for any ending.
[[nodiscard]] bool is_one_of(std::u16string_view word, std::string_view words);

}  // namespace radice
