#include "odds/ranked_sum.hpp"
#include "odds_support.hpp"

namespace radice::test {
namespace {

/// What the odds of a formula cost, in millions of operations.
double work_of(const std::string& formula) {
  Budget budget = odds_budget();
  static_cast<void>(exact::odds_of(parse(wide(formula)).single(), {}, {}, budget));
  return budget.spent() / 1e6;
}

}  // namespace

TEST_CASE("the walk equals brute force for loops over faces, ranks and values") {
  for (const std::string source : {"4d4", "0d3", "3d3!", "4d4dl1", "draw(4, d{1..4:2})", "join(d2, 2d3, d4, 3)",
                                   "{d4/2, 1, 1, d3}", "{d3 for v in 3d4 where v>d2}", "4d{-2,0,1}"}) {
    for (const std::string question : {"{(count(p=v), v) for v in 1..4}kh1",
                                       "{(count(p=v), v) for v in p}kh2",
                                       "{v*count(p=v) for v in 1..4}kl2kh1",
                                       "{count(p=v)/2 for v in 1..4}dh1",
                                       "{v for v in p where count(p=v)=1}",
                                       "{count(p<v) for v in p}",
                                       "{v for v in 1..4 where count(p=v) > count(q=v)}kh1",
                                       "{p kh(i)kl1 > q kh(i)kl1 for i in 1..3}",
                                       "{p kl(i)kh1 - q kl(i)kh1 for i in 1..2}kl1",
                                       "count(p = p kh1) - count(p >= p kl1 + 1)",
                                       "count(p > q kh1) * 10 + count(q <> p kl1)",
                                       "(p kh2 >= q + count(p=1)) + (2*p kl1 = q kh1)",
                                       "p kh(count(p=1) + 1)",
                                       "p kh1 - p kl1 + 10*(count(p) > 0)",
                                       "(p kh2 * (p dh1 kl1), p kl2, {v for v in p kl1 where v<2}, count(p kl1))",
                                       "min(p kh1, 3, q) - max(count(p>1), abs(p kl1 - 2)) + count(p=2)%2",
                                       "p kh2 + {if(v<=2, d3, v+d2) for v in p dh2}",
                                       "if(count(p=1), 6/count(p=1), count(p=2), d3, p kh1 // 2 + 2^count(p=3))",
                                       "hi = p kh1; (a, b) = (hi, count(p=hi)); if(b>1, \"tie\", a + b)",
                                       "without(p, q) kh1 + count(without(q, p))",
                                       "{x>y for (x, y) in pairs(p, q)}",
                                       "pairs(p dl1, join(q, 2)) kl1",
                                       "{y for (x, y) in pairs(without(p, q), p)} + q kl1",
                                       "run(join(p, q, 5)) + run({5-v for v in p}) + p kl1",
                                       "sets(sets(p)) kh2 + draw(min(1, count(p)), p)"}) {
      check_method("walk", concat({"p = ", source, "; q = 2d3; ", question}));
    }
  }
}

TEST_CASE("the walk equals brute force where it folds once for many counts, or for many fronts") {
  for (const std::string source :
       {"6d3", "5d4dl1", "4d3!", "draw(6, d{1..3:3})", "join(3d2, 3d3)", "{5 of d{1,2,6}/2}"}) {
    for (const std::string question :
         {"p kh2 + count(p=1)", "p kl2 - p kh1 + run(p)", "count(p dh2 = 1) + 10*count(p dl2 = 3)",
          "run(p dh1) + 10*run(p dl2) + 100*(p dh1 dl1 kh1)", "run(join(p, p, q)) + count(join(p, q) kh3 = 2)",
          "count(p kh3 >= 2) + count(q=2) + count(p kh0)", "run(without(p, q)) + (without(q, p) kh1)",
          "max(sets(p) kh1, p kl1, count(q=1))", "min(sets(p) kl1, p kh1, q kh1) + d2",
          "{(count(p=v), v) for v in 1..3}kl1", "1/3 + p kh2 + q/2", "4294967290 + 2*p kh2 - count(q>1)",
          "p kh1 + if(count(p=1) > 1, d2, q kl1)", "{4-v for v in p}kh2 + 10*count({4-v for v in p} = 3)",
          "count({4-v for v in p}dh1 = 3) + {d2 for v in p}kh1",
          "run({2*v for v in p where v>1}) + count(join(q, {v-1 for v in p}) dl1 = 1)",
          "({4-v for v in p}kh1 >= q kh1) + 2*(q kh1 < {7-2*v for v in p}kl1)",
          "(sets(p) kh1 = 4) + 2*(q kl1 <> sets(p) kl1)"}) {
      check_method("walk", concat({"p = ", source, "; q = 3d3; ", question}));
    }
  }
  // Only the first eight pools have limits.
  check_method("walk",
               "a=2d2; b=d2; c=d2; e=d2; g=d2; h=d2; i=d2; j=d2; m=3d2; n=3d2; run(join(a, b, c, e, g, h, i, j)) + "
               "count(m > a kl1) + 10*count(join(b, c, e, g, h, i, j, n) kh2 = m kh1) + 100*count(n=1)");
}

TEST_CASE("the walk ranks tuples, and matches words") {
  for (const std::string formula :
       {"p = {3 of (d3, d2)}; ({b for (a, b) in p}kl1 <= {a for (a, b) in p}kh1) + count(p > (2, 1))",
        "p = 3d{(1,2), (2,1), (2,0)}kh2; (a, b) = p kl1; a + b + sets(p) kh1",
        R"(p = 3d{"a", "b":2, "c"}; {count(p=v) for v in p}kh1 + count(p <> "a"))",
        R"(p = {2 of (d2, d{"a", "b"})}; {if(w="a", n, 0) for (n, w) in p} + sets(p) kh1)"}) {
    check_method("walk", formula);
  }
}

TEST_CASE("a rule over pools keeps pace with the walk, and equals brute force") {
  for (const std::string formula :
       {("go(a, s, n) = if(count(s)=0 or count(a)=0, n+count(a), a kh1 <= s kh1, go(a dh1, s dh1, n), "
         "go(a dh1, s, n+1)); go(4d3, 3d4, 0)"),
        "go(a, b) = if(count(a)=0, 0, a kl1 = b kl1, go(a dl1, b dl1), count(a < b kl1)); go(3d4, 3d4)",
        "go(a, b, n) = if(n=0, a kh1 - b kl1, go(b, a dh1, n-1)); go(3d3, 3d4, 3)",
        "p = 4d4; go(i, t) = if(i>4, t, go(i+1, max(t, i*count(p=i)))); go(1, 0) + p kl1",
        "go(p, n) = if(n=0, p, go(join(p dl1, d3), n-1)); go(3d3, 3)",
        "go(p) = if(sets(p) kh1 = 3, p, go(join(p kh1, 2d3))); go(3d3)"}) {
    check_method("walk", formula);
  }
  CHECK(answer_or_code([] { return chances(odds("go(p) = if(p kh1 = 1, 0, go(p)); go(2d2)")); }) == "endless");
}

TEST_CASE("four questions about a hand of cards are walked with the rest of the formula, and equal brute force") {
  for (const std::string rest : {"4*count(h=4) + 3*count(h=3) + 2*count(h=2) + count(h=1)",
                                 "n = d5; count(h=1) and count(h=2) and (count(h=3) or n<=2) and (count(h=4) or n>3)",
                                 "p = 2d3; (count(h=1), count(h=2) + p kh1, count(h=3)*count(p=1), (count(h>3))d2)"}) {
    check_method("walk", "h = draw(4, d{1..5:2}); " + rest);
  }
}

TEST_CASE("a walk that ends before its first face leaves the names of an earlier one alone") {
  check_method("walk",
               "deck = {1:2, 2:2, 3}; h = draw(2, deck); all = join(h, draw(1, without(deck, h))); "
               "count(h=1) and count(h=2) and count(all=3) and count(all=1)");
}

TEST_CASE("a hopeless call is refused long before the budget is spent") {
  for (const std::string formula :
       {"100d100dl1dh1", "5001d6kh2501kl1", "f(s) = (r = d100; if(r=1, s, f(s+r))); f(0)"}) {
    INFO(formula);
    Budget budget = odds_budget();
    CHECK_THROWS_AS(exact::odds_of(parse(wide(formula)).single(), {}, {}, budget), Error);
    CHECK(budget.spent() < 1.5 * Budget::kSecond);
  }
}

TEST_CASE("the walk's work grows with its states, and not with the sorted pools") {
  // There are 1,352,078 sorted pools of 12d12, and 78 million pairs of sorted pools of 4d20.
  CHECK(work_of("p = 20d30; p kh1 - p kl1") < 20);
  CHECK(work_of("run(30d30)") < 25);
  CHECK(work_of("p = 12d12; {count(p=v)*v for v in 1..12}kh1") < 20);
  CHECK(work_of("p = 12d12; {v for v in p where count(p=v)=1}") < 20);
  CHECK(work_of("a = 4d20; b = 4d20; {a kh(i)kl1 > b kh(i)kl1 for i in 1..4}") < 50);
  CHECK(work_of("p = {5 of (d16, d16)}; {b for (a, b) in p}kl1 <= {a for (a, b) in p}kh1") < 40);
  CHECK(work_of("without(10d6, 10d6) kh1") < 20);
  CHECK(work_of("{x>y for (x, y) in pairs(6d10, 6d10)}") < 50);
}

TEST_CASE("dice that are thrown for each success are one die to a power") {
  for (const std::string formula : {"hits = 5d6>=3; wounds = (hits)d6>=4; (wounds)d3", "((4d2)d2)d{0,1} - (3d3=1)d2!",
                                    "(6d4>=3f1 + 6)d2", "n = 4d3r1; (n)d3ro1>=2"}) {
    INFO(formula);
    CHECK(chances(odds(formula, {.depth = 2})) == chances(odds(formula, {.depth = 2, .method = "independent dice"})));
  }
  CHECK(work_of("hits = 1000d6>=3; wounds = (hits)d6>=4; (wounds)d6<=4") < 5 * work_of("1000d9<=2"));
}

TEST_CASE("ranks can be summed without a formula") {
  Budget budget = odds_budget();
  const auto sum = [&](const std::vector<exact::CountedRanks>& wanted) {
    return chances({.distribution = exact::sum_of_ranks({{odds("d4").distribution, 3}, {odds("d6").distribution, 2}},
                                                        wanted, {}, budget)});
  };
  CHECK(sum({{1, 3, 1}}) == chances(odds("join(3d4, 2d6) kh3kl2")));
  CHECK(sum({{0, 1, 2}, {3, 5, -3}}) == chances(odds("p = join(3d4, 2d6); 2*p kh1 - 3*p kl2")));
}

}  // namespace radice::test
