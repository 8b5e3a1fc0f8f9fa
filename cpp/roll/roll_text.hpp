#pragma once

#include <string>

#include "notation/spelling.hpp"
#include "roll/roll.hpp"

namespace radice {

/// A roll on one line: "4d6kh3 [1d, 3, 4, 6] + 2 = 15". docs/notation.md lists the marks.
[[nodiscard]] std::string roll_text(const Spelling& spelling, const Roll& roll);

}  // namespace radice
