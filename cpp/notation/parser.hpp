#pragma once

#include <string_view>

#include "notation/tree.hpp"

namespace radice {

inline constexpr std::size_t kMaxFormulaLength = 50'000;
/// The most rolls that repeats and lists may ask for.
inline constexpr std::uint32_t kMaxRepeats = 100'000;

/// Reads the dice language of docs/notation.md. Whatever can be refused without rolling is refused here.
[[nodiscard]] Script parse(std::u16string_view text);

}  // namespace radice
