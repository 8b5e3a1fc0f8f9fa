#pragma once

#include "bindings/reply.hpp"
#include "notation/spelling.hpp"
#include "roll/roll.hpp"

// A roll crosses as flat numbers: the count of those used, the bytes of its text, and its total, and then the sides,
// face, value, term and flags of each die.
namespace radice::bindings {

/// `{ numbers, text, labels }`.
[[nodiscard]] val roll_reply(const Formula& formula, const Spelling& spelling, const Roll& roll);

/// The same, or `true` for a small roll that was left in the outbox. Making objects costs more than rolling does.
[[nodiscard]] val quick_roll_reply(const Formula& formula, const Spelling& spelling, const Roll& roll);

/// `{ numbers, bytes }`, which hold until the engine's memory grows.
[[nodiscard]] val outbox_views();

}  // namespace radice::bindings
