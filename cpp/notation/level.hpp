#pragma once

#include <vector>

#include "notation/grammar.hpp"

namespace radice {

/// Whether `item` is a comparison that could count the dice of `before`.
[[nodiscard]] bool could_count(const Item& before, const Item& item);

/// Makes `item` the count of `term`.
void attach_count(Node& term, Item item);

/// Turns one level of brackets into a tree: decides what each comparison means, then applies precedence.
[[nodiscard]] Node build_level(std::vector<Item> items, const Cursor& in, std::vector<Note>& notes);

}  // namespace radice
