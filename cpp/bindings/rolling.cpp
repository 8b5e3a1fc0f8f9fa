#include <array>

#include "bindings/arguments.hpp"
#include "bindings/roll_reply.hpp"
#include "notation/parser.hpp"
#include "notation/reading.hpp"
#include "roll/hand.hpp"

#include "roll/sample.hpp"

namespace radice::bindings {
namespace {

/// A text that has been read, kept so that rolling it again costs no parsing. web/lib chooses the slots.
struct Compiled {
  Script script;
  std::vector<Spelling> spellings;
};

Compiled& slot(unsigned number) {
  static std::array<Compiled, 16> slots;
  return slots[number % slots.size()];
}

Roller& roller() {
  static Roller shared;
  return shared;
}

val describe_formula(const Formula& formula, const Spelling& spelling) {
  constexpr std::array<const char*, 4> kKinds{"numbered", "percentile", "fate", "custom"};
  const val terms = val::array();
  for (const Node* term : formula.terms) {
    Reply reply;
    reply.text("text", spell_term(*term)).text("kind", kKinds[static_cast<std::size_t>(term->faces.kind())]);
    push(terms, reply.number("start", term->span.start).number("end", term->span.end));
  }
  Reply reply;
  reply.text("formula", spelling.text).text("reading", reading(formula)).text("comment", formula.comment);
  return reply.number("repeats", formula.repeats).set("terms", terms).notes(formula.notes);
}

val compile(unsigned number, const std::u16string& text) {
  Compiled compiled{.script = parse(text)};
  const val formulas = val::array();
  for (const auto& formula : compiled.script.formulas) {
    push(formulas, describe_formula(*formula, compiled.spellings.emplace_back(spell(*formula))));
  }
  const val reply = Reply().set("formulas", formulas).text("reading", reading(compiled.script));
  slot(number) = std::move(compiled);
  return reply;
}

/// Calls `use` with the faces listed or, if there are none, with random ones.
val with_faces(const val& listed, const val& fill, FunctionRef<val(FaceSource&)> use) {
  roller().reset();
  if (listed.isUndefined()) {
    Randomness randomness(fill);
    RandomFaces source(randomness.sampler());
    return use(source);
  }
  const std::vector<double> faces = items_of<double>(listed);
  ListedFaces source(faces);
  val reply = use(source);
  source.check_all_used();
  return reply;
}

val roll_one(unsigned number, const val& listed, const val& fill) {
  const Compiled& compiled = slot(number);
  const Formula& formula = compiled.script.single();
  return with_faces(listed, fill, [&](FaceSource& source) {
    roller().run(formula, source);
    return quick_roll_reply(formula, compiled.spellings[0], roller().roll());
  });
}

val roll_all(unsigned number, const val& listed, const val& fill) {
  const Compiled& compiled = slot(number);
  return with_faces(listed, fill, [&](FaceSource& source) {
    val rolls = val::array();
    for (std::size_t i = 0; i < compiled.spellings.size(); ++i) {
      const Formula& formula = *compiled.script.formulas[i];
      for (std::uint32_t repeat = 0; repeat < formula.repeats; ++repeat) {
        roller().run(formula, source);
        push(rolls, roll_reply(formula, compiled.spellings[i], roller().roll()));
      }
    }
    return rolls;
  });
}

val sample_totals(unsigned number, unsigned count, const val& fill) {
  const Formula& formula = slot(number).script.single();
  std::vector<double> totals(count);
  sample(formula, Randomness(fill).sampler(), totals);
  return copied(totals);
}

val check_hand(const val& request) {
  static_cast<void>(dice_at(request, "dice", 2));
  return Reply();
}

/// Enters the throw in `rolls`, if there is one, and goes on as far as it can.
val step_hand(unsigned number, const val& request) {
  const Compiled& compiled = slot(number);
  const Formula& formula = compiled.script.single();
  Hand hand(dice_at(request, "dice", 2), {big_at(request, "value"), big_at(request, "range")});
  std::vector<double> found = items_of<double>(request["found"]);
  for (std::size_t i = 0; i < found.size(); i += 2) {
    hand.found.push_back({static_cast<std::uint32_t>(found[i]), static_cast<std::int64_t>(found[i + 1])});
  }
  const Die* next = hand.advance(formula, roller());
  if (next != nullptr && !request["rolls"].isUndefined()) {
    const Indexes thrown = rolls_of(request, *next).indexes;
    if (thrown.size() != 1) fail(Code::invalid, {"Enter one throw at a time: ", next->shows(), "."});
    hand.enter(thrown[0]);
    next = hand.advance(formula, roller());
  }
  found.clear();
  for (const auto& [term, face] : hand.found)
    found.insert(found.end(), {static_cast<double>(term), static_cast<double>(face)});
  Reply reply;
  reply.big("value", hand.pool.value()).big("range", hand.pool.range()).set("found", copied(found));
  if (next != nullptr) return reply.text("next", next->name());
  return reply.set("roll", roll_reply(formula, compiled.spellings[0], roller().roll()));
}

}  // namespace

EMSCRIPTEN_BINDINGS(rolling) {
  expose<compile>("compile");
  expose<roll_one>("roll");
  expose<outbox_views>("outbox");
  expose<roll_all>("rollAll");
  expose<sample_totals>("sample");
  expose<check_hand>("checkHand");
  expose<step_hand>("stepHand");
}

}  // namespace radice::bindings
