#pragma once

#include <cassert>
#include <compare>
#include <cstdint>

#include "core/fraction.hpp"
#include "core/hash_index.hpp"

namespace radice {

/// A number, or a symbol. It is what a distribution gives a weight to, and what a question sees of a value.
///
/// A symbol stands for anything else, such as a word, a tuple, a list of dice or a state. It is an index into a table
/// that whoever made it keeps. Numbers come first in the order of outcomes, and then symbols by index.
class Outcome {
 public:
  constexpr Outcome() = default;
  constexpr Outcome(Fraction number) : value_(number) {}
  constexpr Outcome(std::int64_t whole) : value_{whole} {}
  [[nodiscard]] static constexpr Outcome symbol(std::uint32_t index) { return Fraction{index, 0}; }
  /// A symbol that has a `second` index as well, into another table. It is never equal to one that has not.
  [[nodiscard]] static constexpr Outcome paired(std::uint32_t index, std::uint32_t second) {
    return Fraction{(std::int64_t{second} + 1) << 32U | index, 0};
  }

  [[nodiscard]] constexpr bool is_paired() const { return !is_number() && value_.numerator >> 32U != 0; }
  [[nodiscard]] constexpr bool is_number() const { return value_.denominator != 0; }
  [[nodiscard]] constexpr bool is_whole() const { return value_.denominator == 1; }

  [[nodiscard]] Fraction number() const {
    assert(is_number());
    return value_;
  }
  [[nodiscard]] std::int64_t whole() const {
    assert(is_whole());
    return value_.numerator;
  }
  [[nodiscard]] std::uint32_t index() const {
    assert(!is_number());
    return static_cast<std::uint32_t>(value_.numerator);
  }
  [[nodiscard]] std::uint32_t second() const {
    assert(is_paired());
    return static_cast<std::uint32_t>((value_.numerator >> 32U) - 1);
  }
  [[nodiscard]] std::uint64_t hash(std::uint64_t so_far = 0) const {
    return mix_hash(
        so_far, static_cast<std::uint64_t>(value_.numerator) + (static_cast<std::uint64_t>(value_.denominator) << 32U));
  }

  // Were this defaulted, lists would be compared by `memcmp`, which goes byte by byte in WebAssembly.
  friend bool operator==(const Outcome& a, const Outcome& b) { return a.value_ == b.value_; }
  friend std::strong_ordering operator<=>(const Outcome& a, const Outcome& b) {
    return a.is_number() == b.is_number() ? a.value_ <=> b.value_ : b.is_number() <=> a.is_number();
  }

 private:
  /// A symbol has its index over a denominator of 0.
  Fraction value_;
};

}  // namespace radice
