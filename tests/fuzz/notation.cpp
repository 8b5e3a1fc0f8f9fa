// The parser, and the spelling and the reading of what it accepts.
#include <algorithm>

#include "input.hpp"
#include "notation/parser.hpp"
#include "notation/reading.hpp"
#include "notation/spelling.hpp"

using namespace radice;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::u16string text = fuzz::text_of({data, size});
  Script script;
  try {
    script = parse(text);
  } catch (const Error& error) {
    fuzz::check_error(error, text);
  }
  for (const auto& formula : script.formulas) {
    const std::string spelled = spell(*formula).text;
    const std::string words = reading(*formula);
    if (spelled.end() !=
        std::ranges::find_if(spelled, [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; }))
      continue;
    // An error here is not caught: the standard spelling must always be accepted.
    const Script again = parse(std::u16string(spelled.begin(), spelled.end()));
    fuzz::expect(reading(again.single()) == words, "the standard spelling means the same");
  }
  return 0;
}
