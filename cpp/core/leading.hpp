#pragma once

namespace radice {

/// A number of any size that is not negative, to about 100 bits: (high + low)·2^exponent. That is enough to round a
/// quotient rightly, and a step with it takes the same short time however long the number is.
struct Leading {
  Leading& operator+=(Leading other);

  double high = 0;
  double low = 0;
  int exponent = 0;
};

/// a/b as the nearest double. Needs b > 0.
[[nodiscard]] double ratio(const Leading& a, const Leading& b);

}  // namespace radice
