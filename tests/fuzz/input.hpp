#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <string>
#include <string_view>

#include "core/error.hpp"

namespace radice::fuzz {

/// ASCII stands for itself. Each other byte stands for one of the characters that the readers treat specially.
inline std::u16string text_of(std::span<const std::uint8_t> bytes) {
  constexpr std::u16string_view kSpecial = u"⚀⚅−–×÷≥≤≠１ｄ（\u00A0\u2028\uFEFF“、éЖ火\xD83C\xDFB2½\uFFFD";
  std::u16string text;
  for (const std::uint8_t byte : bytes) text += byte < 0x80 ? char16_t{byte} : kSpecial[byte % kSpecial.size()];
  return text;
}

inline void expect(bool holds, const char* law) {
  if (holds) return;
  static_cast<void>(std::fputs(law, stderr));
  std::abort();
}

inline void check_error(const Error& error, std::u16string_view text) {
  expect(!error.message.empty(), "an error has a message");
  expect(!error.span || (error.span->start <= error.span->end && error.span->end <= text.size()),
         "an error's place is in the text");
}

}  // namespace radice::fuzz
