#pragma once

#include <vector>

#include "core/error.hpp"
#include "entropy/die.hpp"
#include "entropy/roll_scanner.hpp"

namespace radice {

/// What in a text of rolls is not rolls.
struct RollLayout {
  /// Each line starts with its number, which is to be skipped.
  bool numbered = false;
  std::vector<Note> notes;
};

/// Moves the scanner past any title lines, and looks ahead for a column of row numbers.
/// With `discreet`, no note or error repeats the text.
[[nodiscard]] RollLayout read_layout(RollScanner& scanner, const Die& die, bool discreet);

}  // namespace radice
