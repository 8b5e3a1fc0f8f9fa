#include <array>

#include "bindings/arguments.hpp"
#include "draws/draw.hpp"
#include "draws/fairness.hpp"
#include "draws/picks.hpp"

namespace radice::bindings {
namespace {

/// Fills in all of the answer but its value.
std::optional<BigInt> draw_index(const val& request, const BigInt& outcomes, Reply& reply) {
  const Die die = die_at(request, "die");
  Rolls rolls = rolls_of(request, die);
  const bool debias = flag_at(request, "debias");
  const Draw draw =
      debias ? draw_from_loaded(outcomes, die, rolls.indexes) : draw_from_fair(outcomes, die, rolls.indexes);
  if (const std::size_t spare = rolls.indexes.size() - draw.rolls_used; spare > 0) {
    rolls.notes.push_back({"rolls-left-over", concat({"The result took ", counted(draw.rolls_used, "roll", "rolls"),
                                                      ". The other ", grouped(spare), " did not change it."})});
  }
  if (debias) {
    rolls.notes.push_back(
        {"independent-throws",
         "Removing bias needs independent throws of one die: use the same die each time, and shake it well."});
  }
  reply.flag("done", draw.index.has_value());
  if (!draw.index) reply.number("atLeast", static_cast<double>(draw.at_least));
  reply.number("bits", outcomes.log2()).number("rollsUsed", draw.rolls_used).notes(rolls.notes);
  return draw.index;
}

val number(const val& request) {
  const BigInt least = big_at(request, "min");
  const BigInt most = big_at(request, "max");
  if (most < least) fail(Code::invalid, {"“min” is greater than “max”. Swap them."});
  if ((most - least).bits() > kMaxPoolBits) {
    fail(Code::limit, {"This range needs more than ", grouped(kMaxPoolBits), " bits. Draw it in smaller parts."});
  }
  Reply reply;
  if (const auto index = draw_index(request, most - least + 1, reply)) reply.big("value", least + *index);
  return reply;
}

val pick(const val& request) {
  const Picks picks(static_cast<std::uint32_t>(number_at(request, "items")),
                    static_cast<std::uint32_t>(number_at(request, "count")), flag_at(request, "again"));
  Reply reply;
  if (const auto index = draw_index(request, picks.outcomes(), reply)) reply.set("value", copied(picks.places(*index)));
  return reply;
}

Reply& add_test(Reply& reply, const ChiSquared& test) {
  return reply.number("chiSquare", test.value).number("degreesOfFreedom", test.freedom).number("pValue", test.p_value);
}

val fairness(const val& request) {
  const Die die = die_at(request, "die");
  Rolls rolls = rolls_of(request, die);
  const Fairness found = test_fairness(die, rolls.indexes);
  std::vector<double> faces;
  faces.reserve(found.counts.size());
  for (std::size_t i = 0; i < found.counts.size(); ++i) faces.push_back(static_cast<double>(die.face(i).to_i64()));
  Reply reply;
  reply.number("rolls", rolls.indexes.size()).numbers("faces", faces).numbers("counts", found.counts);
  reply.number("expected", found.expected)
      .set("band", Reply().number("low", found.band.first).number("high", found.band.second));
  add_test(reply, found.evenness)
      .set("serial", val::null())
      .set("detectableBias", val::null())
      .set("verdict", val::null());
  if (found.serial)
    reply.set("serial", add_test(Reply().text("test", found.by_pairs ? "pairs" : "repeats"), *found.serial));
  if (found.verdict == Fairness::Verdict::too_few) {
    rolls.notes.push_back({"too-few-rolls", found.summary});
  } else {
    constexpr std::array<const char*, 4> kVerdicts{"", "plausible", "uneven", "dependent"};
    reply.number("detectableBias", found.detectable_bias)
        .text("verdict", kVerdicts[static_cast<std::size_t>(found.verdict)]);
  }
  return reply.text("summary", found.summary).notes(rolls.notes);
}

}  // namespace

EMSCRIPTEN_BINDINGS(draws) {
  expose<number>("number");
  expose<pick>("pick");
  expose<fairness>("fairness");
}

}  // namespace radice::bindings
