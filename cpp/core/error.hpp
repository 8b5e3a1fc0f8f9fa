#pragma once

#include <exception>
#include <optional>
#include <string>
#include <string_view>

#include "core/text.hpp"

namespace radice {

enum class Code : std::uint8_t { syntax, ambiguous, invalid, endless, limit, unsupported };

/// The one kind of failure. Its message names the place and the way out.
struct Error : std::exception {
  Error(Code kind, std::string words, std::optional<Span> place);

  [[nodiscard]] const char* what() const noexcept override { return message.c_str(); }
  [[nodiscard]] std::string_view code_name() const;

  Code code;
  std::string message;
  std::optional<Span> span;
};

[[noreturn]] void fail(Code code, std::initializer_list<Piece> message);
[[noreturn]] void fail(Code code, Span span, std::initializer_list<Piece> message);

/// Something worth knowing about input that was accepted.
struct Note {
  std::string code;
  std::string message;
};

}  // namespace radice
