#pragma once

#include <cstdint>
#include <vector>

#include "core/fraction.hpp"
#include "core/function_ref.hpp"
#include "odds/work.hpp"

namespace radice {

/// Whole weights over one denominator. Invariant: outcomes ascend, and no weight is 0. The weights may add up to less
/// than the denominator: the rest is rolls that are unresolved, or that are counted elsewhere.
struct Distribution {
  [[nodiscard]] static Distribution certain(Fraction outcome);

  [[nodiscard]] std::size_t size() const { return outcomes.size(); }
  [[nodiscard]] bool empty() const { return outcomes.empty(); }
  [[nodiscard]] bool is_whole() const;
  /// Bounds the size of every weight.
  [[nodiscard]] double limbs() const { return denominator.limbs(); }
  [[nodiscard]] BigInt resolved() const;
  /// Needs an outcome above all so far. Skips a weight of 0.
  void append(Fraction outcome, BigInt weight);

  friend bool operator==(const Distribution&, const Distribution&) = default;

  std::vector<Fraction> outcomes;
  std::vector<BigInt> weights;
  BigInt denominator = 1;
};

/// Collects weights by outcome, in any order.
class Tally {
 public:
  explicit Tally(Work& work) : work_(work) {}

  /// The weight so far, good until the next call. `limbs` bounds its final size.
  [[nodiscard]] BigInt& at(Fraction outcome, double limbs);
  void multiply_all(const BigInt& factor, double limbs);
  [[nodiscard]] Distribution finish(BigInt denominator);

 private:
  [[nodiscard]] std::uint32_t& slot(Fraction outcome);

  Work& work_;
  Distribution entries_;
  /// An open hash table of places in `entries_`, plus 1.
  std::vector<std::uint32_t> slots_;
};

/// Adds up distributions, each with a weight, over the least common multiple of their denominators.
class Mixture {
 public:
  explicit Mixture(Work& work) : work_(work), tally_(work) {}

  void add(const Distribution& part, const BigInt& weight = 1);
  /// `denominator` is that of the weights given to `add`.
  [[nodiscard]] Distribution finish(const BigInt& denominator = 1) { return tally_.finish(common_ * denominator); }

 private:
  Work& work_;
  Tally tally_;
  BigInt common_ = 1;
};

[[nodiscard]] Distribution mapped(const Distribution& from, FunctionRef<Fraction(Fraction)> change, Work& work);
[[nodiscard]] Distribution negated(Distribution from);
[[nodiscard]] Distribution filtered(const Distribution& from, FunctionRef<bool(Fraction)> wanted, Work& work);
/// The same chances, in lowest terms.
[[nodiscard]] Distribution reduced(Distribution from, Work& work);
[[nodiscard]] BigInt common_divisor(const BigInt& a, const BigInt& b, Work& work);

}  // namespace radice
