// Compiled for top speed, as its fused steps are the innermost loops of the odds. The larger operations are kept out of
// line: a browser optimizes a function only once it is hot, and takes long over one that has many copies of them.
#include "core/big_int.hpp"

// WebAssembly has no 128-bit product, so limbs of 32 bits are much faster there. This is done only in the engine of
// the npm package, which is a whole program. A library leaves Boost as its host has it.
#if defined(__wasm__) && !defined(RADICE_LIBRARY)
#include <boost/config.hpp>
#undef BOOST_HAS_INT128
#endif

#include <algorithm>
#include <bit>
#include <boost/multiprecision/cpp_int.hpp>
#include <cassert>
#include <charconv>
#include <cmath>
#include <limits>
#include <new>
#include <numeric>
#include <span>

#include "core/limbs.hpp"

namespace radice {
namespace {

namespace mp = boost::multiprecision;
using Limb = mp::limb_type;
using Wide = mp::double_limb_type;
using Backend = mp::cpp_int_backend<256>;
using Number = mp::number<Backend, mp::et_off>;
/// Boost's limbs have 32 bits in WebAssembly and 64 on most other machines. Whatever must be the same on all of them,
/// such as a cost or a rounding, goes by words of 32 bits.
constexpr unsigned kLimbBits = std::numeric_limits<Limb>::digits;
constexpr unsigned kWordBits = 32;
constexpr unsigned kDigitsInWord = kWordBits / 4;
constexpr unsigned kWordsInLimb = kLimbBits / kWordBits;
static_assert(sizeof(Number) <= sizeof(BigInt) && alignof(Number) <= alignof(BigInt));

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

/// Whether the limbs are inside the number, and not on the heap. Boost keeps no pointer to limbs that are inside, so a
/// number can always be moved by copying its bytes, and one of these can be copied so too. Boost's own copy is of a
/// length that varies, which is slow in WebAssembly.
bool is_held_in_place(const BigInt& big) { return number(big).backend().capacity() == Backend::internal_limb_count; }

std::size_t count_words(std::span<const Limb> limbs) {
  return limbs.size() * kWordsInLimb - (kWordsInLimb > 1 && Wide{limbs.back()} >> kWordBits == 0 ? 1 : 0);
}

std::uint32_t word_at(std::span<const Limb> limbs, std::size_t place) {
  return static_cast<std::uint32_t>(limbs[place / kWordsInLimb] >> (place % kWordsInLimb * kWordBits));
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
  Wide carry = limbs::add_multiple(sum, a.data(), a.size(), factor);
  for (sum += a.size(); carry != 0; carry >>= kLimbBits) {
    carry += *sum;
    *sum++ = static_cast<Limb>(carry);
  }
}

/// True if the difference went below zero, and so wrapped around.
bool subtract_row(Limb* sum, const Limb* end, std::span<const Limb> a, Wide factor) {
  Wide borrow = limbs::subtract_multiple(sum, a.data(), a.size(), factor);
  for (sum += a.size(); borrow != 0 && sum != end; borrow >>= kLimbBits) {
    borrow += static_cast<Limb>(~*sum);
    *sum++ = static_cast<Limb>(~borrow);
  }
  return borrow != 0;
}

/// Adds a·factor to the magnitude of a sum. Most products in the odds are of this kind.
[[gnu::always_inline]] inline void add_small_multiple(Backend& sum, std::span<const Limb> a, Wide factor) {
  Limb* limbs = widen(sum, a.size());
  const std::size_t size = sum.size();
  Wide carry = limbs::add_multiple(limbs, a.data(), a.size(), factor);
  for (std::size_t i = a.size(); i < size && carry != 0; ++i, carry >>= kLimbBits)
    limbs[i] = static_cast<Limb>(carry += limbs[i]);
  if (carry != 0) widen(sum, size + 1)[size] = static_cast<Limb>(carry);
}

/// Gives a number a magnitude of up to two limbs.
void set_wide(Backend& backend, Wide magnitude, bool negative) {
  const auto high = static_cast<Limb>(magnitude >> kLimbBits);
  backend.resize(high == 0 ? 1 : 2, 1);
  backend.limbs()[0] = static_cast<Limb>(magnitude);
  if (high != 0) backend.limbs()[1] = high;
  backend.sign(negative);
}

/// sum += ±a·b. Boost has no fused form, and its temporaries cost more than the arithmetic in the odds' inner loops.
void accumulate(Backend& sum, std::span<const Limb> a, std::span<const Limb> b, bool negative) {
  if (a.size() < b.size()) std::swap(a, b);
  if (b.size() == 1 && b[0] != 0 && negative == sum.sign()) return add_small_multiple(sum, a, b[0]);
  const bool was_zero = sum.size() == 1 && sum.limbs()[0] == 0;
  const bool sign = was_zero ? negative : sum.sign();
  const std::size_t size = std::max<std::size_t>(sum.size(), a.size() + b.size()) + (was_zero ? 0 : 1);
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

/// sum += ±a. Boost's own subtraction takes several times as long in WebAssembly.
void add_signed(Backend& sum, std::span<const Limb> a, bool negative) {
  if (negative == sum.sign()) return add_small_multiple(sum, a, 1);
  const Limb own = sum.limbs()[0];
  if (sum.size() == 1 && a.size() == 1)
    return set_wide(sum, own < a[0] ? a[0] - own : own - a[0], (own < a[0]) == negative);
  const Limb one = 1;
  accumulate(sum, a, {&one, 1}, negative);
}

/// Exact division by an odd number (Jebelean's method): each limb of the quotient is the one that clears the lowest
/// limb left, which takes a multiplication and no trial division.
void divide_from_below(Backend& dividend, std::span<const Limb> odd) {
  Limb inverse = odd[0];
  // An odd number is its own inverse to 3 bits, and each of Newton's steps doubles that.
  for (unsigned bits = 3; bits < kLimbBits; bits *= 2) inverse *= 2 - odd[0] * inverse;
  Limb* limbs = dividend.limbs();
  const std::size_t size = dividend.size() - odd.size() + 1;
  for (std::size_t i = 0; i < size; ++i) {
    const Limb quotient = limbs[i] * inverse;
    subtract_row(limbs + i, limbs + dividend.size(), odd, quotient);
    limbs[i] = quotient;
  }
  dividend.normalize();
}

/// Boost's own division by one limb makes a quotient and a remainder apart, and takes twice as long.
void divide_by_limb(Backend& dividend, Limb divisor) {
  Limb* limbs = dividend.limbs();
  Wide rest = 0;
  for (std::size_t i = dividend.size(); i-- > 0;) {
    rest = (rest << kLimbBits) | limbs[i];
    limbs[i] = static_cast<Limb>(rest / divisor);
    rest -= Wide{limbs[i]} * divisor;
  }
  dividend.normalize();
  dividend.sign(dividend.sign());  // Zero has no sign.
}

/// Writes all eight digits of a word at once. Each goes to a byte of its own, and those over 9 are then made letters.
void write_hex_word(std::uint64_t word, char* at) {
  constexpr std::uint64_t kOnes = 0x0101'0101'0101'0101;
  word = (word | word << 16U) & 0x0000'FFFF'0000'FFFF;
  word = (word | word << 8U) & 0x00FF'00FF'00FF'00FF;
  word = (word | word << 4U) & 15 * kOnes;
  word += '0' * kOnes + ('a' - '0' - 10) * ((word + 6 * kOnes) >> 4U & kOnes);
  for (unsigned digit = 0; digit < kDigitsInWord; ++digit) at[digit] = static_cast<char>(word >> (56 - 8 * digit));
}

/// `prefix` tells Boost the base.
BigInt from_digits(const char* prefix, std::string_view digits) {
  const bool negative = digits.starts_with('-');
  // Boost would take a leading 0 to mean octal.
  digits.remove_prefix(std::min(digits.find_first_not_of("-0"), digits.size()));
  BigInt out;
  if (!digits.empty()) number(out).backend() = std::string(prefix).append(digits).c_str();
  if (negative) out.negate();
  return out;
}

}  // namespace

// NOLINTBEGIN(cppcoreguidelines-pro-type-member-init): the storage is filled by placement new.
BigInt::BigInt() noexcept { new (storage_.data()) Number(); }
BigInt::BigInt(std::int64_t value, Exactly) noexcept { new (storage_.data()) Number(value); }
BigInt::BigInt(std::uint64_t value, Exactly) noexcept { new (storage_.data()) Number(value); }
[[gnu::noinline]] BigInt::BigInt(const BigInt& other) : storage_(other.storage_) {
  if (!is_held_in_place(other)) new (storage_.data()) Number(number(other));
}
BigInt::BigInt(BigInt&& other) noexcept : storage_(other.storage_) { new (other.storage_.data()) Number(); }
// NOLINTEND(cppcoreguidelines-pro-type-member-init)
BigInt::~BigInt() { number(*this).~Number(); }

[[gnu::noinline]] BigInt& BigInt::operator=(const BigInt& other) {
  if (is_held_in_place(*this) && is_held_in_place(other)) {
    storage_ = other.storage_;
  } else if (this != &other) {
    number(*this) = number(other);
  }
  return *this;
}

BigInt& BigInt::operator=(BigInt&& other) noexcept {
  const auto own = storage_;
  storage_ = other.storage_;
  other.storage_ = own;
  return *this;
}

BigInt BigInt::from_decimal(std::string_view digits) { return from_digits("", digits); }
BigInt BigInt::from_hex(std::string_view digits) { return from_digits("0x", digits); }
std::string BigInt::decimal() const { return number(*this).str(); }

[[gnu::noinline]] BigInt BigInt::from_words(std::span<const std::uint32_t> words) {
  BigInt out;
  Limb* limbs = widen(number(out).backend(), (words.size() + kWordsInLimb - 1) / kWordsInLimb);
  for (std::size_t i = 0; i < words.size(); ++i)
    limbs[i / kWordsInLimb] |= Limb{words[i]} << (i % kWordsInLimb * kWordBits);
  number(out).backend().normalize();
  return out;
}

void BigInt::copy_words(std::span<std::uint32_t> words) const {
  const auto limbs = limbs_of(*this);
  const std::size_t own = count_words(limbs);
  assert(own <= words.size());
  for (std::size_t i = 0; i < own; ++i) words[i] = word_at(limbs, i);
}

std::uint32_t BigInt::word(std::size_t place) const { return word_at(limbs_of(*this), place); }

std::string BigInt::hex() const {
  std::string out(hex_room(), '0');
  out.resize(static_cast<std::size_t>(write_hex(out.data()) - out.data()));
  return out;
}

std::size_t BigInt::hex_room() const { return 1 + count_words(limbs_of(*this)) * kDigitsInWord; }

/// Boost shifts the whole number for each hex digit, which is far too slow for long weights. So this goes by words.
char* BigInt::write_hex(char* at) const {
  if (is_negative()) *at++ = '-';
  const auto limbs = limbs_of(*this);
  std::size_t words = count_words(limbs);
  at = std::to_chars(at, at + kDigitsInWord, word_at(limbs, --words), 16).ptr;
  for (; words > 0; at += kDigitsInWord) write_hex_word(word_at(limbs, --words), at);
  return at;
}

bool BigInt::is_zero() const { return number(*this).is_zero(); }
bool BigInt::is_negative() const { return number(*this).backend().sign(); }
double BigInt::limbs() const { return static_cast<double>(count_words(limbs_of(*this))); }

std::size_t BigInt::bits() const {
  const auto limbs = limbs_of(*this);
  return (limbs.size() - 1) * kLimbBits + static_cast<std::size_t>(std::bit_width(limbs.back()));
}

std::uint64_t BigInt::to_u64() const {
  const auto limbs = limbs_of(*this);
  return word_at(limbs, 0) | (count_words(limbs) > 1 ? std::uint64_t{word_at(limbs, 1)} << kWordBits : 0);
}

std::int64_t BigInt::to_i64() const {
  assert(bits() < 64);
  const auto magnitude = static_cast<std::int64_t>(to_u64());
  return is_negative() ? -magnitude : magnitude;
}

Leading BigInt::leading() const {
  const auto limbs = limbs_of(*this);
  const std::size_t words = count_words(limbs);
  const std::size_t skipped = words > 4 ? words - 4 : 0;
  Leading out{.exponent = static_cast<int>(skipped * kWordBits)};
  for (std::size_t i = words; i-- > skipped;) {
    const double shifted = out.high * 0x1p32;
    const std::uint32_t word = word_at(limbs, i);
    out.high = shifted + word;
    out.low = out.low * 0x1p32 + (word - (out.high - shifted));
  }
  return out;
}

double BigInt::log2() const {
  assert(!is_zero() && !is_negative());
  const Leading top = leading();
  return std::log2(top.high) + top.exponent;
}

[[gnu::noinline]] BigInt& BigInt::operator+=(const BigInt& other) {
  if (this == &other) return *this *= 2;
  add_signed(number(*this).backend(), limbs_of(other), other.is_negative());
  return *this;
}

[[gnu::noinline]] BigInt& BigInt::operator-=(const BigInt& other) {
  if (this == &other) return *this = 0;
  add_signed(number(*this).backend(), limbs_of(other), !other.is_negative());
  return *this;
}

[[gnu::noinline]] BigInt& BigInt::operator*=(const BigInt& other) {
  if (limbs_of(other).size() > 1 || other.is_negative() || other.is_zero()) return *this = *this * other;
  // A number is added to itself so many times less one.
  Backend& backend = number(*this).backend();
  add_small_multiple(backend, limbs_of(*this), limbs_of(other)[0] - 1);
  return *this;
}

[[gnu::noinline]] BigInt& BigInt::operator/=(const BigInt& other) {
  if (limbs_of(other).size() > 1 || other.is_negative()) {
    number(*this) /= number(other);
  } else {
    divide_by_limb(number(*this).backend(), limbs_of(other)[0]);
  }
  return *this;
}

[[gnu::noinline]] BigInt& BigInt::operator%=(const BigInt& other) {
  number(*this) %= number(other);
  return *this;
}

[[gnu::noinline]] void BigInt::add_product(const BigInt& a, const BigInt& b) {
  assert(&a != this && &b != this);
  accumulate(number(*this).backend(), limbs_of(a), limbs_of(b), a.is_negative() != b.is_negative());
}

double most_limbs(std::span<const BigInt> numbers, std::size_t stride) {
  std::size_t most = 1;
  for (std::size_t i = 0; i < numbers.size(); i += stride) most = std::max(most, count_words(limbs_of(numbers[i])));
  return static_cast<double>(most);
}

void add_multiples(BigInt* sums, std::span<const BigInt> numbers, const BigInt& factor) {
  const auto limbs = limbs_of(factor);
  const bool is_small = limbs.size() == 1 && limbs[0] != 0 && !factor.is_negative();
  for (const BigInt& next : numbers) {
    BigInt& sum = *sums++;
    if (is_small && next.is_negative() == sum.is_negative()) {
      add_small_multiple(number(sum).backend(), limbs_of(next), limbs[0]);
    } else if (!next.is_zero()) {
      sum.add_product(next, factor);
    }
  }
}

[[gnu::noinline]] void BigInt::divide_exactly(const BigInt& divisor) {
  const bool negative = is_negative() != divisor.is_negative();
  Backend& backend = number(*this).backend();
  if (limbs_of(divisor).size() == 1) {
    divide_by_limb(backend, limbs_of(divisor)[0]);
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

[[gnu::noinline]] BigInt operator*(const BigInt& a, const BigInt& b) {
  // Boost is quicker only for numbers that are long enough for Karatsuba's method.
  constexpr std::size_t kLong = 40;
  BigInt out;
  const bool negative = a.is_negative() != b.is_negative();
  if (limbs_of(a).size() == 1 && limbs_of(b).size() == 1) {
    set_wide(number(out).backend(), Wide{limbs_of(a)[0]} * limbs_of(b)[0], negative);
  } else if (std::min(limbs_of(a).size(), limbs_of(b).size()) < kLong) {
    accumulate(number(out).backend(), limbs_of(a), limbs_of(b), negative);
  } else {
    mp::multiply(number(out), number(a), number(b));
  }
  return out;
}

[[gnu::noinline]] bool operator==(const BigInt& a, const BigInt& b) { return number(a) == number(b); }
[[gnu::noinline]] std::strong_ordering operator<=>(const BigInt& a, const BigInt& b) {
  return number(a).compare(number(b)) <=> 0;
}

BigInt operator+(BigInt a, const BigInt& b) { return std::move(a += b); }
BigInt operator-(BigInt a, const BigInt& b) { return std::move(a -= b); }
BigInt operator/(BigInt a, const BigInt& b) { return std::move(a /= b); }
BigInt operator%(BigInt a, const BigInt& b) { return std::move(a %= b); }

BigInt gcd(const BigInt& a, const BigInt& b) {
  if (a.bits() <= 64 && b.bits() <= 64) return std::gcd(a.to_u64(), b.to_u64());
  BigInt out;
  number(out) = mp::gcd(number(a), number(b));
  return out;
}

[[gnu::noinline]] BigInt power(const BigInt& base, std::uint64_t exponent) {
  assert(exponent <= std::numeric_limits<unsigned>::max());
  BigInt out = 1;
  for (auto bit = std::bit_width(exponent); bit-- > 0;) {
    out *= out;
    if ((exponent >> bit & 1U) != 0) out *= base;
  }
  return out;
}

double ratio(const BigInt& a, const BigInt& b) {
  assert(!b.is_zero() && !b.is_negative());
  const double quotient = ratio(a.leading(), b.leading());
  return a.is_negative() ? -quotient : quotient;
}

}  // namespace radice
