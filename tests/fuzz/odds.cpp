// The odds, by the fast paths and by the general method, which must agree.
#include "odds/odds.hpp"

#include <algorithm>
#include <variant>

#include "input.hpp"
#include "notation/parser.hpp"
#include "odds/summary.hpp"

using namespace radice;

namespace {

std::variant<Distribution, Code> attempt(const Formula& formula, const OddsSettings& settings) {
  try {
    // A small budget keeps the fuzzer quick.
    Work work(3e6);
    Distribution odds = reduced(odds_of(formula, settings, work).distribution, work);
    fuzz::expect(std::ranges::is_sorted(odds.outcomes), "outcomes ascend");
    fuzz::expect(std::ranges::all_of(odds.weights, [](const BigInt& weight) { return weight > 0; }),
                 "weights are positive");
    const Summary summary = summarize(odds, work);
    fuzz::expect(!summary.unresolved.is_negative(), "weights add up to no more than the denominator");
    fuzz::expect(settings.depth || ratio(summary.unresolved, summary.denominator) < 1e-12, "little is unresolved");
    return odds;
  } catch (const Error& error) {
    return error.code;
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Script script;
  try {
    script = parse(fuzz::text_of({data, size}));
  } catch (const Error&) {
    return 0;
  }
  const Formula& formula = *script.formulas.back();
  const auto fast = attempt(formula, {.depth = size % 3});
  const auto general = attempt(formula, {.depth = size % 3, .general_only = true});
  const decltype(fast) too_much = Code::limit;
  fuzz::expect(fast == too_much || general == too_much || fast.index() == general.index(), "both refuse, or neither");
  fuzz::expect(fast.index() + general.index() > 0 || fast == general, "the fast paths equal the general method");
  static_cast<void>(attempt(formula, {}));
  return 0;
}
