#pragma once

#include <cstdint>
#include <optional>

namespace radice {

struct OddsSettings {
  /// The most explosions that a die may have. Left out, each term gets the least that keeps within `tolerance`.
  std::optional<std::int64_t> depth;
  double tolerance = 1e-12;
  /// Uses no fast path, for testing those against.
  bool general_only = false;
};

}  // namespace radice
