#include "entropy/die.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace radice {
namespace {

[[noreturn]] void too_large(std::string_view role) {
  fail(Code::limit, {"A die can have at most ", grouped(kMaxPoolBits), " bits", role, ". Use a smaller one."});
}

std::optional<BigInt> whole_number(std::string_view digits) {
  if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) return std::nullopt;
  return BigInt::from_decimal(digits);
}

/// The text in ASCII, without the spaces that don't part two digits.
std::string simplified(std::u16string_view text) {
  std::string out;
  bool gap = false;
  for (const char16_t typed : text) {
    const char16_t unit = fold(typed);
    if (!is_space(unit)) {
      if (gap && is_digit(unit) && !out.empty() && is_digit(static_cast<char16_t>(out.back()))) out += ' ';
      out += unit < 0x80 ? static_cast<char>(unit) : '?';
    }
    gap = is_space(unit);
  }
  return out;
}

std::optional<Die> read(std::string_view text) {
  if (text == "coin") return Die{.sides = 2, .kind = Die::Kind::coin};
  if (text == "00-90") return Die{.sides = 10, .first = 0, .step = 10};
  if (text.starts_with("1d")) text.remove_prefix(1);
  if (text == "df") return Die{.sides = 3, .first = -1, .kind = Die::Kind::fate};
  if (text == "d%") return Die{.sides = 100};
  if (const std::size_t dash = text.find('-'); dash != std::string_view::npos) {
    const auto first = whole_number(text.substr(0, dash));
    const auto last = whole_number(text.substr(dash + 1));
    if (!first || !last || *last < *first) return std::nullopt;
    return Die{.sides = *last - *first + 1, .first = *first};
  }
  if (text.starts_with('d') || text.starts_with('w')) text.remove_prefix(1);
  const auto sides = whole_number(text);
  return sides ? std::optional(Die{.sides = *sides}) : std::nullopt;
}

}  // namespace

Die Die::parse(std::u16string_view text, std::string_view role, int fewest) {
  if (text.size() > kMaxPoolBits) too_large(role);
  const auto die = read(simplified(text));
  if (!die) {
    fail(Code::invalid, {quoted(text), " is not a die", role,
                         ". Give its sides (6 or d6), a span from low to high (0-9), 00-90, coin or dF."});
  }
  if (die->sides < fewest) {
    fail(Code::invalid, {"A die needs ", counted(static_cast<std::uint64_t>(fewest), "side", "sides"), " or more", role,
                         ". Use a larger one."});
  }
  if (die->last().bits() > kMaxPoolBits) too_large(role);
  return *die;
}

std::optional<BigInt> Die::index_of(const BigInt& face) const {
  if (face.is_zero() && is_plain(10)) return 9;
  const BigInt offset = face - first;
  if (offset.is_negative() || !(offset % step).is_zero() || offset / step >= sides) return std::nullopt;
  return offset / step;
}

std::string Die::name() const {
  if (kind == Kind::coin) return "coin";
  if (kind == Kind::fate) return "dF";
  if (step == 10) return "00-90";
  return first == 1 ? concat({"d", sides.decimal()}) : concat({first.decimal(), "-", last().decimal()});
}

std::string Die::shows() const {
  if (kind == Kind::coin) return "a coin shows H or T (1 or 2)";
  if (kind == Kind::fate) return "a Fate die shows -, 0 or +";
  if (step == 10) return "a tens die shows 00, 10, 20 and so on to 90";
  const bool named = first == 1 && sides.bits() <= 64;
  return concat({named ? concat({"a ", name()}) : "this die", " shows ", brief(first), " to ", brief(last())});
}

std::string brief(const BigInt& number) {
  return number.bits() <= 160 ? number.decimal() : concat({"a number of ", grouped(number.bits()), " bits"});
}

}  // namespace radice
