#include "core/big_int.hpp"

// WebAssembly has no 128-bit product, so 32-bit limbs are faster there. Native tests then run the same code.
#include <boost/config.hpp>
#undef BOOST_HAS_INT128

#include <algorithm>
#include <bit>
#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <new>
#include <span>

namespace radice {
namespace {

namespace mp = boost::multiprecision;
using Limb = mp::limb_type;
using Wide = std::uint64_t;
using Backend = mp::cpp_int_backend<256>;
using Number = mp::number<Backend, mp::et_off>;
constexpr unsigned kLimbBits = 32;
static_assert(sizeof(Limb) == 4 && sizeof(Number) <= sizeof(BigInt) && alignof(Number) <= alignof(BigInt));

}  // namespace

struct BoostAccess {
  static Number& of(BigInt& big) { return *std::launder(reinterpret_cast<Number*>(big.storage_.data())); }
  static const Number& of(const BigInt& big) {
    return *std::launder(reinterpret_cast<const Number*>(big.storage_.data()));
  }
};

namespace {

Number& number(BigInt& big) { return BoostAccess::of(big); }
const Number& number(const BigInt& big) { return BoostAccess::of(big); }
std::span<const Limb> limbs_of(const BigInt& big) {
  return {number(big).backend().limbs(), number(big).backend().size()};
}

/// Grows to at least `size` limbs, with zeros on top.
Limb* widen(Backend& backend, std::size_t size) {
  const std::size_t before = backend.size();
  if (size > before) {
    backend.resize(size, size);
    Limb* limbs = backend.limbs();
    for (std::size_t i = before; i < size; ++i) limbs[i] = 0;
  }
  return backend.limbs();
}

void add_row(Limb* sum, std::span<const Limb> a, Wide factor) {
  Wide carry = 0;
  for (const Limb limb : a) {
    carry += *sum + limb * factor;
    *sum++ = static_cast<Limb>(carry);
    carry >>= kLimbBits;
  }
  for (; carry != 0; carry >>= kLimbBits) {
    carry += *sum;
    *sum++ = static_cast<Limb>(carry);
  }
}

/// True if the difference went below zero, and so wrapped around.
bool subtract_row(Limb* sum, const Limb* end, std::span<const Limb> a, Wide factor) {
  Wide borrow = 0;
  const auto take = [&](Wide amount) {
    const auto low = static_cast<Limb>(amount);
    borrow = (amount >> kLimbBits) + (*sum < low ? 1U : 0U);
    *sum++ -= low;
  };
  for (const Limb limb : a) take(borrow + limb * factor);
  while (borrow != 0 && sum != end) take(borrow);
  return borrow != 0;
}

/// sum += ±a·b. Boost has no fused form, and its temporaries cost more than the arithmetic in the odds' inner loops.
void accumulate(Backend& sum, std::span<const Limb> a, std::span<const Limb> b, bool negative) {
  if (a.size() < b.size()) std::swap(a, b);
  const bool was_zero = sum.size() == 1 && sum.limbs()[0] == 0;
  const bool sign = was_zero ? negative : sum.sign();
  const std::size_t size = std::max<std::size_t>(sum.size(), a.size() + b.size()) + 1;
  Limb* limbs = widen(sum, size);
  bool wrapped = false;
  for (std::size_t i = 0; i < b.size(); ++i) {
    if (sign == negative) {
      add_row(limbs + i, a, b[i]);
    } else {
      wrapped |= subtract_row(limbs + i, limbs + size, a, b[i]);
    }
  }
  if (wrapped) {
    for (std::size_t i = 0; i < size; ++i) limbs[i] = ~limbs[i];
    const Limb one = 1;
    add_row(limbs, {&one, 1}, 1);
  }
  sum.normalize();
  sum.sign(sign != wrapped);
}

/// Exact division by an odd number (Jebelean's method): each limb of the quotient is the one that clears the lowest
/// limb left, which takes a multiplication and no trial division.
void divide_from_below(Backend& dividend, std::span<const Limb> odd) {
  Limb inverse = odd[0];
  for (int doubling = 0; doubling < 4; ++doubling) inverse *= 2 - odd[0] * inverse;
  Limb* limbs = dividend.limbs();
  const std::size_t size = dividend.size() - odd.size() + 1;
  for (std::size_t i = 0; i < size; ++i) {
    const Limb quotient = limbs[i] * inverse;
    subtract_row(limbs + i, limbs + dividend.size(), odd, quotient);
    limbs[i] = quotient;
  }
  dividend.normalize();
}

/// A magnitude to about 100 bits, as (high + low)·2^exponent.
struct Leading {
  double high = 0;
  double low = 0;
  int exponent = 0;
};

Leading leading(std::span<const Limb> limbs) {
  const std::size_t skipped = limbs.size() > 4 ? limbs.size() - 4 : 0;
  Leading out{.exponent = static_cast<int>(skipped * kLimbBits)};
  for (std::size_t i = limbs.size(); i-- > skipped;) {
    const double shifted = out.high * 0x1p32;
    out.high = shifted + limbs[i];
    out.low = out.low * 0x1p32 + (limbs[i] - (out.high - shifted));
  }
  return out;
}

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

// NOLINTBEGIN(cppcoreguidelines-pro-type-member-init): the storage is filled by placement new.
BigInt::BigInt() noexcept { new (storage_.data()) Number(); }
BigInt::BigInt(const BigInt& other) { new (storage_.data()) Number(number(other)); }
BigInt::BigInt(BigInt&& other) noexcept { new (storage_.data()) Number(std::move(number(other))); }
// NOLINTEND(cppcoreguidelines-pro-type-member-init)
BigInt::~BigInt() { number(*this).~Number(); }

BigInt& BigInt::operator=(const BigInt& other) {
  if (this != &other) number(*this) = number(other);
  return *this;
}

BigInt& BigInt::operator=(BigInt&& other) noexcept {
  number(*this).swap(number(other));
  return *this;
}

void BigInt::assign(std::int64_t value) { number(*this) = value; }
void BigInt::assign(std::uint64_t value) { number(*this) = value; }

BigInt BigInt::from_decimal(std::string_view digits) {
  const bool negative = digits.starts_with('-');
  BigInt out;
  for (std::size_t at = negative ? 1 : 0; at < digits.size(); at += 9) {
    Limb chunk = 0;
    Limb scale = 1;
    for (const char digit : digits.substr(at, 9)) {
      chunk = chunk * 10 + static_cast<Limb>(digit - '0');
      scale *= 10;
    }
    out.multiply_by(scale);
    out += chunk;
  }
  if (negative) out.negate();
  return out;
}

BigInt BigInt::from_hex(std::string_view digits) {
  const bool negative = digits.starts_with('-');
  if (negative) digits.remove_prefix(1);
  BigInt out;
  Backend& backend = number(out).backend();
  Limb* limbs = widen(backend, digits.size() / 8 + 1);
  for (std::size_t i = 0; i < digits.size(); ++i) {
    const char digit = digits[digits.size() - 1 - i];
    limbs[i / 8] |= static_cast<Limb>(digit <= '9' ? digit - '0' : digit - 'a' + 10) << (4 * (i % 8));
  }
  backend.normalize();
  backend.sign(negative);
  return out;
}

std::string BigInt::decimal() const {
  std::string reversed;
  for (BigInt rest = *this; !rest.is_zero();) {
    constexpr Limb kChunk = 1'000'000'000;
    const auto before = static_cast<Limb>(rest.to_u64());
    rest.divide_by(kChunk);
    Limb chunk = before - static_cast<Limb>(rest.to_u64()) * kChunk;
    for (int i = 0; i < 9 && (chunk != 0 || !rest.is_zero()); ++i, chunk /= 10) {
      reversed += static_cast<char>('0' + chunk % 10);
    }
  }
  if (is_negative()) reversed += '-';
  return reversed.empty() ? "0" : std::string(reversed.rbegin(), reversed.rend());
}

std::string BigInt::hex() const {
  std::string out;
  append_hex(out);
  return out;
}

void BigInt::append_hex(std::string& out) const {
  if (is_negative()) out += '-';
  const std::size_t start = out.size();
  out.resize(start + std::max<std::size_t>(1, (bits() + 3) / 4));
  char* at = out.data() + out.size();
  const char* first = out.data() + start;
  for (Limb limb : limbs_of(*this)) {
    for (int i = 0; i < 8 && at != first; ++i, limb >>= 4U) *--at = "0123456789abcdef"[limb & 15U];
  }
}

bool BigInt::is_zero() const { return number(*this).is_zero(); }
bool BigInt::is_negative() const { return number(*this).backend().sign(); }
double BigInt::limbs() const { return static_cast<double>(limbs_of(*this).size()); }

std::size_t BigInt::bits() const {
  const auto limbs = limbs_of(*this);
  return (limbs.size() - 1) * kLimbBits + static_cast<std::size_t>(std::bit_width(limbs.back()));
}

std::uint64_t BigInt::to_u64() const {
  const auto limbs = limbs_of(*this);
  return limbs[0] | (limbs.size() > 1 ? Wide{limbs[1]} << kLimbBits : 0);
}

std::int64_t BigInt::to_i64() const {
  const auto magnitude = static_cast<std::int64_t>(to_u64());
  return is_negative() ? -magnitude : magnitude;
}

double BigInt::log2() const {
  const Leading top = leading(limbs_of(*this));
  return std::log2(top.high) + top.exponent;
}

BigInt& BigInt::operator+=(const BigInt& other) {
  number(*this) += number(other);
  return *this;
}

BigInt& BigInt::operator-=(const BigInt& other) {
  number(*this) -= number(other);
  return *this;
}

BigInt& BigInt::operator*=(const BigInt& other) {
  if (limbs_of(other).size() > 1 || other.is_negative()) return *this = *this * other;
  multiply_by(limbs_of(other)[0]);
  return *this;
}

BigInt& BigInt::operator/=(const BigInt& other) {
  if (limbs_of(other).size() > 1 || other.is_negative()) {
    number(*this) /= number(other);
  } else {
    divide_by(limbs_of(other)[0]);
  }
  return *this;
}

BigInt& BigInt::operator%=(const BigInt& other) {
  number(*this) %= number(other);
  return *this;
}

void BigInt::add_product(const BigInt& a, const BigInt& b) {
  accumulate(number(*this).backend(), limbs_of(a), limbs_of(b), a.is_negative() != b.is_negative());
}

void BigInt::add_multiple(const BigInt& a, std::int64_t factor) {
  const Wide magnitude = factor < 0 ? 0 - static_cast<Wide>(factor) : static_cast<Wide>(factor);
  const std::array<Limb, 2> limbs{static_cast<Limb>(magnitude), static_cast<Limb>(magnitude >> kLimbBits)};
  accumulate(number(*this).backend(), limbs_of(a), {limbs.data(), limbs[1] != 0 ? 2U : 1U},
             a.is_negative() != (factor < 0));
}

void BigInt::multiply_by(std::uint32_t factor) { mp::backends::eval_multiply(number(*this).backend(), Limb{factor}); }

void BigInt::divide_by(std::uint32_t divisor) {
  Backend& backend = number(*this).backend();
  Limb* limbs = backend.limbs();
  Wide rest = 0;
  for (std::size_t i = backend.size(); i-- > 0;) {
    rest = (rest << kLimbBits) | limbs[i];
    limbs[i] = static_cast<Limb>(rest / divisor);
    rest -= Wide{limbs[i]} * divisor;
  }
  backend.normalize();
  backend.sign(backend.sign());  // Zero has no sign.
}

void BigInt::divide_exactly(const BigInt& divisor) {
  const bool negative = is_negative() != divisor.is_negative();
  Backend& backend = number(*this).backend();
  if (limbs_of(divisor).size() == 1) {
    divide_by(limbs_of(divisor)[0]);
  } else if (!is_zero()) {
    BigInt odd = divisor;
    number(odd).backend().sign(false);
    backend.sign(false);
    const auto twos = mp::lsb(number(odd));
    number(odd) >>= twos;
    number(*this) >>= twos;
    divide_from_below(backend, limbs_of(odd));
  }
  backend.sign(negative);
}

void BigInt::negate() { number(*this).backend().negate(); }
void BigInt::clear() { number(*this).backend() = Limb{0}; }

BigInt operator*(const BigInt& a, const BigInt& b) {
  BigInt out;
  mp::multiply(number(out), number(a), number(b));
  return out;
}

bool operator==(const BigInt& a, const BigInt& b) { return number(a) == number(b); }
std::strong_ordering operator<=>(const BigInt& a, const BigInt& b) { return number(a).compare(number(b)) <=> 0; }

BigInt operator+(BigInt a, const BigInt& b) { return std::move(a += b); }
BigInt operator-(BigInt a, const BigInt& b) { return std::move(a -= b); }
BigInt operator/(BigInt a, const BigInt& b) { return std::move(a /= b); }
BigInt operator%(BigInt a, const BigInt& b) { return std::move(a %= b); }

BigInt gcd(const BigInt& a, const BigInt& b) {
  BigInt out;
  number(out) = mp::gcd(number(a), number(b));
  return out;
}

BigInt power(const BigInt& base, std::uint64_t exponent) {
  BigInt out = 1;
  for (auto bit = static_cast<unsigned>(std::bit_width(exponent)); bit-- > 0;) {
    out = out * out;
    if (((exponent >> bit) & 1U) != 0) out *= base;
  }
  return out;
}

double ratio(const BigInt& a, const BigInt& b) {
  const Leading top = leading(limbs_of(a));
  const Leading bottom = leading(limbs_of(b));
  double quotient = top.high / bottom.high;
  if (top.low != 0 || bottom.low != 0) {
    const double rest = (top.high - quotient * bottom.high) - product_error(quotient, bottom.high);
    quotient += (rest + top.low - quotient * bottom.low) / bottom.high;
  }
  if (top.exponent != bottom.exponent) quotient = std::ldexp(quotient, top.exponent - bottom.exponent);
  return a.is_negative() ? -quotient : quotient;
}

}  // namespace radice
