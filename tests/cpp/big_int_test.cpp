#include "core/big_int.hpp"

#include <boost/multiprecision/cpp_int.hpp>

#include "support.hpp"

namespace radice::test {
namespace {

/// Of any sign and of up to 12 limbs, most of them the values at which carries go wrong.
BigInt awkward_number(Sampler& random) {
  BigInt number;
  for (std::uint64_t limbs = random.index(13); limbs > 0; --limbs) {
    const Sequence choices{0, 1, 0xFFFF'FFFF, 0x8000'0000, static_cast<std::uint32_t>(random.index(1ULL << 32U))};
    number = number * (std::uint64_t{1} << 32U) + choices[random.index(choices.size())];
  }
  if (random.index(2) == 0) number.negate();
  return number;
}

using Plain = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

Plain plain(const BigInt& number) { return Plain(number.decimal()); }

}  // namespace

TEST_CASE("the fused steps and the conversions agree with Boost's own arithmetic") {
  Sampler random = seeded_sampler(1);
  for (int trial = 0; trial < 3000; ++trial) {
    const BigInt a = awkward_number(random);
    const BigInt b = awkward_number(random);
    const BigInt start = awkward_number(random);
    INFO(a.hex() << ", " << b.hex() << ", " << start.hex());
    const auto word = static_cast<std::int64_t>(b.word(0)) * (b.is_negative() ? -1 : 1);
    for (const auto& [x, y] : {std::pair(a, b), {a, word}, {word, a.word(0)}, {word, word}}) {
      REQUIRE(plain(x + y) == plain(x) + plain(y));
      REQUIRE(plain(x - y) == plain(x) - plain(y));
      REQUIRE(plain(x * y) == plain(x) * plain(y));
      REQUIRE((x - y).is_negative() == (x < y));
      BigInt sum = start;
      sum.add_product(x, y);
      REQUIRE(plain(sum) == plain(start) + plain(x) * plain(y));
      REQUIRE(plain((sum = x) *= y) == plain(x) * plain(y));
      REQUIRE(plain((sum = y) *= sum) == plain(y) * plain(y));
    }
    const auto exponent = static_cast<unsigned>(trial % 20);
    REQUIRE(plain(power(a, exponent)) == pow(plain(a), exponent));
    REQUIRE(BigInt::from_hex(a.hex()) == a);
    REQUIRE(BigInt::from_decimal(a.decimal()) == a);
    if (b.is_zero()) continue;
    BigInt product = a * b;
    product.divide_exactly(b);
    REQUIRE(product == a);
    REQUIRE(a / b * b + a % b == a);
  }
}

TEST_CASE("digits are read in their own base, and a length is the same on every machine") {
  CHECK(BigInt::from_decimal("-0010") == -10);
  CHECK(BigInt::from_decimal("000").is_zero());
  CHECK(BigInt::from_hex("00ff") == 255);
  CHECK(power(2, 64).hex() == "10000000000000000");
  CHECK((power(2, 64) + 15).decimal() == "18446744073709551631");
  CHECK(BigInt().hex() == "0");
  CHECK((power(2, 32) - 1).limbs() == 1);
  CHECK(power(2, 32).limbs() == 2);
  CHECK(power(2, 64).limbs() == 3);
}

TEST_CASE("a sum of leading bits rounds as the exact sum does") {
  Sampler random = seeded_sampler(2);
  for (unsigned trial = 0; trial < 200; ++trial) {
    std::vector<BigInt> weights(40);
    BigInt whole;
    for (BigInt& weight : weights) whole += weight = power(1 + random.index(1000), random.index(2 + trial / 4U));
    Leading through;
    BigInt exactly;
    for (const BigInt& weight : weights)
      REQUIRE(ratio(through += weight.leading(), whole.leading()) == ratio(exactly += weight, whole));
  }
}

TEST_CASE("a ratio is the nearest double, however large its parts") {
  const BigInt huge = power(BigInt(7), std::uint64_t{1000});
  for (int top = 0; top < 40; ++top) {
    for (int bottom = 1; bottom < 40; ++bottom) REQUIRE(ratio(huge * top, huge * bottom) == 1.0 * top / bottom);
  }
}

}  // namespace radice::test
