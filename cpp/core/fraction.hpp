#pragma once

#include <compare>
#include <cstdint>
#include <string>

#include "core/big_int.hpp"
#include "core/text.hpp"

namespace radice {

/// The largest whole number that JavaScript holds exactly.
inline constexpr std::int64_t kMaxWhole = (std::int64_t{1} << 53) - 1;

/// A value in a formula. Invariant: lowest terms, 0 < denominator, and both parts within ±kMaxWhole.
struct Fraction {
  std::int64_t numerator = 0;
  std::int64_t denominator = 1;

  /// Both fail with `limit`, pointing at `place`, rather than round. Needs a denominator other than 0.
  [[nodiscard]] static Fraction of(BigInt numerator, BigInt denominator, Span place);
  [[nodiscard]] static Fraction whole(std::int64_t number, Span place) {
    if (number > kMaxWhole || number < -kMaxWhole) too_large(place);
    return {number};
  }
  [[noreturn]] static void too_large(Span place);

  [[nodiscard]] bool is_whole() const { return denominator == 1; }
  [[nodiscard]] double to_double() const { return static_cast<double>(numerator) / static_cast<double>(denominator); }
  /// "7", "3.5", or "1/3" where no short decimal is exact.
  [[nodiscard]] std::string text() const;

  Fraction operator-() const { return {-numerator, denominator}; }
  friend bool operator==(const Fraction&, const Fraction&) = default;
  friend std::strong_ordering operator<=>(const Fraction& a, const Fraction& b) {
    return a.denominator == b.denominator ? a.numerator <=> b.numerator : compare_unlike(a, b);
  }

 private:
  static std::strong_ordering compare_unlike(const Fraction& a, const Fraction& b);
};

[[nodiscard]] Fraction add(Fraction a, Fraction b, Span place);
[[nodiscard]] Fraction multiply(Fraction a, Fraction b, Span place);

/// a/b rounded down. Needs b > 0.
[[nodiscard]] constexpr std::int64_t floor_divide(std::int64_t a, std::int64_t b) {
  return a / b - (a % b < 0 ? 1 : 0);
}

}  // namespace radice
