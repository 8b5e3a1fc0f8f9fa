#pragma once

#include <array>
#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

#include "core/leading.hpp"

namespace radice {

/// Boost.Multiprecision's `cpp_int`, held in place but out of sight: only big_int.cpp includes it, which keeps the
/// engine small and the build quick. Division truncates, as for built-in integers.
class BigInt {
 public:
  BigInt() noexcept;
  template <std::integral Number>
  BigInt(Number number) noexcept
      : BigInt(std::conditional_t<std::signed_integral<Number>, std::int64_t, std::uint64_t>{number}, Exactly{}) {}
  BigInt(const BigInt& other);
  BigInt(BigInt&& other) noexcept;
  BigInt& operator=(const BigInt& other);
  /// It swaps the two.
  BigInt& operator=(BigInt&& other) noexcept;
  ~BigInt();

  /// Both take an optional minus sign, then digits that the caller has checked.
  [[nodiscard]] static BigInt from_decimal(std::string_view digits);
  [[nodiscard]] static BigInt from_hex(std::string_view digits);
  /// These two take the magnitude as words of 32 bits, the lowest first. The second writes the first `limbs()` words.
  [[nodiscard]] static BigInt from_words(std::span<const std::uint32_t> words);
  void copy_words(std::span<std::uint32_t> words) const;
  /// One of those words.
  [[nodiscard]] std::uint32_t word(std::size_t place) const;
  [[nodiscard]] std::string decimal() const;
  [[nodiscard]] std::string hex() const;
  /// Writes the same where there is room for `hex_room()` characters, and gives the end of what it wrote.
  char* write_hex(char* at) const;
  [[nodiscard]] std::size_t hex_room() const;

  [[nodiscard]] bool is_zero() const;
  [[nodiscard]] bool is_negative() const;
  /// The length of the magnitude in bits; 0 for 0.
  [[nodiscard]] std::size_t bits() const;
  /// The length in limbs of 32 bits, whatever the machine, for costing work.
  [[nodiscard]] double limbs() const;
  /// The low 64 bits of the magnitude.
  [[nodiscard]] std::uint64_t to_u64() const;
  /// Needs `bits() < 64`.
  [[nodiscard]] std::int64_t to_i64() const;
  /// The magnitude, to about 100 bits.
  [[nodiscard]] Leading leading() const;
  /// Needs a positive number.
  [[nodiscard]] double log2() const;

  BigInt& operator+=(const BigInt& other);
  BigInt& operator-=(const BigInt& other);
  BigInt& operator*=(const BigInt& other);
  BigInt& operator/=(const BigInt& other);
  BigInt& operator%=(const BigInt& other);

  /// `*this += a·b`, with no temporary. Neither operand may be `*this`.
  void add_product(const BigInt& a, const BigInt& b);
  /// Much quicker than `/=`, but needs a divisor that leaves no remainder.
  void divide_exactly(const BigInt& divisor);
  void negate();
  /// Becomes 0 and keeps its memory.
  void clear();

  friend BigInt operator*(const BigInt& a, const BigInt& b);
  friend bool operator==(const BigInt& a, const BigInt& b);
  friend std::strong_ordering operator<=>(const BigInt& a, const BigInt& b);

 private:
  friend struct BoostAccess;
#if defined(__wasm__) && !defined(RADICE_LIBRARY)
  static constexpr std::size_t kAlignment = 8;
#else
  static constexpr std::size_t kAlignment = 16;
#endif
  struct Exactly {};
  BigInt(std::int64_t value, Exactly) noexcept;
  BigInt(std::uint64_t value, Exactly) noexcept;

  alignas(kAlignment) std::array<std::byte, 48> storage_;
};

[[nodiscard]] BigInt operator+(BigInt a, const BigInt& b);
[[nodiscard]] BigInt operator-(BigInt a, const BigInt& b);
[[nodiscard]] BigInt operator/(BigInt a, const BigInt& b);
[[nodiscard]] BigInt operator%(BigInt a, const BigInt& b);
[[nodiscard]] BigInt gcd(const BigInt& a, const BigInt& b);
/// Needs an exponent under 2^32.
[[nodiscard]] BigInt power(const BigInt& base, std::uint64_t exponent);

/// The greatest `limbs()` among the first of the numbers and every `stride`th after it.
[[nodiscard]] double most_limbs(std::span<const BigInt> numbers, std::size_t stride);
/// sums[i] += numbers[i]·factor, for each of the numbers. None of them, nor the factor, may be one of the sums.
void add_multiples(BigInt* sums, std::span<const BigInt> numbers, const BigInt& factor);

/// a/b as the nearest double, however large both are. Needs b > 0.
[[nodiscard]] double ratio(const BigInt& a, const BigInt& b);

}  // namespace radice
