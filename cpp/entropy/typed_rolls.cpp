#include "entropy/typed_rolls.hpp"

#include <algorithm>
#include <array>

#include "core/budget.hpp"
#include "entropy/roll_layout.hpp"
#include "entropy/roll_scanner.hpp"

namespace radice {
namespace {

using Kind = RollToken::Kind;

/// Turns the faces of one die into indexes.
class Collector {
 public:
  explicit Collector(const Die& die)
      : die_(die),
        narrow_(die.is_narrow()),
        first_(narrow_ ? die.first.to_i64() : 0),
        span_(narrow_ ? (die.last() - die.first).to_u64() : 0),
        zero_is_ten_(die.is_plain(10)) {}

  [[nodiscard]] bool has(std::int64_t face) const {
    if (!narrow_) return die_.index_of(face).has_value();
    const auto offset = static_cast<std::uint64_t>(face - first_);
    return offset <= span_ && (die_.step == 1 || offset % die_.step == 0);
  }

  /// False if the die lacks the face.
  [[nodiscard]] bool add(std::int64_t face) {
    if (!narrow_) return add(BigInt(face));
    if (face == 0 && zero_is_ten_) face = 10;
    if (!has(face)) return false;
    if (indexes.narrow.size() == kMaxRolls) too_many(kMaxRolls);
    const auto offset = static_cast<std::uint32_t>(face - first_);
    indexes.narrow.push_back(die_.step == 1 ? offset : offset / die_.step);
    return true;
  }

  [[nodiscard]] bool add(const BigInt& face) {
    if (narrow_) return face.bits() <= 53 && add(face.to_i64());
    auto index = die_.index_of(face);
    if (!index) return false;
    if (indexes.wide.size() == kMaxWideFaces) too_many(kMaxWideFaces);
    indexes.wide.push_back(std::move(*index));
    return true;
  }

  /// Adds the leading faces that need no more than a subtraction, and gives their number.
  std::size_t add_plain(std::span<const std::int32_t> faces) {
    if (!narrow_ || die_.step != 1 || faces.size() > kMaxRolls) return 0;
    indexes.narrow.resize(faces.size());
    std::uint32_t* out = indexes.narrow.data();
    std::size_t count = 0;
    for (const std::int32_t face : faces) {
      const auto offset = static_cast<std::uint64_t>(face - first_);
      if (offset > span_) break;
      out[count++] = static_cast<std::uint32_t>(offset);
    }
    indexes.narrow.resize(count);
    return count;
  }

  /// "Roll 14", for the one to be added next.
  [[nodiscard]] std::string next_roll() const { return concat({"Roll ", grouped(indexes.size() + 1)}); }

  Indexes indexes;

 private:
  [[noreturn]] static void too_many(std::size_t limit) {
    fail(Code::limit, {"There are more than ", grouped(limit), " rolls. Give fewer at a time."});
  }

  const Die& die_;
  bool narrow_;
  std::int64_t first_;
  std::uint64_t span_;
  bool zero_is_ten_;
};

class TextReader {
 public:
  TextReader(std::u16string_view text, const Die& die, bool discreet)
      : scanner_(text, die.kind == Die::Kind::fate),
        die_(die),
        discreet_(discreet),
        faces_(die),
        is_d10_(die.is_plain(10)),
        is_d100_(die.is_plain(100)),
        digit_is_roll_(is_d10_ || (die.first.is_zero() && die.last() == 9) || die.kind == Die::Kind::fate),
        single_digits_(die.last() <= 9),
        longest_face_(die.last().bits() / 3 + 1) {}

  Rolls read() {
    RollLayout layout = read_layout(scanner_, die_, discreet_);
    for (RollToken token = scanner_.next(); token.kind != Kind::end; token = scanner_.next()) {
      line_ = token.line;
      starts_line_ = token.starts_line;
      if (!layout.numbered || !token.starts_line) take(token);
    }
    if (doubtful_ && ran_together_) splits_two_ways(*doubtful_);
    return {std::move(faces_.indexes), std::move(layout.notes)};
  }

 private:
  void take(const RollToken& token) {
    const Span span = token.span;
    switch (token.kind) {
      case Kind::digits:
        return take_digits(span);
      case Kind::decimal:
        return take_decimal(span);
      case Kind::pips:
        return take_face(scanner_.at(span.start) - u'⚀' + 1, span);
      case Kind::sign:
        return take_face(scanner_.at(span.start) == '+' ? 1 : -1, span);
      case Kind::word:
        return take_word(span);
      default:
        not_a_face(span);
    }
  }

  void take_face(std::int64_t face, Span span) {
    if (!faces_.add(face)) not_a_face(span);
  }

  void take_word(Span span) {
    const auto tosses = coin_tosses(scanner_.text(span));
    if (!tosses || !die_.is_plain(2)) not_a_face(span);
    for (const char toss : *tosses) take_face(toss == 'h' ? 1 : 2, span);
  }

  void take_decimal(Span span) {
    std::uint32_t place = span.end - 1;
    while (scanner_.at(place) == '0') --place;
    if (scanner_.at(place) != '.' || !take_as_one_face({span.start, place})) not_a_face(span);
  }

