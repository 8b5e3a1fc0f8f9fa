#include <numeric>

#include "odds/chains/components.hpp"
#include "odds_support.hpp"

namespace radice::test {
namespace {

/// Requires that a rule is solved exactly, and has the odds of a formula with no rule.
void check_solved(const std::string& rule, const std::string& plain) {
  INFO(rule);
  const Odds found = odds(rule, {.depth = 1});
  CHECK(ran(found, "solved chain"));
  CHECK(chances(found) == chances(odds(plain)));
}

Error error_of(const std::string& formula, double share = 1) {
  const std::u16string text = wide(formula);
  Budget budget = odds_budget(share);
  budget.text = text;
  try {
    static_cast<void>(exact::odds_of(parse(text).single(), {}, {}, budget));
  } catch (const Error& error) {
    return error;
  }
  return {Code::unsupported, "There was no error.", std::nullopt};
}

}  // namespace

TEST_CASE("two nodes share a component just when each leads to the other") {
  Sampler random = seeded_sampler(3);
  constexpr std::uint32_t kNodes = 7;
  for (int trial = 0; trial < 200; ++trial) {
    exact::Graph graph(kNodes);
    std::vector<std::vector<bool>> leads(kNodes, std::vector<bool>(kNodes));
    for (std::uint32_t node = 0; node < kNodes; ++node) {
      leads[node][node] = true;
      for (std::uint64_t edges = random.index(3); edges > 0; --edges) {
        leads[node][graph[node].emplace_back(static_cast<std::uint32_t>(random.index(kNodes)))] = true;
      }
    }
    for (std::uint32_t via = 0; via < kNodes; ++via) {
      each_sequence(kNodes, 2, [&](const Sequence& p) {
        leads[p[0]][p[1]] = leads[p[0]][p[1]] || (leads[p[0]][via] && leads[via][p[1]]);
      });
    }
    const std::vector<std::uint32_t> component = exact::components_of(graph);
    each_sequence(kNodes, 2, [&](const Sequence& p) {
      REQUIRE((component[p[0]] == component[p[1]]) == (leads[p[0]][p[1]] && leads[p[1]][p[0]]));
      REQUIRE((!leads[p[0]][p[1]] || component[p[0]] >= component[p[1]]));
    });
    std::vector<std::uint32_t> order(kNodes);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::uint32_t node) { return component[node]; });
    REQUIRE(exact::in_order_of(component) == order);
  }
}

TEST_CASE("a rule with finitely many states is solved exactly, whatever the depth") {
  check_solved("f(n, t) = if(n=0, t, f(n-1, t+d6)); f(5, 0)", "5d6");
  check_solved("f(n, t) = if(n=0, t, f(n-1, t+d{(1,0), (0,1)})); f(3, (0, 0))", "3d{(1,0), (0,1)}");
  check_solved("f(n, t) = if(n=0, t, f(n-1, t+d2/3)); f(d3, 0)", "(d3)d2/3");
  check_solved("f(n, t) = if(n=0, t, f(n-1, d2 + t - d3 - (n)d2)); f(3, 1)", "3d2 + 1 - 3d3 - 6d2");
  check_solved("f(x) = if(x>2, x, f(d6)); f(0)", "d6r<3");
  // A fair game is won in proportion to the stake.
  check_solved("f(c) = if(c=0, 0, c=12, 1, f(c + d{-1,0,1})); f(5)", "d{0:7, 1:5}");
  // The counter goes up and down round the cycle, and so stays within bounds.
  check_solved("f(side, t) = if(d2=1, t, side, f(0, t-5), f(1, t+5)); f(0, 0)", "d{0,0,5}");
  check_solved("f(p, n) = if(n=0, count(p=3), f({if(v=3, v, d3) for v in p}, n-1)); f(3d3, 2)", "3d{0:8, 1:19}");
  // On a ring of 5, every other place is as likely to be the last one seen.
  check_solved(
      "f(at, low, high) = if(high-low=3, (high+1)%5, (n = at + d{-1,1}; f(n, min(low, n), max(high, n)))); f(0, 0, 0)",
      "d4");
}

