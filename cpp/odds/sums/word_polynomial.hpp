#pragma once

#include <span>
#include <vector>

#include "odds/sums/polynomial.hpp"
#include "odds/sums/words.hpp"

namespace radice::exact {

/// A polynomial whose weights all have one width, and lie side by side as words.hpp describes. It has fewer operations
/// than `Polynomial`, and they are several times as quick.
class WordPolynomial {
 public:
  using Number = std::span<const words::Word>;

  /// It starts as so many zeros, from the power 0 up.
  explicit WordPolynomial(std::size_t width, std::size_t length = 0) : width_(width), words_(length * width) {}
  /// Needs weights that are not negative, and fit the width.
  [[nodiscard]] static WordPolynomial of(const Polynomial& from, std::size_t width, Budget& budget);
  [[nodiscard]] Polynomial polynomial(Budget& budget) const;

  [[nodiscard]] bool empty() const { return words_.empty(); }
  [[nodiscard]] std::size_t size() const { return words_.size() / width_; }
  [[nodiscard]] std::size_t width() const { return width_; }
  [[nodiscard]] double length_in_words() const { return cost::real(words_.size()); }
  /// Gives each weight more room.
  void widen(std::size_t width, Budget& budget);

  /// Adds other·factor·x^shift. Needs that no weight is negative, and that `other` is no wider.
  void add(const WordPolynomial& other, const BigInt& factor, std::int64_t shift, Budget& budget);

  // The caller pays for these two. They are out of line, so that a browser can optimize them while its loop runs.

  /// Adds a·b·(x^gains − x^loses), but for any power past the end.
  void add_difference(Number a, Number b, std::size_t gains, std::size_t loses);
  /// Divides by 1 − x, as far as the length goes.
  void accumulate();

 private:
  /// Makes room for the powers from `first` up to, but not including, `past`.
  void cover(std::int64_t first, std::int64_t past, Budget& budget);

  std::size_t width_;
  std::int64_t low_ = 0;
  std::vector<words::Word> words_;
};

}  // namespace radice::exact
