#include "odds/odds.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "bindings/arguments.hpp"
#include "bindings/script.hpp"
#include "notation/reading.hpp"
#include "notation/spelling.hpp"
#include "odds/summary.hpp"
#include "odds/sums/combine.hpp"

namespace radice::bindings {
namespace {

using exact::BigFraction;
using exact::Odds;
using exact::OddsSettings;
using exact::Outcome;
using exact::Summary;

OddsSettings settings_of(const val& request) {
  OddsSettings settings;
  if (!request["depth"].isUndefined()) settings.depth = static_cast<std::int64_t>(number_at(request, "depth"));
  return settings;
}

constexpr double kNone = std::numeric_limits<double>::quiet_NaN();

/// Appends the outcomes, their three lists of chances, and the places of the likeliest.
[[gnu::noinline]] void append_lists(std::vector<double>& numbers, const Summary& summary) {
  numbers.reserve(numbers.size() + 4 * summary.outcomes.size() + summary.likeliest.size());
  for (const Outcome outcome : summary.outcomes)
    numbers.push_back(summary.numeric ? outcome.number().to_double() : kNone);
  for (const auto* chances : {&summary.exactly, &summary.at_least, &summary.at_most}) {
    numbers.insert(numbers.end(), chances->begin(), chances->end());
  }
  for (const std::size_t place : summary.likeliest) numbers.push_back(static_cast<double>(place));
}

[[gnu::noinline]] val results_reply(const Odds& odds, const Summary& summary, const Words& words) {
  val results = val::array();
  for (std::size_t i = 0; i < summary.outcomes.size(); ++i)
    results.set(i, value_reply(odds.value_of(summary.outcomes[i]), words));
  return results;
}

/// Each weight gets as many words as the denominator has.
[[gnu::noinline]] val weights_reply(const Summary& summary) {
  const auto width = static_cast<std::size_t>(summary.denominator.limbs());
  std::vector<std::uint32_t> weights(width * summary.weights.size());
  for (std::size_t i = 0; i < summary.weights.size(); ++i) summary.weights[i].copy_words({&weights[i * width], width});
  return copied(weights);
}

/// Each crossing into JavaScript is slow, so nearly all of the odds go in two lists, which web/lib/odds.js unpacks.
///
/// `numbers` has the depth, the unresolved chance, the given's chance, the mean, the variance, its root, the four
/// fields of the unresolved totals, and the number of results. Then come a list for each of the outcomes, the
/// probabilities and the chances at least and at most, and last the places of the likeliest. `bigs` has the denominator
/// and the unresolved weight, and then the given's chance, the mean and the variance as fractions. What is missing is
/// NaN in the first, and 0/1 in the second. The `weights` go apart, as they lie in memory, since they are turned into
/// numbers only if they are read.
Reply distribution_reply(Odds odds, const Words& words, Budget& budget) {
  const Summary summary = summarize(std::move(odds.distribution), budget);
  BigFraction passes;
  double given_chance = kNone;
  if (odds.rejected) {
    passes = BigFraction::of(summary.denominator - summary.unresolved, summary.denominator + *odds.rejected, budget);
    // A chance that is neither 0 nor 1 is not rounded to either.
    given_chance = std::clamp(ratio(passes.numerator, passes.denominator), std::numeric_limits<double>::denorm_min(),
                              passes.denominator == 1 ? 1 : 1 - std::numeric_limits<double>::epsilon() / 2);
  }
  const auto moment = [&](const BigFraction& exactly) {
    return summary.has_moments() ? ratio(exactly.numerator, exactly.denominator) : kNone;
  };
  std::vector<double> numbers{odds.depth ? static_cast<double>(*odds.depth) : kNone,
                              ratio(summary.unresolved, summary.denominator),
                              given_chance,
                              moment(summary.mean),
                              moment(summary.variance),
                              std::sqrt(moment(summary.variance)),
                              odds.unresolved_totals.bounds.low,
                              odds.unresolved_totals.bounds.high,
                              odds.unresolved_totals.have_no_least ? 1.0 : 0.0,
                              odds.unresolved_totals.have_no_greatest ? 1.0 : 0.0,
                              static_cast<double>(summary.outcomes.size())};
  append_lists(numbers, summary);
  const std::array others{summary.denominator,        summary.unresolved,          passes.numerator,
                          passes.denominator,         summary.mean.numerator,      summary.mean.denominator,
                          summary.variance.numerator, summary.variance.denominator};
  Reply reply;
  if (!summary.numeric) reply.set("results", results_reply(odds, summary, words));
  return reply.set("numbers", copied(numbers)).bigs("bigs", others).set("weights", weights_reply(summary));
}

/// `{ weights }` in hex, from the words that `distribution_reply` sent for so many.
val weights_in_hex(const val& sent, double count) {
  const std::vector<std::uint32_t> all = items_of<std::uint32_t>(sent);
  std::vector<BigInt> weights(static_cast<std::size_t>(count));
  for (std::size_t i = 0; i < weights.size(); ++i) {
    const std::size_t width = all.size() / weights.size();
    weights[i] = BigInt::from_words({&all[i * width], width});
  }
  return Reply().bigs("weights", weights);
}

/// `{ output, values }`, for an output that stands in a loop.
Reply loop_reply(const KnownOdds& known) {
  Reply values;
  for (const auto& [name, value] : known.loops) values.number(name.c_str(), static_cast<double>(value));
  return Reply().number("output", known.statement).set("values", values);
}

/// `{ formula, reading, each }`, and `comment`, `notes`, `repeats` and `loop` where there are any. `each` has the odds
/// for each value of its sweeps, with any `values` and `parts`. `bytes` counts what the whole call has sent.
val formula_reply(const Formula& formula, const OddsSettings& settings, Budget& budget, double& bytes) {
  const Budget::Part whole(budget, formula.root.span, false);
  const val each = val::array();
  for (const SweepValues& values : formula.sweep_values()) {
    Odds odds = odds_of(formula, values, settings, budget);
    const std::vector<std::string> names = formula.part_names();
    budget.require_room(bytes += exact::cost::table_bytes(odds.distribution.length(), odds.distribution.limbs()));
    const val parts = names.empty() ? val::undefined() : val::array();
    for (std::size_t part = 0; part < names.size(); ++part) {
      push(parts,
           distribution_reply(odds_of_part(odds, part, budget), formula.words, budget).text("name", names[part]));
    }
    Reply reply = distribution_reply(std::move(odds), formula.words, budget);
    if (!names.empty()) reply.set("parts", parts);
    if (!values.empty()) reply.set("values", sweep_reply(formula, values));
    push(each, reply);
  }
  Reply reply;
  if (!formula.comment.empty()) reply.text("comment", formula.comment);
  if (!formula.notes.empty()) reply.notes(formula.notes);
  if (formula.chooses) reply.flag("chooses", true);
  if (formula.known && !formula.known->loops.empty()) reply.set("loop", loop_reply(*formula.known));
  if (formula.repeats != 1) reply.number("repeats", formula.repeats);
  return reply.text("formula", spell(formula).text).text("reading", reading(formula)).set("each", each);
}

/// An array with a reply for each formula. Unless `several` is set, the text must ask for one roll.
val odds(const val& request) {
  const std::u16string text = text_at(request, "formula");
  const Script script = read_script(request);
  if (!flag_at(request, "several")) static_cast<void>(script.single());
  Budget budget = exact::odds_budget(number_at(request, "budget"));
  budget.text = text;
  const val formulas = val::array();
  double bytes = 0;
  for (const auto& formula : script.formulas)
    push(formulas, formula_reply(*formula, settings_of(request), budget, bytes));
  return formulas;
}

val compare(const val& request) {
  const std::array scripts{read_script(request["first"]), read_script(request["second"])};
  const std::array texts{text_at(request["first"], "formula"), text_at(request["second"], "formula")};
  OddsSettings settings = settings_of(request);
  settings.tolerance /= 2;
  Budget budget = exact::odds_budget(number_at(request, "budget"));
  std::array<exact::Distribution, 2> totals;
  std::vector<Note> notes;
  for (std::size_t i = 0; i < scripts.size(); ++i) {
    const Formula& formula = scripts[i].single();
    budget.text = texts[i];
    totals[i] = odds_of(formula, {}, settings, budget).distribution;
    if (totals[i].empty()) fail(Code::invalid, {"This output has no outcomes, so it can't be compared."});
    if (!totals[i].is_numeric()) {
      fail(Code::invalid, formula.root.span,
           {"Only numbers can be compared, but the ", i == 0 ? "first" : "second",
            " formula can give a word or a tuple. Make it give a number."});
    }
    notes.insert(notes.end(), formula.notes.begin(), formula.notes.end());
  }
  const exact::Distribution signs = order(totals[0], totals[1], budget);
  const auto chance = [&](Outcome sign) { return ratio(signs.weight_of(sign), signs.denominator); };
  Reply reply;
  reply.number("greater", chance(1)).number("equal", chance(0)).number("less", chance(-1));
  return reply.number("unresolved", ratio(signs.unresolved(), signs.denominator)).notes(notes);
}

val reduce(const val& request) {
  Budget budget = exact::odds_budget();
  const BigFraction lowest = BigFraction::of(big_at(request, "numerator"), big_at(request, "denominator"), budget);
  return Reply().big("numerator", lowest.numerator).big("denominator", lowest.denominator);
}

val divide(const val& request) {
  return Reply().number("chance", ratio(big_at(request, "numerator"), big_at(request, "denominator")));
}

}  // namespace

EMSCRIPTEN_BINDINGS(odds) {
  expose<odds>("odds");
  expose<weights_in_hex>("weightsInHex");
  expose<compare>("compare");
  expose<reduce>("reduce");
  expose<divide>("divide");
}

}  // namespace radice::bindings
