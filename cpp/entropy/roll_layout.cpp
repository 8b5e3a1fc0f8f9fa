#include "entropy/roll_layout.hpp"

namespace radice {
namespace {

using Kind = RollToken::Kind;

/// The whole number that a short token spells.
std::optional<std::uint64_t> number_in(const RollScanner& scanner, const RollToken& token) {
  if ((token.kind != Kind::digits && token.kind != Kind::decimal) || token.span.end - token.span.start > 18) return {};
  std::uint64_t number = 0;
  std::uint32_t place = token.span.start;
  for (; is_digit(scanner.at(place)); ++place) number = number * 10 + (scanner.at(place) - '0');
  while (++place < token.span.end) {
    if (scanner.at(place) != '0') return {};
  }
  return number;
}

/// How many faces a token could be, at a glance; 0 if it is none.
std::size_t faces_in(const RollScanner& scanner, const RollToken& token, const Die& die) {
  if (token.kind == Kind::pips || token.kind == Kind::sign) return 1;
  if (token.kind == Kind::word) return die.is_plain(2) ? coin_tosses(scanner.text(token.span)).value_or("").size() : 0;
  if (const auto number = number_in(scanner, token); number && die.index_of(*number)) return 1;
  if (token.kind != Kind::digits || die.last() > 10) return 0;
  std::uint32_t seen = 0;
  for (const char16_t digit : scanner.text(token.span)) seen |= 1U << static_cast<unsigned>(fold(digit) - '0');
  for (unsigned digit = 0; digit <= 9; ++digit) {
    if (((seen >> digit) & 1U) != 0 && !die.index_of(digit)) return 0;
  }
  return token.span.end - token.span.start;
}

/// Whether the rest of the line ends with a colon and several faces, as in "Rolls: 2 1 5 6".
bool ends_in_rolls(RollScanner scanner, const Die& die) {
  constexpr int kTokensToLookAt = 1000;
  std::optional<std::size_t> after_colon;
  for (int i = 0; i < kTokensToLookAt; ++i) {
    const RollToken token = scanner.next();
    if (token.kind == Kind::end || token.starts_line) break;
    const char16_t first = scanner.at(token.span.start);
    if (first == ':' || first == '=') {
      // A colon between digits belongs to a time of day.
      const bool time = is_digit(scanner.at(token.span.start - 1)) && is_digit(scanner.at(token.span.end)) && i > 1;
      after_colon = time ? std::nullopt : std::optional<std::size_t>(0);
    } else if (after_colon) {
      const std::size_t faces = faces_in(scanner, token, die);
      after_colon = faces == 0 ? std::nullopt : std::optional(*after_colon + faces);
    }
  }
  return after_colon.value_or(0) >= 4;
}

/// Skips title lines, and tells whether there were any.
bool skip_titles(RollScanner& scanner, const Die& die, bool discreet, std::vector<Note>& notes) {
  constexpr std::size_t kMostTitles = 100;
  for (std::size_t titles = 0;; ++titles) {
    RollScanner ahead = scanner;
    const RollToken token = ahead.next();
    if (token.kind != Kind::word || coin_tosses(ahead.text(token.span))) return titles > 0 || ahead.saw_heading();
    const bool holds_rolls = ends_in_rolls(ahead, die);
    const Span line{token.span.start, ahead.skip_line()};
    if (holds_rolls) {
      fail(Code::ambiguous, line,
           {"Line ", token.line, " starts like a title but ends like rolls. Put the rolls on a line of their own, ",
            "or start the line with # to skip it."});
    }
    if (titles == kMostTitles) {
      fail(Code::invalid, line, {"The first ", kMostTitles, " lines all start with words. Give the rolls alone."});
    }
    notes.push_back({"title-skipped", concat({"Line ", token.line, " was skipped as a title",
                                              discreet ? "." : concat({": ", quoted(ahead.text(line)), "."})})});
    scanner = ahead;
  }
}

/// A first column that counts up from 1, or from 0 as data tools write it.
struct Counting {
  std::uint64_t rows = 0;
  std::uint64_t highest = 0;
  bool beside_others = false;
  Span first;
  /// The first row that doesn't go on counting; `end` if all do.
  RollToken breaker;
};

Counting find_counting(RollScanner scanner) {
  Counting out;
  for (out.breaker = scanner.next(); out.breaker.kind != Kind::end; out.breaker = scanner.next()) {
    if (!out.breaker.starts_line) {
      out.beside_others = true;
      continue;
    }
    const auto number = number_in(scanner, out.breaker);
    if (!number || (out.rows == 0 ? *number > 1 : *number != out.highest + 1)) break;
    if (out.rows++ == 0) out.first = out.breaker.span;
    out.highest = *number;
  }
  return out;
}

/// Whether four or more rows each end with their own number, after something else.
bool last_column_counts(RollScanner scanner) {
  std::uint64_t rows = 0;
  for (RollToken last = scanner.next(); last.kind != Kind::end;) {
    const RollToken next = scanner.next();
    const bool ends_row = next.starts_line || next.kind == Kind::end;
    if (ends_row && (last.starts_line || number_in(scanner, last) != ++rows)) return false;
    last = next;
  }
  return rows >= 4;
}

}  // namespace

RollLayout read_layout(RollScanner& scanner, const Die& die, bool discreet) {
  RollLayout layout;
  const bool titled = skip_titles(scanner, die, discreet, layout.notes);
  const Counting column = find_counting(scanner);
  if (titled && column.rows < 3 && last_column_counts(scanner)) {
    fail(Code::ambiguous, scanner.next().span,
         {"The last column counts up, so it may hold row numbers or rolls. ",
          "If they are row numbers, remove the column; if they are rolls, remove the title."});
  }
  if (!column.beside_others) return layout;
  const bool whole = column.breaker.kind == Kind::end;
  if (die.last() < column.highest) {
    if (!whole) {
      fail(Code::invalid, column.breaker.span,
           {"The first column numbers the rows, but line ", column.breaker.line,
            " breaks the count. Mend that line, or remove the column."});
    }
    layout.numbered = true;
    layout.notes.push_back({"column-skipped", "The first column was skipped, as it only numbers the rows."});
  } else if (titled && whole && column.rows >= 3) {
    fail(Code::ambiguous, column.first,
         {"The first column counts up, so it may hold row numbers or rolls. ",
          "If they are row numbers, remove the column; if they are rolls, remove the title."});
  }
  return layout;
}

}  // namespace radice
