// The roller, with its text and labels, the fast path of sample, and a hand.
#include <array>
#include <random>

#include "input.hpp"
#include "notation/parser.hpp"
#include "roll/hand.hpp"
#include "roll/labels.hpp"
#include "roll/roll_text.hpp"
#include "roll/sample.hpp"

using namespace radice;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::u16string text = fuzz::text_of({data, size});
  const auto fill = [random = std::minstd_rand(size + 1)](std::span<std::uint32_t> words) mutable {
    for (std::uint32_t& word : words) word = static_cast<std::uint32_t>(random() * 2 + 1);
  };
  try {
    const Script script = parse(text);
    const Formula& formula = *script.formulas.back();
    Sampler first(fill, 16);
    RandomFaces source(first);
    Roller roller;
    fuzz::expect(roller.run(formula, source), "random faces are always known");
    fuzz::expect(!roll_text(spell(formula), roller.roll()).empty(), "a roll has text");
    for (const LabelTotal& share : label_totals(formula, roller.roll()))
      fuzz::expect(!share.label.empty(), "a label has text");
    Sampler second(fill, 16);
    std::array<double, 1> total{};
    sample(formula, second, total);
    fuzz::expect(total[0] == roller.roll().total.to_double(), "sample gives the roller's total");
    if (roller.steps() > 300) return 0;
    Hand hand({{.sides = 6}, {.sides = 10, .first = 0}}, {});
    for (int thrown = 0; thrown < 30; ++thrown) {
      const Die* next = hand.advance(formula, roller);
      if (next == nullptr) break;
      hand.enter(first.index(next->sides.to_u64()));
    }
  } catch (const Error& error) {
    fuzz::check_error(error, text);
  }
  return 0;
}