TEST_CASE("a running total has the odds that its states have when they are taken one by one") {
  // A test that reads t makes it no counter, so each of its values is then a situation of its own.
  const auto both_ways = [](const std::string& body, const std::string& call, bool is_running) {
    INFO(body << "; " << call);
    const Odds found = odds(concat({"f(n, t) = ", body, "; ", call}), {.depth = 2});
    const Odds plain = odds(concat({"f(n, t) = if(t < -99999, f(0, 0), ", body, "); ", call}), {.depth = 2});
    CHECK(ran(found, "running total of a chain") == is_running);
    CHECK_FALSE(ran(plain, "running total of a chain"));
    CHECK(chances(found) == chances(plain));
  };
  for (const std::string body :
       {"if(n<=0, t, f(n - 2d3, t+1))", "if(n<=0, t*t + n, f(n - d3, t + d{-2,0,1}))", "if(n<=0, t, f(n-1, t))",
        "if(n<=0, t, d3=1, t%3 + d2, f(n - d2, t + 2*d2))", "if(n<=0, (t, n), d2=1, f(n-5, t-1), f(n - d(n), t+1))",
        "if(n<=0, t + d2!, f(n - d2!, t + d2!))", R"(if(n<=0, if(t>3, "slow", "fast"), f(n - d4, t+1)))"}) {
    for (const std::string call : {"f(7, 0)", "f(2d3, d3 - 5)", "f(d3!, 2*d2)"}) both_ways(body, call, true);
  }
  both_ways("if(n<=0, t, f(n-1, t + 50*d3))", "f(5, 7)", true);
  // These go round, count in fractions, or take steps that would leave a polynomial nearly empty.
  both_ways("if(n<=0, t, d2=1, f(n, t), f(n-1, t+d2))", "f(3, 0)", false);
  both_ways("if(n<=0, t, f(n-1, t + d2/2))", "f(3, 0)", false);
  both_ways("if(n<=0, t, f(n-1, t + d{0,1,1000000}))", "f(3, 0)", false);
}

TEST_CASE("a rule with no end of states is followed to a depth") {
  const std::string tries = "tries(t) = if(d3=3, t, tries(t+1)); tries(1)";
  const Odds shallow = odds(tries, {.depth = 3});
  CHECK(ran(shallow, "followed chain"));
  CHECK(chances(shallow) == "1:9 2:6 3:4 /27");
  // (2/3)^69 is the first power under 10^-12.
  CHECK(odds(tries).depth == 69);
  CHECK(chances(odds("f(x) = if(d2=1, x, f(2*x)); f(1)", {.depth = 3})) == "1:4 2:2 4:1 /8");
  CHECK(chances(odds("f(hp, t) = if(hp=0, t, f(hp - d{0,1}, t+1)); f(2, 0)", {.depth = 4})) == "2:1 3:1 /4");
}

TEST_CASE("a rule that can't end is endless") {
  for (const std::string formula :
       {"f(n) = f(n+1); f(1)", "f(n) = if(n=1, 1, f(5-n)); f(d3)", "f(n) = if((d2!)=2, 1, f(n)); f(1)"}) {
    CHECK(error_of(formula).code == Code::endless);
  }
}

TEST_CASE("a limit names the costly part, and hints only at what would help") {
  const Error keep = error_of("d20 + 5000d100kh2500 + d6!");
  CHECK(keep.code == Code::limit);
  CHECK(keep.message ==
        "The exact odds of “5000d100kh2500” are too much work. Use fewer or smaller dice, or ask for an estimate.");
  CHECK(keep.span.value_or(Span()).start == 6);
  CHECK(keep.hint.empty());
  CHECK(error_of("max(d20, 5000d6!)").hint == "depth");
  CHECK(error_of("d1000000", 0.25).hint == "budget");
  CHECK(error_of("d100000000", 0.25).hint.empty());
}

}  // namespace radice::test
