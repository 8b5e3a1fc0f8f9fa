#include "core/fraction.hpp"

#include <cstdlib>
#include <numeric>

#include "core/error.hpp"

namespace radice {
namespace {

/// Whether cross products of the two, and their sums, fit in 64 bits.
bool small(Fraction a, Fraction b) {
  const auto size = [](Fraction value) { return static_cast<double>(std::abs(value.numerator) + value.denominator); };
  return size(a) * size(b) < 0x1p62;
}

Fraction reduced(std::int64_t numerator, std::int64_t denominator, Span place) {
  if (denominator == 1) return Fraction::whole(numerator, place);
  const std::int64_t common = std::gcd(numerator, denominator);
  if (denominator / common > kMaxWhole) Fraction::too_large(place);
  return {Fraction::whole(numerator / common, place).numerator, denominator / common};
}

}  // namespace

void Fraction::too_large(Span place) {
  fail(Code::limit, place,
       {"A value here needs a number past ", grouped(kMaxWhole),
        ", and would have to be rounded. Use smaller numbers."});
}

Fraction Fraction::of(BigInt numerator, BigInt denominator, Span place) {
  BigInt common = gcd(numerator, denominator);
  if (denominator.is_negative()) common.negate();
  numerator /= common;
  denominator /= common;
  if (numerator.bits() > 53 || denominator.bits() > 53) too_large(place);
  return {numerator.to_i64(), denominator.to_i64()};
}

std::string Fraction::text() const {
  if (is_whole()) return std::to_string(numerator);
  constexpr std::int64_t kMillion = 1'000'000;
  if (kMillion % denominator != 0) return concat({numerator, "/", denominator});
  std::string decimals = std::to_string(kMillion + std::abs(numerator) % denominator * (kMillion / denominator));
  decimals.erase(decimals.find_last_not_of('0') + 1);
  return concat({numerator < 0 ? "-" : "", std::abs(numerator) / denominator, ".", decimals.substr(1)});
}

std::strong_ordering Fraction::compare_unlike(const Fraction& a, const Fraction& b) {
  if (small(a, b)) return a.numerator * b.denominator <=> b.numerator * a.denominator;
  return BigInt(a.numerator) * b.denominator <=> BigInt(b.numerator) * a.denominator;
}

Fraction add(Fraction a, Fraction b, Span place) {
  if (a.denominator == b.denominator) return reduced(a.numerator + b.numerator, a.denominator, place);
  if (small(a, b)) {
    return reduced(a.numerator * b.denominator + b.numerator * a.denominator, a.denominator * b.denominator, place);
  }
  return Fraction::of(BigInt(a.numerator) * b.denominator + BigInt(b.numerator) * a.denominator,
                      BigInt(a.denominator) * b.denominator, place);
}

Fraction multiply(Fraction a, Fraction b, Span place) {
  if (small(a, b)) return reduced(a.numerator * b.numerator, a.denominator * b.denominator, place);
  return Fraction::of(BigInt(a.numerator) * b.numerator, BigInt(a.denominator) * b.denominator, place);
}

}  // namespace radice
