#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <span>
#include <string>
#include <vector>

#include "core/big_int.hpp"
#include "core/error.hpp"

namespace radice::bindings {

using emscripten::val;

/// A plain JavaScript object, built field by field. Big integers cross as hex.
class Reply {
 public:
  Reply& number(const char* key, double value);
  Reply& flag(const char* key, bool value);
  Reply& text(const char* key, const std::string& value);
  Reply& big(const char* key, const BigInt& value);
  Reply& bigs(const char* key, std::span<const BigInt> values);
  Reply& numbers(const char* key, std::span<const double> values);
  Reply& notes(std::span<const Note> notes);
  Reply& set(const char* key, const val& value);

  operator val() const { return object_; }

 private:
  val object_ = val::object();
};

void push(const val& array, const val& item);

/// A view of the engine's memory, good only until the next call.
template <class Number>
[[nodiscard]] val view(std::span<const Number> numbers) {
  return val(emscripten::typed_memory_view(numbers.size(), numbers.data()));
}

/// A typed array that JavaScript owns.
template <class Number>
[[nodiscard]] val copied(const std::vector<Number>& numbers) {
  return view<Number>(numbers).template call<val>("slice");
}

/// The items of an array of numbers that fit, or of a typed array.
template <class Number>
[[nodiscard]] std::vector<Number> items_of(const val& array) {
  std::vector<Number> out(array["length"].as<std::size_t>());
  view<Number>(out).template call<void>("set", array);
  return out;
}

/// `{ error }`, for the exception being handled.
[[nodiscard]] val failure();

/// Wraps a function for export, so that no exception reaches JavaScript.
template <auto Function>
struct Guarded;

template <class... Arguments, val (*Function)(Arguments...)>
struct Guarded<Function> {
  static val call(Arguments... arguments) {
    try {
      return Function(arguments...);
    } catch (...) {
      return failure();
    }
  }
};

template <auto Function>
void expose(const char* name) {
  emscripten::function(name, &Guarded<Function>::call);
}

}  // namespace radice::bindings
