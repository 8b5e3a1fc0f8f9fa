#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "entropy/die.hpp"
#include "entropy/indexes.hpp"

namespace radice {

struct Rolls {
  Indexes indexes;
  std::vector<Note> notes;
};

/// Reads rolls as people type, paste or save them. No roll is ever dropped: what can't be read is an error.
/// With `discreet`, for rolls that may be secret, no note or error repeats the text.
[[nodiscard]] Rolls read_rolls(std::u16string_view text, const Die& die, bool discreet = false);

/// Checks faces that are already numbers.
[[nodiscard]] Rolls read_faces(std::span<const std::int32_t> faces, const Die& die, bool discreet = false);
[[nodiscard]] Rolls read_faces(std::span<const BigInt> faces, const Die& die, bool discreet = false);

}  // namespace radice
