#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/big_int.hpp"

namespace radice {

/// The most bits in a pool, and so in a die or a draw.
inline constexpr std::size_t kMaxPoolBits = 200'000;

/// A die that people hold. The face with index i (from 0) is `first + i·step`.
struct Die {
  enum class Kind : std::uint8_t { numbered, coin, fate };

  /// Reads "6", "d6", "0-9", "00-90", "coin" or "dF". `role`, such as " (in “from”)", places it in errors, and `fewest`
  /// is its least size.
  [[nodiscard]] static Die parse(std::u16string_view text, std::string_view role, int fewest = 2);

  [[nodiscard]] BigInt face(const BigInt& index) const { return first + index * step; }
  [[nodiscard]] BigInt last() const { return face(sides - 1); }
  /// The index of a face, if the die has it. A d10's 0 is its 10.
  [[nodiscard]] std::optional<BigInt> index_of(const BigInt& face) const;
  /// Whether it shows 1 to `count`.
  [[nodiscard]] bool is_plain(int count) const { return first == 1 && sides == count; }
  /// Whether its indexes fit in 32 bits and its faces in a double.
  [[nodiscard]] bool is_narrow() const { return sides.bits() <= 32 && last().bits() <= 53; }

  /// "d6", "0-9", "coin": text that `parse` reads back.
  [[nodiscard]] std::string name() const;
  /// "a d6 shows 1 to 6"
  [[nodiscard]] std::string shows() const;

  BigInt sides;
  BigInt first = 1;
  std::uint32_t step = 1;
  Kind kind = Kind::numbered;
};

/// A number for a message: its digits, or its size if they are too many.
[[nodiscard]] std::string brief(const BigInt& number);

}  // namespace radice
