// Compiled for speed, as every chance of an answer is rounded here.
#include "core/leading.hpp"

#include <cmath>
#include <utility>

namespace radice {
namespace {

/// What rounding took from a·b (Dekker's product, since WebAssembly has no fused multiply-add).
double product_error(double a, double b) {
  const auto upper_half = [](double x) {
    const double spread = x * (0x1p27 + 1);
    return spread - (spread - x);
  };
  const double a1 = upper_half(a);
  const double b1 = upper_half(b);
  return ((a1 * b1 - a * b) + a1 * (b - b1) + (a - a1) * b1) + (a - a1) * (b - b1);
}

}  // namespace

Leading& Leading::operator+=(Leading other) {
  if (other.exponent > exponent) std::swap(*this, other);
  const double scale = other.exponent == exponent ? 1 : std::ldexp(1, other.exponent - exponent);
  const double more = other.high * scale;
  // Knuth's sum of two doubles finds what its rounding took.
  const double sum = high + more;
  const double share = sum - high;
  const double rest = (high - (sum - share)) + (more - share) + (low + other.low * scale);
  high = sum + rest;
  low = rest - (high - sum);
  return *this;
}

double ratio(const Leading& a, const Leading& b) {
  double quotient = a.high / b.high;
  if (a.low != 0 || b.low != 0) {
    const double rest = (a.high - quotient * b.high) - product_error(quotient, b.high);
    quotient += (rest + a.low - quotient * b.low) / b.high;
  }
  return a.exponent == b.exponent ? quotient : std::ldexp(quotient, a.exponent - b.exponent);
}

}  // namespace radice
