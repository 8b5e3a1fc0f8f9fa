#include "bindings/script.hpp"

#include "anydice/anydice.hpp"
#include "bindings/arguments.hpp"
#include "notation/dialects/table.hpp"
#include "notation/parser.hpp"

namespace radice::bindings {

ReadingOptions reading_options(const val& request) {
  ReadingOptions options{.dialect = dialect_table()[static_cast<std::size_t>(number_at(request, "dialect"))].dialect};
  if (const double edge = number_at(request, "edge"); edge != 0) options.edge = edge > 0 ? End::highest : End::lowest;
  options.variables = [look_up = request["lookUp"]](const std::u16string& name) -> std::optional<std::u16string> {
    const val found = look_up(name);
    if (found.isUndefined()) return std::nullopt;
    if (found.isString()) return found.as<std::u16string>();
    // An exception from JavaScript would skip the engine's destructors, so a bad value comes as `{ problem }`.
    fail_with_hint("variable", Code::invalid, std::nullopt,
                   {"The variable ", quoted(name), " ", found["problem"].as<std::string>()});
  };
  return options;
}

bool seems_anydice(std::u16string_view text) {
  return text.find(u"@{") == text.npos && text.find(u"&{") == text.npos && anydice::seems_program(text);
}

Script read_script(const val& request) {
  const std::u16string text = text_at(request, "formula");
  const ReadingOptions options = reading_options(request);
  if (options.dialect == Dialect::anydice) {
    const double share = request["budget"].isUndefined() ? 1 : number_at(request, "budget");
    if (share != 0 && number_at(request, "edge") != 0) {
      fail(Code::invalid,
           {"Advantage does not reach into an AnyDice program. Write it there, as [highest 1 of 2d20]."});
    }
    return share == 0 ? anydice::outline(text) : anydice::run(text, share);
  }
  try {
    return parse(text, options);
  } catch (Error& error) {
    if (seems_anydice(text)) {
      error.hint = row_of(Dialect::anydice).id;
      error.message = "This looks like an AnyDice program. Read it in the dialect anydice.";
    }
    throw;
  }
}

Reply place_reply(Span place) { return Reply().number("start", place.start).number("end", place.end); }

void add_place(std::vector<double>& numbers, Span place) {
  numbers.push_back(place.start);
  numbers.push_back(place.end);
}

val value_reply(const Value& value, const Words& words) {
  if (value.is_number()) return val(value.number().to_double());
  if (value.is_word()) return val(words[value.word_index()]);
  val parts = val::array();
  for (std::size_t i = 0; i < value.parts().size(); ++i) parts.set(i, value_reply(value.parts()[i], words));
  return parts;
}

val sweep_reply(const Formula& formula, const SweepValues& values) {
  val reply = val::object();
  for (std::size_t i = 0; i < values.size(); ++i) {
    reply.set(formula.names[formula.sweeps[i].name].spelling, static_cast<double>(values[i]));
  }
  return reply;
}

}  // namespace radice::bindings
