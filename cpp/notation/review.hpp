#pragma once

#include "notation/cursor.hpp"
#include "notation/tree.hpp"

namespace radice {

/// Finishes a formula that has been read. Numbers its nodes and terms, fixes the faces of dice whose size is a number,
/// refuses what is invalid, endless or ambiguous whatever is rolled, and adds the notes on other rollers' readings.
void review(Formula& formula, const Cursor& in);

}  // namespace radice
