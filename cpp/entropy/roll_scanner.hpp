#pragma once

#include <optional>
#include <string_view>

#include "core/text.hpp"

namespace radice {

struct RollToken {
  enum class Kind : std::uint8_t {
    end,
    digits,   ///< 7, 07, 2156
    decimal,  ///< 7.0, but also 2.5
    word,
    pips,  ///< ⚀ to ⚅
    sign,  ///< + or -, on a Fate die
    other
  };

  Kind kind = Kind::end;
  Span span;
  std::uint32_t line = 1;
  bool starts_line = false;
};

/// Cuts typed rolls into tokens, passing over separators and comments. A copy keeps its own place.
class RollScanner {
 public:
  /// With `signs`, a dash is a minus sign and not a separator.
  RollScanner(std::u16string_view text, bool signs) : text_(text), signs_(signs) {}

  [[nodiscard]] RollToken next();
  /// Moves to the end of the current line, and gives that place.
  std::uint32_t skip_line();
  /// The folded unit at a place, or 0 past the end.
  [[nodiscard]] char16_t at(std::size_t place) const {
    if (place >= text_.size()) return 0;
    const char16_t typed = text_[place];
    return typed >= ' ' && typed <= '9' && typed != '\'' ? typed : fold(typed);
  }
  [[nodiscard]] std::u16string_view text(Span span) const { return text_.substr(span.start, span.end - span.start); }
  /// Whether a comment so far looked like a table's heading, such as "#,face".
  [[nodiscard]] bool saw_heading() const { return saw_heading_; }

 private:
  /// The length of a spreadsheet's error here, such as #N/A, or 0. It stands where a roll should, and is no comment.
  [[nodiscard]] std::uint32_t broken_cell() const;
  void skip_separators();
  RollToken::Kind scan_number();

  std::u16string_view text_;
  bool signs_;
  std::uint32_t place_ = 0;
  std::uint32_t line_ = 1;
  bool fresh_line_ = true;
  bool saw_heading_ = false;
};

/// The tosses that a word spells, as 'h' and 't': "heads", "T", "HTTH". Nothing for any other word.
[[nodiscard]] std::optional<std::string> coin_tosses(std::u16string_view word);

}  // namespace radice
