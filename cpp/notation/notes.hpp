#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "core/error.hpp"

namespace radice {

/// Adds a note, unless there is one with this code already.
inline void add_note(std::vector<Note>& notes, std::string_view code, std::initializer_list<Piece> message) {
  if (std::ranges::find(notes, code, &Note::code) == notes.end()) notes.push_back({std::string(code), concat(message)});
}

}  // namespace radice
