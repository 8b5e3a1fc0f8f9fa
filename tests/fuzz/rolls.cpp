// Typed rolls, and all that takes them. The first three bytes choose the dice and the method.
#include <array>

#include "draws/draw.hpp"
#include "draws/fairness.hpp"
#include "entropy/convert.hpp"
#include "entropy/typed_rolls.hpp"
#include "input.hpp"

using namespace radice;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr std::array<std::u16string_view, 12> kDice{u"6",   u"10",   u"20",         u"100",
                                                      u"0-9", u"0-1",  u"00-90",      u"coin",
                                                      u"dF",  u"5-12", u"4294967296", u"99999999999999999999999"};
  if (size < 3) return 0;
  const std::u16string text = fuzz::text_of({data + 3, size - 3});
  try {
    const Die from = Die::parse(data[0] == 255 ? text : kDice[data[0] % kDice.size()], "from");
    const Die to = Die::parse(kDice[data[1] % kDice.size()], "to");
    const Indexes rolls = read_rolls(text, from, data[2] >= 128).indexes;
    for (std::size_t i = 0; i < rolls.size(); ++i) fuzz::expect(rolls[i] < from.sides, "a roll is a face of its die");
    const auto method = static_cast<Method>(data[2] % 3);
    const Indexes fast = convert(from, to, rolls, method).results;
    const Indexes plain = convert_plainly(from, to, rolls, method);
    fuzz::expect(fast.narrow == plain.narrow && fast.wide == plain.wide, "both paths convert alike");
    for (const Draw& draw : {draw_from_fair(to.sides, from, rolls), draw_from_loaded(to.sides, from, rolls)}) {
      fuzz::expect(draw.index ? *draw.index < to.sides : draw.at_least > 0, "a draw is in range, or asks for more");
    }
    const double p_value = test_fairness(from, rolls).evenness.p_value;
    fuzz::expect(p_value >= 0 && p_value <= 1, "a p-value is a chance");
  } catch (const Error& error) {
    fuzz::check_error(error, text);
  }
  return 0;
}
