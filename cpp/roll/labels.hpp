#pragma once

#include <string_view>
#include <vector>

#include "notation/tree.hpp"
#include "roll/roll.hpp"

namespace radice {

struct LabelTotal {
  std::string_view label;
  double total = 0;
};

/// What the terms with each label came to, in the order written. Signs and factors around a term carry into its share,
/// and so does any step that works on one label alone, as in floor(8d6[fire]/2).
[[nodiscard]] std::vector<LabelTotal> label_totals(const Formula& formula, const Roll& roll);

}  // namespace radice
