#include "odds_support.hpp"

namespace radice::test {

TEST_CASE("independent dice give the totals and counts of brute force") {
  for (const std::string dice : {"5d4", "4dF", "4d{1,1,2,5}", "3d4r1", "4d4ro<=2", "4d5min3", "3d3!!", "3d3!", "3d3!p",
                                 "3d4!o", "2d4!2ro1", "{d4/2, d3, 7}", "join(2d3!, d4, 2)"}) {
    for (const std::string question :
         {"p", "count(p>=2)", "(p, count(p=1))", "(count(p), count(p>2), p)", "{v*v for v in p} + p",
          "count({v for v in p where v>1}) + p", "count(join(p, p)>=2) - count(p=1)"}) {
      check_method("independent dice", concat({"p = ", dice, "; ", question}));
    }
  }
  check_method("independent dice", "3d{(1,0), (0,-1):2, (2,2)}");
}

TEST_CASE("keeping all or none equals brute force") {
  for (const std::string formula :
       {"3d4kh9", "3d4ro1kh0", "3d4dl3", "3d3!kh0", "3d3!dl0", "3d4dl0ro1", "3d4kh3max2>=2"}) {
    check_method("all or none", formula);
  }
}

TEST_CASE("the methods for like dice equal brute force") {
  for (const std::string keep : {"kh1", "kh2", "kl2", "kh3", "dl1", "dh2", "kh4kh3"}) {
    for (const std::string dice : {"5d4", "6dF", "12d3", "7d6r1", "5d{4..7}"}) check_method("keep fair", dice + keep);
    for (const std::string dice : {"5d4", "5d{1,1,2,5}", "9d5ro1", "6d3!!", "5d5min3", "14d2!!", "6d{-3,0,0,7}"}) {
      check_method("keep few", dice + keep);
      check_method("keep weighted", dice + keep);
    }
  }
}

TEST_CASE("the ranked cut equals brute force") {
  for (const std::string pool : {"5d4", "14d3", "4d4ro<=2", "4d3!!", "4d3!", "4d3!p", "4d4!o", "4d4!2ro1",
                                 "{2d4+2d3+1d6}", "{3d3!+2d4}", "{d4/2, d3/3, d4/2, -1}"}) {
    for (const std::string keep : {"kh1", "kl2", "kh3", "dl1", "dh2", "kh2>=2f1"})
      check_method("ranked cut", pool + keep);
  }
  for (const std::string formula : {"3d3!kh20", "3d3!dl20", "5d4kh3max2"}) check_method("ranked cut", formula);
}

TEST_CASE("the window walk equals brute force") {
  // These are alike at the bottom, at the top, in two families, and in values but not in weights.
  for (const std::string pool :
       {"6d4", "6d3!!", "{2d6+2d4+2d3}", "{2d5+3d{3,4,5}+1d{5}}", "{2d5+2d3+2d{0,2,7}+1d{0,2}}", "{3d5+3d{1,1,2}}",
        "{2d3!!+3d2!!+1d2}", "{2d6r1+2d4r1+2d3}"}) {
    for (const std::string keep : {"kh2", "kh5", "kl3", "dl2", "dl1dh1", "dl1dh3", "dl3dh1", "kh4>=3", "dl1dh2>=4f1"}) {
      check_method("window walk", pool + keep);
    }
  }
  for (const std::string later : {"ro1", "r1", "!", "!!", "!p >=2"}) {
    for (const std::string dice : {"4d3kh2", "5d3dl1dh1", "3d3!!kh2"})
      check_method("window walk", concat({dice, " ", later}));
  }
}

TEST_CASE("a clamp between cuts does not change which dice are kept") {
  check_method("window walk", "5d3dl1 min2 dh1");
  check_method("window walk", "4d3r1 kh3 min3 dl1");
}

TEST_CASE("explode then keep equals brute force") {
  for (const std::string dice : {"3d3!", "8d3!", "5d4!", "4d{-3,0,0,7,7}!", "12d2!"}) {
    for (const std::string keep : {"kh1", "kh5", "kl2", "dl2", "dh1", "dl1dh1", "dl2dh3", "kh3>=2f1", "kh3max2"}) {
      check_method("explode then keep", concat({dice, " ", keep}));
    }
  }
}

TEST_CASE("the walk equals brute force, for every kind of source and question") {
  for (const std::string source : {"4d4",
                                   "0d4",
                                   "4d{1,1,2,5}",
                                   "3d4r1",
                                   "3d3!",
                                   "2d3!p",
                                   "3d3!o",
                                   "2d3!!",
                                   "3d4min2!max3",
                                   "5d4dl1",
                                   "3d3!kl2",
                                   "4d4dh1min2dl1",
                                   "draw(4, d{1..4:2})",
                                   "draw(3, d{1:3, 2, 5:2})",
                                   "3d5u",
                                   "4d4ro<=2 cap 1",
                                   "3d4r<=2 cap 3",
                                   "3d3! cap 2",
                                   "2d3!p cap 3",
                                   "3d3!o cap 2",
                                   "3d3r1 cap 0",
                                   "2d2r<3 cap 2",
                                   "{2d3+2d4}kh3",
                                   "{d4/2, d3, 2}",
                                   "{d3 for v in 3d4 where v>d2}"}) {
    for (const std::string question :
         {"(p kh1, p kl1)", "p kh2 + count(p=1)", "(p dl1dh1, p)", "(sets(p) kh1, run(p))", "sets(p) kl1",
          "count(sets(p)>=2) + p", "({v for v in p where v>1}kl2, {v for v in p where v<4}kh1)",
          "(join(p, q) kh2, q kl1)", "(run(join(p, q, 3)), q)", "{v + d2 for v in p kl2} + p dl2"}) {
      const bool has_q = question.find('q') != std::string::npos;
      check_method("walk", concat({"p = ", source, "; ", has_q ? "q = 2d3; " : "", question}));
    }
  }
}

TEST_CASE("the planner takes the method that suits each formula") {
  const std::vector<std::pair<std::string, std::string_view>> plans{
      {"100d6", "independent dice"},        {"p = 8d10!; count(p>=8) - count(p=1)", "independent dice"},
      {"20d10kh10", "keep fair"},           {"100d10!!kh3", "keep few"},
      {"40d10ro1kh20", "keep weighted"},    {"200d6ro1dl1", "ranked cut"},
      {"12d10dl1 min1 dh1", "window walk"}, {"{3d12+4d10+5d8+6d6}kh5", "window walk"},
      {"10d10!kh5", "explode then keep"},   {"sets(12d10) kh1", "walk"},
      {"4d6kh3ro1kh2", "brute force"}};
  for (const auto& [formula, method] : plans) {
    INFO(formula);
    CHECK(odds(formula).methods == std::vector{method});
  }
}

}  // namespace radice::test
