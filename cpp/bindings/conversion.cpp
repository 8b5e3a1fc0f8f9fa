#include "bindings/arguments.hpp"
#include "entropy/convert.hpp"
#include "entropy/converter.hpp"
#include "entropy/mixed_radix.hpp"
#include "entropy/observed_efficiency.hpp"

namespace radice::bindings {
namespace {

/// Nothing for `naive`.
std::optional<Method> method_of(const val& request) {
  const auto name = request["method"].as<std::string>();
  if (name == "naive") return std::nullopt;
  if (name == "batch") return Method::batch;
  return name == "classic" ? Method::classic : Method::thrifty;
}

val die_facts(const val& request) { return describe_die(die_at(request, "die")); }

val read(const val& request) {
  const Die die = die_at(request, "die");
  const Rolls rolls = rolls_of(request, die);
  Reply reply;
  add_faces(reply, die, rolls.indexes);
  return reply.notes(rolls.notes);
}

val convert_rolls(const val& request) {
  const Die from = die_at(request, "from");
  const Die to = die_at(request, "to");
  const Rolls rolls = rolls_of(request, from);
  const Conversion conversion = convert(from, to, rolls.indexes, method_of(request).value_or(Method::thrifty));
  Reply reply;
  add_faces(reply, to, conversion.results);
  return reply.number("efficiency", conversion.efficiency).number("rollsUsed", rolls.indexes.size()).notes(rolls.notes);
}

Converter converter_of(const val& request) {
  const val state = request["state"];
  return {.pool = {big_at(state, "value"), big_at(state, "range")},
          .rolls = static_cast<std::uint64_t>(number_at(state, "rolls")),
          .results = static_cast<std::uint64_t>(number_at(state, "results")),
          .bits_added = number_at(state, "bitsAdded"),
          .bits_drawn = number_at(state, "bitsDrawn")};
}

Reply with_state(const Converter& converter) {
  Reply state;
  state.big("value", converter.pool.value()).big("range", converter.pool.range());
  state.number("rolls", static_cast<double>(converter.rolls)).number("results", static_cast<double>(converter.results));
  state.number("bitsAdded", converter.bits_added).number("bitsDrawn", converter.bits_drawn);
  state.number("bits", converter.pool.range().log2()).number("efficiency", converter.efficiency());
  return Reply().set("state", state);
}

val pool_add(const val& request) {
  const Die die = die_at(request, "die");
  const Rolls rolls = rolls_of(request, die);
  Converter converter = converter_of(request);
  converter.add(die, rolls.indexes);
  Reply reply = with_state(converter);
  add_faces(reply, die, rolls.indexes);
  if (rolls.indexes.size() == 1) reply.big("index", rolls.indexes[0]);
  return reply.notes(rolls.notes);
}

val pool_undo(const val& request) {
  Converter converter = converter_of(request);
  converter.undo(die_at(request, "die").sides);
  return with_state(converter);
}

val pool_draw(const val& request) {
  const Die die = die_at(request, "die");
  Converter converter = converter_of(request);
  const Pool before = converter.pool;
  const Attempt attempt = converter.draw(die, method_of(request).value_or(Method::thrifty));
  Reply reply = with_state(converter);
  reply.set("die", describe_die(die)).big("extra", attempt.extra);
  if (attempt.waiting) return reply.text("kind", before.range() < die.sides ? "short" : "held");
  if (!attempt.index) return reply.text("kind", "rejected");
  reply.set("accepted",
            Reply().big("value", before.value() - attempt.extra).big("range", before.range() - attempt.extra));
  return reply.text("kind", "drawn").big("index", *attempt.index).big("face", die.face(*attempt.index));
}

std::vector<BigInt> sizes_of(const std::vector<Die>& dice) {
  std::vector<BigInt> sizes;
  sizes.reserve(dice.size());
  for (const Die& die : dice) sizes.push_back(die.sides);
  return sizes;
}

val combine_faces(const val& request) {
  const std::vector<Die> dice = dice_at(request, "dice", 1);
  std::vector<BigInt> indexes = bigs_at(request, "faces");
  for (std::size_t i = 0; i < dice.size(); ++i) {
    const auto index = dice[i].index_of(indexes[i]);
    if (!index) fail(Code::invalid, {"Face ", i + 1, " is ", brief(indexes[i]), ", but ", dice[i].shows(), "."});
    indexes[i] = *index;
  }
  const Combination whole = combine(sizes_of(dice), indexes);
  Reply reply;
  reply.big("value", whole.value).big("range", whole.range).bigs("weights", whole.weights).bigs("indexes", indexes);
  return reply.number("bits", whole.range.log2());
}

val split_value(const val& request) {
  const std::vector<Die> dice = dice_at(request, "dice", 1);
  std::vector<BigInt> faces = split(sizes_of(dice), big_at(request, "value"));
  std::vector<BigInt> lasts;
  for (std::size_t i = 0; i < dice.size(); ++i) {
    faces[i] = dice[i].face(faces[i]);
    lasts.push_back(dice[i].last());
  }
  return Reply().bigs("faces", faces).bigs("lasts", lasts);
}

val efficiency(const val& request) {
  const auto whole = [&](const char* key) { return static_cast<std::uint32_t>(number_at(request, key)); };
  const Plan plan{.from = die_at(request, "from").sides,
                  .to = die_at(request, "to").sides,
                  .method = method_of(request),
                  .batch = whole("batch"),
                  .count = whole("count")};
  const std::uint32_t trials = whole("trials");
  const Efficiency found =
      trials == 0 ? compute_efficiency(plan) : observe_efficiency(plan, trials, Randomness(request["fill"]).sampler());
  Reply reply;
  reply.number("perRoll", found.per_roll).number("limit", found.limit).number("efficiency", found.efficiency);
  if (plan.count > 0) reply.number("meanRolls", found.mean_rolls);
  if (trials > 0) reply.number("standardError", found.standard_error).number("trials", trials);
  return reply;
}

}  // namespace

EMSCRIPTEN_BINDINGS(conversion) {
  expose<die_facts>("die");
  expose<read>("read");
  expose<convert_rolls>("convert");
  expose<pool_add>("poolAdd");
  expose<pool_undo>("poolUndo");
  expose<pool_draw>("poolDraw");
  expose<combine_faces>("combine");
  expose<split_value>("split");
  expose<efficiency>("efficiency");
}

}  // namespace radice::bindings
