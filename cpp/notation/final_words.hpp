#pragma once

#include "notation/grammar.hpp"

namespace radice {

/// Reads any words after a formula: a last `adv` or `dis` changes its first single d20, and the rest are its comment.
/// Fails if they look like part of the roll.
void read_final_words(Cursor& in, Grammar& grammar, Formula& formula);

}  // namespace radice
