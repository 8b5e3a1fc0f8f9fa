#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "entropy/die.hpp"
#include "entropy/indexes.hpp"

namespace radice {

inline constexpr std::uint32_t kMaxTestedSides = 10'000;

struct ChiSquared {
  double value = 0;
  std::uint32_t freedom = 0;
  double p_value = 1;
};

/// What some rolls say of a die. It only advises.
struct Fairness {
  enum class Verdict : std::uint8_t { too_few, plausible, uneven, dependent };

  std::vector<double> counts;
  double expected = 0;
  /// A given face of a fair die has a count from `first` to `second` at least 95% of the time.
  std::pair<double, double> band;
  ChiSquared evenness;
  /// Whether a roll depends on the last: by all pairs of faces if there are rolls enough, else by repeats.
  std::optional<ChiSquared> serial;
  bool by_pairs = false;
  /// One face that is this much too likely, as a share of its fair chance, would be found four times in five.
  double detectable_bias = 0;
  Verdict verdict = Verdict::too_few;
  std::string summary;
};

[[nodiscard]] Fairness test_fairness(const Die& die, const Indexes& rolls);

}  // namespace radice
