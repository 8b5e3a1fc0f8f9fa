#include "odds/odds.hpp"

#include <cmath>

#include "bindings/arguments.hpp"
#include "notation/parser.hpp"
#include "notation/reading.hpp"
#include "notation/spelling.hpp"
#include "odds/combine.hpp"
#include "odds/summary.hpp"

namespace radice::bindings {
namespace {

OddsSettings settings_of(const val& request) {
  OddsSettings settings;
  if (!request["depth"].isUndefined()) settings.depth = static_cast<std::int64_t>(number_at(request, "depth"));
  return settings;
}

val fraction_reply(const BigFraction& fraction) {
  return Reply().big("numerator", fraction.numerator).big("denominator", fraction.denominator);
}

val odds(const val& request) {
  const Script script = parse(text_at(request, "formula"));
  const Formula& formula = script.single();
  Work work;
  Odds found = odds_of(formula, settings_of(request), work);
  const Summary summary = summarize(std::move(found.distribution), work);
  const double variance = ratio(summary.variance.numerator, summary.variance.denominator);
  val percentiles = val::object();
  for (const int percent : {1, 5, 10, 25, 50, 75, 90, 95, 99})
    percentiles.set(percent, summary.quantile(percent / 100.0));
  Reply reply;
  reply.text("formula", spell(formula).text).numbers("outcomes", summary.outcomes).bigs("weights", summary.weights);
  reply.big("denominator", summary.denominator).big("unresolved", summary.unresolved);
  reply.number("unresolvedChance", ratio(summary.unresolved, summary.denominator));
  reply.set("depth", summary.unresolved.is_zero() ? val::null() : val(static_cast<double>(found.depth)));
  reply.numbers("probabilities", summary.exactly)
      .numbers("chancesAtLeast", summary.at_least)
      .numbers("chancesAtMost", summary.at_most);
  reply.number("mean", ratio(summary.mean.numerator, summary.mean.denominator));
  reply.number("variance", variance).number("standardDeviation", std::sqrt(variance));
  reply.set("exactMean", fraction_reply(summary.mean)).set("exactVariance", fraction_reply(summary.variance));
  reply.number("median", summary.quantile(0.5)).number("mode", summary.modes.front()).numbers("modes", summary.modes);
  return reply.set("percentiles", percentiles).text("reading", reading(formula)).notes(formula.notes);
}

val compare(const val& request) {
  const Script first = parse(text_at(request, "first"));
  const Script second = parse(text_at(request, "second"));
  OddsSettings settings = settings_of(request);
  settings.tolerance /= 2;
  Work work;
  const Distribution a = odds_of(first.single(), settings, work).distribution;
  const Distribution signs = order(a, odds_of(second.single(), settings, work).distribution, work);
  const auto chance = [&](std::int64_t sign) {
    return ratio(filtered(
                     signs, [&](Fraction outcome) { return outcome.numerator == sign; }, work)
                     .resolved(),
                 signs.denominator);
  };
  std::vector<Note> notes = first.single().notes;
  for (const Note& note : second.single().notes) notes.push_back(note);
  Reply reply;
  reply.number("greater", chance(1)).number("equal", chance(0)).number("less", chance(-1));
  return reply.number("unresolved", ratio(signs.denominator - signs.resolved(), signs.denominator)).notes(notes);
}

val reduce(const val& request) {
  Work work;
  return fraction_reply(BigFraction::of(big_at(request, "numerator"), big_at(request, "denominator"), work));
}

}  // namespace

EMSCRIPTEN_BINDINGS(odds) {
  expose<odds>("odds");
  expose<compare>("compare");
  expose<reduce>("reduce");
}

}  // namespace radice::bindings
