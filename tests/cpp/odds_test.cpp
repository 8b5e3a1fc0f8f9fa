#include "odds/odds.hpp"

#include "notation/parser.hpp"
#include "odds/combine.hpp"
#include "odds/sums.hpp"
#include "support.hpp"

namespace radice::test {
namespace {

void check_against_general(const std::string& formula) {
  INFO(formula);
  const Script script = parse(wide(formula));
  Work work;
  const Distribution fast = odds_of(script.single(), {.depth = 2}, work).distribution;
  const Distribution general = odds_of(script.single(), {.depth = 2, .general_only = true}, work).distribution;
  REQUIRE(reduced(fast, work) == reduced(general, work));
}

Distribution random_die(Sampler& random) {
  Distribution die{.denominator = random.index(2)};
  const auto step = static_cast<std::int64_t>(1 + random.index(2));
  std::int64_t value = static_cast<std::int64_t>(random.index(9)) - 6;
  BigInt weight = 1;
  for (std::uint64_t faces = 1 + random.index(7); faces > 0; --faces) {
    if (random.index(3) == 0) weight = 1 + random.index(random.index(2) == 0 ? 4 : std::uint64_t{1} << 40U);
    die.append({value += step * (random.index(5) == 0 ? 3 : 1)}, weight);
    die.denominator += weight;
  }
  return die;
}

}  // namespace

TEST_CASE("every fast path for a term equals the general method") {
  for (const std::string dice : {"5d4", "4dF", "4d{1,1,2,5}", "(1d3)d3", "3d4r1", "4d4ro<=2", "4d5min3", "3d3!!",
                                 "3d3!", "3d3!p", "3d4!o", "2d4!2ro1"}) {
    for (const std::string keep : {"", "kh1", "kh2", "kl2", "kh3", "dl1", "dh1", "dh2", "dl1dh1", "dl3kl2", "kh4dh3",
                                   "kl5", "dl4", "kh9", "kh0", "kh(1d2)"}) {
      for (const std::string later : {"", ">=1f1", "max2"})
        check_against_general(concat({dice, " ", keep, " ", later}));
    }
  }
  for (const std::string later : {"ro1", "r1", "!", "!!", "!p >=2", "!kh2", "ro1dl1!o"}) {
    for (const std::string dice : {"4d3kh2", "4d3dl1dh1", "3d3!kl2", "3d3!!kh2"}) check_against_general(dice + later);
  }
}

TEST_CASE("the fast paths equal the general method on larger pools") {
  for (const std::string formula : {"9d6kh5", "12d4kl7", "14d3dl1", "20d2dh2", "9d5ro1kh6", "7d3!!kl4", "24d3ro1kh16",
                                    "30d{1,1,2,4}kl18", "14d2!!kh9", "10d4dl3dh2", "8d3!kh5", "6d3!dl2", "5d4!dl2dh3",
                                    "4d{-3,0,0,7,7}!dl1dh1", "10d3!kh1", "20d2!kl2", "(2d4)d4"}) {
    check_against_general(formula);
  }
}

TEST_CASE("every fast path for a group equals the general method") {
  for (const std::string group : {"{2d4+2d3+1d6}", "{3d3!+2d4}", "{2d3kh1+2d4ro1}", "{2d3, 1d6, 1d4+1}",
                                  "{1d4/2, 1d3/3, 1d4/2, -1}", "{1d3*100000, 1d4, 1d3!}"}) {
    for (const std::string keep : {"kh1", "kl1", "kh2", "kl2", "dl1", "dh1dl1", "kh3kl2", "kh2>=2"})
      check_against_general(group + keep);
  }
}

TEST_CASE("a walk that counts kinds of die together equals the general method") {
  // Alike at the bottom, at the top, in two families, and in values but not in weights.
  for (const std::string group : {"{2d6+2d4+2d3}", "{2d5+3d{3,4,5}+1d{5}}", "{2d5+2d3+2d{0,2,7}+1d{0,2}}",
                                  "{3d5+3d{1,1,2}}", "{2d3!!+3d2!!+1d2}", "{2d6r1+2d4r1+2d3}"}) {
    for (const std::string keep :
         {"kh2", "kh3", "kh5", "kl3", "kl4", "dl2", "dh2", "dl1dh1", "dl1dh3", "dl3dh1", "kh4>=3", "dl1dh2>=4f1"})
      check_against_general(group + keep);
  }
}

TEST_CASE("Miller's recurrence and Horner's rule equal adding one die at a time") {
  Sampler random = seeded_sampler(5);
  for (int trial = 0; trial < 150; ++trial) {
    Work work;
    std::vector<Copies> parts;
    Distribution slow = Distribution::certain({0});
    Mixture stopped(work);
    Distribution counts{.denominator = 100};
    for (std::uint64_t kinds = 1 + random.index(3); kinds > 0; --kinds) {
      const Copies& part = parts.emplace_back(random_die(random), 1 + random.index(11));
      for (std::int64_t count = 1; count <= part.count; ++count) {
        slow = combine(slow, Operator::add, part.each, {}, work);
        if (parts.size() > 1) continue;
        counts.append({count}, count);
        stopped.add(slow, count);
      }
    }
    REQUIRE(sum_of(parts, {}, work) == slow);
    REQUIRE(reduced(random_sum(counts, parts[0].each, {}, work), work) == reduced(stopped.finish(100), work));
  }
}

}  // namespace radice::test
