#pragma once

#include <string>
#include <vector>

#include "notation/tree.hpp"

namespace radice {

/// A formula in standard spelling, which reads back as the same formula.
struct Spelling {
  /// The place in `text` after a term or a group, where a roll's text lists its dice.
  struct Slot {
    std::size_t place = 0;
    const Node* node = nullptr;
  };

  std::string text;
  std::vector<Slot> slots;
};

[[nodiscard]] Spelling spell(const Formula& formula);

/// One dice term. What its count, size or amounts roll is cut short, so that nested terms don't repeat each other.
[[nodiscard]] std::string spell_term(const Node& term);

}  // namespace radice
