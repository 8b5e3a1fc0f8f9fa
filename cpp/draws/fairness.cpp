#include "draws/fairness.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "draws/statistics.hpp"

namespace radice {
namespace {

constexpr double kAlpha = 0.01;
/// Chi-squared is a good guide only where each cell expects this many.
constexpr std::size_t kLeastExpected = 5;
constexpr std::size_t kMostPairedSides = 100;

ChiSquared tested(double value, std::size_t freedom) {
  const auto degrees = static_cast<std::uint32_t>(freedom);
  return {value, degrees, chi_squared_tail(degrees, value)};
}

/// The independence of each roll and the next. It takes the counts as they are, so a load does not show as dependence.
std::optional<ChiSquared> test_pairs(const std::vector<std::uint32_t>& rolls, const std::vector<double>& counts) {
  const std::size_t sides = counts.size();
  const auto total = static_cast<double>(rolls.size() - 1);
  const double rarest = std::ranges::min(counts) - 1;
  if (sides > kMostPairedSides || rarest < 1 || rarest * rarest < kLeastExpected * total / 2) return std::nullopt;
  std::vector<double> pairs(sides * sides);
  for (std::size_t i = 1; i < rolls.size(); ++i) ++pairs[rolls[i - 1] * sides + rolls[i]];
  double value = 0;
  for (std::size_t cell = 0; cell < pairs.size(); ++cell) {
    const double firsts = counts[cell / sides] - (cell / sides == rolls.back() ? 1 : 0);
    const double seconds = counts[cell % sides] - (cell % sides == rolls.front() ? 1 : 0);
    const double expected = firsts * seconds / total;
    value += (pairs[cell] - expected) * (pairs[cell] - expected) / expected;
  }
  return tested(value, (sides - 1) * (sides - 1));
}

/// How often a roll repeats the last, against its mean and variance over all orders of the same rolls (the runs test).
std::optional<ChiSquared> test_repeats(const std::vector<std::uint32_t>& rolls, const std::vector<double>& counts) {
  const auto n = static_cast<double>(rolls.size());
  double squares = 0;
  double cubes = 0;
  for (const double count : counts) {
    squares += count * count;
    cubes += count * count * count;
  }
  double excess = 1 - squares / n;
  for (std::size_t i = 1; i < rolls.size(); ++i) excess += rolls[i] == rolls[i - 1] ? 1 : 0;
  const double variance = (squares * (squares + n * (n + 1)) - 2 * n * cubes - n * n * n) / (n * n * (n - 1));
  return variance < 2 ? std::nullopt : std::optional(tested(excess * excess / variance, 1));
}

std::string summary_of(const Fairness& found, std::size_t rolls) {
  const std::string chance = " A fair die does this less than 1 time in 100. ";
  switch (found.verdict) {
    case Fairness::Verdict::too_few:
      return concat({"Too few rolls for a verdict. Add at least ",
                     grouped(kLeastExpected * found.counts.size() - rolls), " more."});
    case Fairness::Verdict::uneven:
      return concat(
          {"The faces come up unevenly.", chance, "Test it again with fresh rolls, or remove its bias when you draw."});
    case Fairness::Verdict::dependent:
      return concat({"Each roll seems to depend on the last.", chance,
                     "Shake it well, and enter the rolls in the order thrown."});
    default:
      return concat({"No sign of bias. These rolls would likely have shown a face that comes up ",
                     static_cast<std::int64_t>(std::ceil(100 * found.detectable_bias)),
                     "% too often, but could miss less."});
  }
}

}  // namespace

Fairness test_fairness(const Die& die, const Indexes& rolls) {
  if (!die.is_narrow() || die.sides > kMaxTestedSides) {
    fail(Code::limit,
         {"The fairness test takes dice of up to ", grouped(kMaxTestedSides), " sides. Test a smaller die."});
  }
  const auto sides = static_cast<std::size_t>(die.sides.to_u64());
  const auto n = static_cast<double>(rolls.size());
  const auto faces = static_cast<double>(sides);
  Fairness out{.counts = std::vector<double>(sides), .expected = n / faces, .band = binomial_band(n, 1 / faces, 0.025)};
  for (const std::uint32_t index : rolls.narrow) ++out.counts[index];
  double squares = 0;
  for (const double count : out.counts) squares += (count - out.expected) * (count - out.expected);
  out.evenness = tested(n > 0 ? squares / out.expected : 0, sides - 1);
  if (rolls.size() >= kLeastExpected * sides) {
    if (rolls.size() > kLeastExpected * sides * sides) out.serial = test_pairs(rolls.narrow, out.counts);
    out.by_pairs = out.serial.has_value();
    if (!out.by_pairs) out.serial = test_repeats(rolls.narrow, out.counts);
    out.detectable_bias = std::sqrt(detectable_shift(out.evenness.freedom, kAlpha, 0.8) * (faces - 1) / n);
    out.verdict = out.evenness.p_value < kAlpha ? Fairness::Verdict::uneven : Fairness::Verdict::plausible;
    // Dependence comes first, as removing bias does not cure it.
    if (out.serial && out.serial->p_value < kAlpha) out.verdict = Fairness::Verdict::dependent;
  }
  out.summary = summary_of(out, rolls.size());
  return out;
}

}  // namespace radice