  void take_digits(Span span) {
    const std::uint32_t length = span.end - span.start;
    if (length == 1) return take_face(digit(span.start), span);
    if (is_d100_ && length == 2 && digit(span.start) == 0 && digit(span.start + 1) == 0) return take_face(100, span);
    for (std::uint32_t place = span.start; is_d10_ && place + 1 < span.end; ++place) {
      if (digit(place) != 1 || digit(place + 1) != 0) continue;
      if (length > 2) splits_two_ways(span);
      doubtful_ = doubtful_.value_or(span);
      return take_face(10, span);
    }
    if (!digit_is_roll_ && take_as_one_face(span)) {
      // Where 0 is a face, the zeros that pad this one could be rolls.
      if (!single_digits_ || !faces_.has(0)) return;
      if (length > 2) splits_two_ways(span);
      doubtful_ = doubtful_.value_or(span);
      return;
    }
    if (!digit_is_roll_ && !single_digits_) {
      if (has_two_splits(span)) splits_two_ways(span);
      not_a_face(span);
    }
    ran_together_ = true;
    for (std::uint32_t place = span.start; place < span.end; ++place) take_face(digit(place), {place, place + 1});
  }

  bool take_as_one_face(Span span) {
    while (span.end - span.start > 1 && digit(span.start) == 0) ++span.start;
    const std::uint32_t length = span.end - span.start;
    if (length > longest_face_) return false;
    if (length <= 18) return faces_.add(number(span));
    budget_.spend(200 + static_cast<double>(length) * length / 50);
    std::string digits;
    for (std::uint32_t place = span.start; place < span.end; ++place) digits += static_cast<char>(scanner_.at(place));
    return faces_.add(BigInt::from_decimal(digits));
  }

  /// Whether the first of these digits can be cut into faces in more than one way.
  [[nodiscard]] bool has_two_splits(Span span) const {
    constexpr std::uint32_t kEnough = 200;
    const std::uint32_t length = std::min(span.end - span.start, kEnough);
    std::array<int, kEnough + 1> ways{1};
    for (std::uint32_t end = 1; end <= length; ++end) {
      for (std::uint32_t size = 1; size <= std::min(end, 18U); ++size) {
        const Span part{span.start + end - size, span.start + end};
        const bool padded = size > 2 && digit(part.start) == 0;
        if (!padded && faces_.has(number(part))) ways[end] = std::min(2, ways[end] + ways[end - size]);
      }
    }
    return ways[length] > 1 || (length == kEnough && ways[length - 1] > 1);
  }

  [[nodiscard]] int digit(std::uint32_t place) const { return scanner_.at(place) - '0'; }

  [[nodiscard]] std::int64_t number(Span span) const {
    std::int64_t value = 0;
    for (std::uint32_t place = span.start; place < span.end; ++place) value = value * 10 + digit(place);
    return value;
  }

  [[noreturn]] void not_a_face(Span span) const {
    const std::u16string_view typed = scanner_.text(span);
    const bool plain = typed.size() <= 20 && is_digit(scanner_.at(span.start));
    const std::string place = concat({faces_.next_roll(), line_ > 1 ? concat({", on line ", line_, ","}) : ""});
    const bool could_number_row = starts_line_ && line_ > 2 && is_digit(scanner_.at(span.start));
    if (discreet_) fail(Code::invalid, span, {place, " is not a face: ", die_.shows(), "."});
    if (typed.front() == 0 || typed.front() == 0xFFFD) {
      fail(Code::invalid, span, {place, " is not readable text. Save the file as UTF-8 or UTF-16."});
    }
    fail(Code::invalid, span,
         {place, " is ", plain ? to_utf8(typed) : quoted(typed), ", but ", die_.shows(), ".",
          is_digit(scanner_.at(span.start)) ? "" : " Remove it, or put # before it to skip the rest of the line.",
          could_number_row ? " If a column numbers the rows, mend its count or remove it." : ""});
  }

  [[noreturn]] void splits_two_ways(Span span) const {
    fail(Code::ambiguous, span,
         {discreet_ ? "The digits" : quoted(scanner_.text(span)), " at character ", grouped(span.start + 1),
          " can be read in more than one way. Put a space between all the rolls",
          is_d10_ ? ", or write ten as 0." : "."});
  }

  RollScanner scanner_;
  const Die& die_;
  bool discreet_;
  Collector faces_;
  bool is_d10_;
  bool is_d100_;
  bool digit_is_roll_;
  bool single_digits_;
  std::size_t longest_face_;
  Budget budget_{Budget::kSecond, "These rolls have too many digits. Give fewer at a time."};
  std::uint32_t line_ = 1;
  bool starts_line_ = false;
  /// Two digits taken as one face, which is safe only if no other digits run together.
  std::optional<Span> doubtful_;
  bool ran_together_ = false;
};

template <class Face>
Rolls check_faces(std::span<const Face> faces, const Die& die, bool discreet) {
  Collector collector(die);
  if constexpr (std::integral<Face>) faces = faces.subspan(collector.add_plain(faces));
  for (const Face& face : faces) {
    using Wider = std::conditional_t<std::integral<Face>, std::int64_t, const BigInt&>;
    if (collector.add(static_cast<Wider>(face))) continue;
    fail(Code::invalid, {collector.next_roll(), discreet ? " is not a face: " : concat({" is ", brief(face), ", but "}),
                         die.shows(), "."});
  }
  return {std::move(collector.indexes), {}};
}

}  // namespace

Rolls read_rolls(std::u16string_view text, const Die& die, bool discreet) {
  return TextReader(text, die, discreet).read();
}

Rolls read_faces(std::span<const std::int32_t> faces, const Die& die, bool discreet) {
  return check_faces(faces, die, discreet);
}

Rolls read_faces(std::span<const BigInt> faces, const Die& die, bool discreet) {
  return check_faces(faces, die, discreet);
}

}  // namespace radice
